package dev.plumbline.core.internal.shape;

import dev.plumbline.core.internal.hull.Polytope;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import java.util.Arrays;

/** Volume, centre of mass and inertia at a density of 1. */
public final class MassProperties {
    public double volume;
    public final V3 centre = new V3();

    /** About the centre: xx, yy, zz, xy, xz, yz. */
    public final double[] inertia = new double[6];

    /** Whether the inertia is the same about every axis, as that of a ball or a cube is. */
    public boolean isIsotropic() {
        double[] m = inertia;
        double uneven =
                Math.abs(m[0] - m[1]) + Math.abs(m[0] - m[2]) + Math.abs(m[3]) + Math.abs(m[4]) + Math.abs(m[5]);
        return uneven <= 1e-9 * m[0];
    }

    void setDiagonal(double newVolume, double xx, double yy, double zz) {
        volume = newVolume;
        inertia[0] = xx;
        inertia[1] = yy;
        inertia[2] = zz;
    }

    /** Sums the tetrahedra between each face and a point inside. */
    void setPolytope(Polytope hull) {
        V3 apex = new V3().load(hull.vertices, 0);
        V3 a = new V3();
        V3 b = new V3();
        V3 c = new V3();
        V3 sum = new V3();
        for (int face = 0; face + 1 < hull.faceStart.length; face++) {
            int first = hull.faceStart[face];
            a.load(hull.vertices, 3 * hull.faceVertices[first]).sub(apex);
            for (int i = first + 1; i + 1 < hull.faceStart[face + 1]; i++) {
                b.load(hull.vertices, 3 * hull.faceVertices[i]).sub(apex);
                c.load(hull.vertices, 3 * hull.faceVertices[i + 1]).sub(apex);
                double part = sum.setCross(b, c).dot(a) / 6;
                sum.set(a).add(b).add(c);
                volume += part;
                centre.addScaled(sum, part / 4);
                // A tetrahedron has the second moments of a twentieth of its mass at each corner and at their sum.
                addPoint(a, part / 20);
                addPoint(b, part / 20);
                addPoint(c, part / 20);
                addPoint(sum, part / 20);
            }
        }
        centre.scale(1 / volume);
        addPoint(centre, -volume);
        centre.add(apex);
    }

    /** Sums the leaves. Where they overlap, the overlap counts twice. */
    void setCompound(Geometry[] leaves, Transform[] poses) {
        V3 v = new V3();
        for (int i = 0; i < leaves.length; i++) {
            volume += leaves[i].mass.volume;
            centre.addScaled(poses[i].toWorld(v.set(leaves[i].mass.centre)), leaves[i].mass.volume);
        }
        centre.scale(volume > 0 ? 1 / volume : 0);
        double[] turned = new double[6];
        for (int i = 0; i < leaves.length; i++) {
            MassProperties leaf = leaves[i].mass;
            poses[i].rotateTensor(leaf.inertia, 0, turned, 0, v);
            for (int k = 0; k < 6; k++) {
                inertia[k] += turned[k];
            }
            addPoint(poses[i].toWorld(v.set(leaf.centre)).sub(centre), leaf.volume);
        }
    }

    /** Writes the inverse of the inertia that it has at a density. */
    public void invertInertia(double density, double[] to, int at) {
        double[] m = inertia;
        double xx = m[1] * m[2] - m[5] * m[5];
        double xy = m[4] * m[5] - m[3] * m[2];
        double xz = m[3] * m[5] - m[4] * m[1];
        double scale = 1 / (density * (m[0] * xx + m[3] * xy + m[4] * xz));
        if (!Double.isFinite(scale)) {
            Arrays.fill(to, at, at + 6, 0);
            return;
        }
        to[at] = xx * scale;
        to[at + 1] = (m[0] * m[2] - m[4] * m[4]) * scale;
        to[at + 2] = (m[0] * m[1] - m[3] * m[3]) * scale;
        to[at + 3] = xy * scale;
        to[at + 4] = xz * scale;
        to[at + 5] = (m[3] * m[4] - m[0] * m[5]) * scale;
    }

    private void addPoint(V3 p, double weight) {
        inertia[0] += weight * (p.y * p.y + p.z * p.z);
        inertia[1] += weight * (p.x * p.x + p.z * p.z);
        inertia[2] += weight * (p.x * p.x + p.y * p.y);
        inertia[3] -= weight * p.x * p.y;
        inertia[4] -= weight * p.x * p.z;
        inertia[5] -= weight * p.y * p.z;
    }
}
