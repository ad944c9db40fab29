package dev.plumbline.plugins.bullet;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.plugins.support.Mass;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Shapes;

/**
 * A body's mass as Bullet needs it: about an origin at its centre, along axes on which its inertia is diagonal.
 *
 * @param frame that origin and those axes, in the body's own frame
 * @param inertia the moments about them, in kg·m²
 */
record MassFrame(double mass, Pose frame, Vec3 inertia) {
    static final MassFrame NONE = new MassFrame(0, Pose.IDENTITY, Vec3.ZERO);

    /** Asks our engine, in an empty world that is left as it was. */
    static MassFrame of(Scene scene, Body body, World scales) {
        Mass mass = Mass.of(scene, body);
        BodyId id = scales.add(BodyDef.of(Shapes.build(scene, body.shape()))
                .type(BodyType.DYNAMIC)
                .mass(mass.kilograms())
                .centreOfMass(body.centreOfMass()));
        Quat axes = Quat.IDENTITY;
        // Jacobi's method: each turn about one axis clears the product of inertia of the other two.
        for (int turn = 0; turn < 24; turn++) {
            Vec3 u = axes.rotate(Vec3.unit((turn + 1) % 3));
            Vec3 v = axes.rotate(Vec3.unit((turn + 2) % 3));
            double aboutU = scales.inertiaAbout(id, u);
            double aboutV = scales.inertiaAbout(id, v);
            double product = scales.inertiaAbout(id, u.plus(v)) - (aboutU + aboutV) / 2;
            if (Math.abs(product) > 1e-6 * (aboutU + aboutV)) {
                double angle = Math.atan(2 * product / (aboutU - aboutV)) / 2;
                axes = axes.times(Quat.aboutAxis(Vec3.unit(turn % 3), Math.toDegrees(angle)));
            }
        }
        Vec3 inertia = new Vec3(
                scales.inertiaAbout(id, axes.rotate(Vec3.X)),
                scales.inertiaAbout(id, axes.rotate(Vec3.Y)),
                scales.inertiaAbout(id, axes.rotate(Vec3.Z)));
        scales.remove(id);
        return new MassFrame(mass.kilograms(), new Pose(mass.isCentred() ? Vec3.ZERO : mass.centre(), axes), inertia);
    }
}
