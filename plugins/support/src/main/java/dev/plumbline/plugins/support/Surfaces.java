package dev.plumbline.plugins.support;

import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** The surfaces of shapes as triangles that face out. A round shape's vertices lie on it. */
public final class Surfaces {
    private static final int SIDES = 32;
    private static final int RINGS_TO_A_POLE = 8;

    private Surfaces() {}

    public static boolean isRound(ShapeDef leaf) {
        return leaf instanceof ShapeDef.Sphere || leaf instanceof ShapeDef.Capsule || leaf instanceof ShapeDef.Cylinder;
    }

    /** The shape must be that of a {@link Leaf}. */
    public static ShapeDef.Mesh of(ShapeDef leaf) {
        if (leaf instanceof ShapeDef.Box box) {
            return box(box.size());
        } else if (leaf instanceof ShapeDef.Sphere sphere) {
            return capsule(sphere.radius(), sphere.radius(), 0);
        } else if (leaf instanceof ShapeDef.Capsule capsule) {
            return capsule(capsule.radius(), capsule.radius(), capsule.height() - 2 * capsule.radius());
        } else if (leaf instanceof ShapeDef.Cylinder cylinder) {
            return cone(cylinder.radius(), cylinder.radius(), cylinder.height());
        } else if (leaf instanceof ShapeDef.Hull hull) {
            return Meshes.welded(Shape.hull(hull.points()).hullTriangles());
        }
        return (ShapeDef.Mesh) leaf;
    }

    private static ShapeDef.Mesh box(Vec3 size) {
        double[] xyz = new double[24];
        for (int i = 0; i < 8; i++) {
            xyz[3 * i] = size.x() * ((i & 1) - 0.5);
            xyz[3 * i + 1] = size.y() * (((i >> 1) & 1) - 0.5);
            xyz[3 * i + 2] = size.z() * ((i >> 2) - 0.5);
        }
        return new ShapeDef.Mesh(xyz, new int[] {
            0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5
        });
    }

    /** Two half spheres with this distance between their centres, and what joins them. */
    public static ShapeDef.Mesh capsule(double bottom, double top, double between) {
        List<double[]> profile = new ArrayList<>();
        for (int side = -1; side <= 1; side += 2) {
            double radius = side < 0 ? bottom : top;
            for (int ring = side > 0 && between == 0 ? 1 : 0; ring <= RINGS_TO_A_POLE; ring++) {
                double angle = Math.PI / 2 * (side < 0 ? ring - RINGS_TO_A_POLE : ring) / RINGS_TO_A_POLE;
                profile.add(new double[] {
                    Rounding.denoise(radius * StrictMath.cos(angle)),
                    side * between / 2 + radius * StrictMath.sin(angle)
                });
            }
        }
        return lathe(profile);
    }

    public static ShapeDef.Mesh cone(double bottom, double top, double height) {
        double half = height / 2;
        return lathe(List.of(
                new double[] {0, -half}, new double[] {bottom, -half}, new double[] {top, half}, new double[] {0, half
                }));
    }

    /** Turns a line of radii and heights, from the bottom up, about Y. */
    private static ShapeDef.Mesh lathe(List<double[]> profile) {
        DoubleStream.Builder xyz = DoubleStream.builder();
        for (int ring = 1; ring < profile.size(); ring++) {
            double[] low = profile.get(ring - 1);
            double[] high = profile.get(ring);
            for (int side = 0; side < SIDES; side++) {
                if (low[0] > 0) {
                    corner(xyz, low, side);
                    corner(xyz, low, side + 1);
                    corner(xyz, high, side + 1);
                }
                if (high[0] > 0) {
                    corner(xyz, low, side);
                    corner(xyz, high, side + 1);
                    corner(xyz, high, side);
                }
            }
        }
        return Meshes.welded(xyz.build().toArray());
    }

    private static void corner(DoubleStream.Builder xyz, double[] ring, int side) {
        double angle = 2 * Math.PI * (side % SIDES) / SIDES;
        xyz.add(Rounding.denoise(ring[0] * StrictMath.sin(angle)))
                .add(Rounding.denoise(ring[1]))
                .add(Rounding.denoise(ring[0] * StrictMath.cos(angle)));
    }
}
