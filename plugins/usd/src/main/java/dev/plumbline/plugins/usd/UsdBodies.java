package dev.plumbline.plugins.usd;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Mass;
import dev.plumbline.plugins.support.Omissions;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Tessellator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes bodies with their colliders, and the materials that they share. */
final class UsdBodies {
    private final Scene scene;
    private final Prim physics;
    private final Transfer transfer;
    private final Map<List<Double>, Prim> materials = new HashMap<>();
    private final Map<ShapeDef, ShapeDef.Mesh> surfaces = new HashMap<>();
    private final Map<ShapeDef, Integer> uses = new HashMap<>();

    /** The triangles of each shape that several colliders have. */
    private final Map<ShapeDef, Prim> shared = new HashMap<>();

    UsdBodies(Scene scene, Prim physics, Transfer transfer) {
        this.scene = scene;
        this.physics = physics;
        this.transfer = transfer;
        scene.bodies()
                .forEach(body -> Leaves.local(scene, body).forEach(leaf -> uses.merge(leaf.shape(), 1, Integer::sum)));
    }

    /**
     * Returns the colliders that are solid.
     *
     * @param dressed whether art is drawn for the body, so that its colliders are not
     */
    List<Prim> fill(Prim prim, Body body, boolean dressed) {
        List<Prim> solid = new ArrayList<>();
        prim.place(body.startPose());
        if (body.killZone()) {
            prim.set("custom bool plumbline:killZone", "true");
        }
        if (body.type() == BodyType.DYNAMIC) {
            Mass mass = Mass.of(scene, body);
            motion(prim, body.velocity(), body.angularVelocity())
                    .apply("PhysicsMassAPI")
                    .set("float physics:mass", mass.kilograms())
                    .set("point3f physics:centerOfMass", mass.centre());
        } else if (body.type() == BodyType.KINEMATIC) {
            motion(prim, Vec3.ZERO, body.spin()).set("bool physics:kinematicEnabled", "true");
            if (body.spin().length() > 0) {
                transfer.rough(
                        body.id(), "its spin is an angular velocity, which most programs ignore on a kinematic body");
            }
        }
        for (Leaf leaf : Leaves.local(scene, body)) {
            Prim collider = collider(prim, leaf, body.id()).apply("PhysicsCollisionAPI");
            if (body.sensor() || dressed) {
                collider.set("uniform token purpose", "\"guide\"");
            }
            if (body.sensor()) {
                // The shape stays, for a game to find, but stops nothing.
                collider.set("bool physics:collisionEnabled", "false");
            } else {
                collider.apply("MaterialBindingAPI")
                        .set("rel material:binding:physics", material(body).target());
                solid.add(collider);
            }
        }
        return solid;
    }

    private static Prim motion(Prim prim, Vec3 velocity, Vec3 radiansASecond) {
        return prim.apply("PhysicsRigidBodyAPI")
                .set("vector3f physics:velocity", velocity)
                .set("vector3f physics:angularVelocity", radiansASecond.times(180 / Math.PI));
    }

    private Prim material(Body body) {
        if (body.restitution() > 0) {
            transfer.rough(null, "a pair's restitution, which the format does not take as the larger of the two");
        }
        return materials.computeIfAbsent(
                List.of(body.friction(), body.restitution()),
                key -> physics.child("Material", "Material")
                        .apply("PhysicsMaterialAPI")
                        .set("float physics:staticFriction", body.friction())
                        .set("float physics:dynamicFriction", body.friction())
                        .set("float physics:restitution", body.restitution()));
    }

    private Prim collider(Prim body, Leaf leaf, String id) {
        ShapeDef shape = leaf.shape();
        if (shape instanceof ShapeDef.Box box) {
            return extent(shape(body, "Cube", leaf), 0.5, 0.5)
                    .set("double size", 1)
                    .scale(box.size());
        } else if (shape instanceof ShapeDef.Sphere sphere) {
            return extent(shape(body, "Sphere", leaf), sphere.radius(), sphere.radius())
                    .set("double radius", sphere.radius());
        } else if (shape instanceof ShapeDef.Capsule capsule) {
            return upright(shape(body, "Capsule", leaf), capsule.radius(), capsule.height())
                    .set("double height", capsule.height() - 2 * capsule.radius());
        } else if (shape instanceof ShapeDef.Cylinder cylinder) {
            return upright(shape(body, "Cylinder", leaf), cylinder.radius(), cylinder.height())
                    .set("double height", cylinder.height());
        }
        ShapeDef.Mesh mesh = surfaces.computeIfAbsent(shape, Tessellator.FINE::mesh);
        Omissions.floats(id, mesh.vertices(), transfer);
        Prim collider = shape(body, "Mesh", leaf)
                .apply("PhysicsMeshCollisionAPI")
                .set("uniform token physics:approximation", leaf.isConvex() ? "\"convexHull\"" : "\"none\"");
        if (uses.getOrDefault(shape, 1) == 1) {
            return collider.triangles(mesh);
        }
        return collider.referTo(shared.computeIfAbsent(
                shape, key -> physics.child("Mesh", "Shape").asClass().triangles(mesh)));
    }

    private static Prim shape(Prim body, String type, Leaf leaf) {
        return body.child(type, "Collider").place(leaf.pose());
    }

    private static Prim upright(Prim prim, double radius, double height) {
        return extent(prim, radius, height / 2)
                .set("uniform token axis", "\"Y\"")
                .set("double radius", radius);
    }

    private static Prim extent(Prim prim, double halfWidth, double halfHeight) {
        Vec3 half = new Vec3(halfWidth, halfHeight, halfWidth);
        return prim.set(
                "float3[] extent", Prim.array(Stream.of(half.times(-1), half).map(Prim::tuple)));
    }
}
