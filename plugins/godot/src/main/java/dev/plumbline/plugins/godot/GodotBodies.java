package dev.plumbline.plugins.godot;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.CollisionFilter;
import dev.plumbline.plugins.support.Mass;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.Omissions;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.CharacterSolid;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes bodies and characters with their collision shapes. */
final class GodotBodies {
    private final Scene scene;
    private final Tscn file;
    private final Transfer transfer;
    private final GodotLayers layers;
    private final Map<ShapeDef, String> shapes = new HashMap<>();

    GodotBodies(Scene scene, Tscn file, Transfer transfer) {
        this.scene = scene;
        this.file = file;
        this.transfer = transfer;
        this.layers = new GodotLayers(scene, transfer);
    }

    void add(Body body) {
        String type = body.sensor()
                ? "Area3D"
                : switch (body.type()) {
                    case STATIC -> "StaticBody3D";
                    case KINEMATIC -> "AnimatableBody3D";
                    case DYNAMIC -> "RigidBody3D";
                };
        Tscn.Section node = file.item(body, type, body.group(), body.startPose());
        layers.set(node, body.id(), CollisionFilter.of(scene, body), body.sensor());
        Vec3 at = body.startPosition();
        Omissions.floats(body.id(), new double[] {at.x(), at.y(), at.z()}, transfer);
        if (!body.sensor()) {
            solid(body, node);
        } else if (body.type() == BodyType.DYNAMIC || body.ccd()) {
            transfer.lost(body.id(), "its mass, motion and ccd, which an area does not have");
        }
        Leaves.local(scene, body).forEach(leaf -> shape(body, leaf));
        GodotAnimations.add(body, node, file, transfer);
    }

    private void solid(Body body, Tscn.Section node) {
        node.set("physics_material_override", material(body.friction(), body.restitution()));
        if (body.restitution() > 0) {
            transfer.rough(null, "a pair's restitution, which Godot takes as the sum and not the larger");
        }
        if (body.type() != BodyType.DYNAMIC) {
            if (body.velocity().length() + body.angularVelocity().length() > 0) {
                node.set("constant_linear_velocity", body.velocity())
                        .set("constant_angular_velocity", body.angularVelocity());
            }
            if (body.ccd()) {
                transfer.lost(body.id(), "ccd");
            }
            return;
        }
        Mass mass = Mass.of(scene, body);
        node.set("mass", mass.kilograms());
        if (!mass.isCentred()) {
            node.set("center_of_mass_mode", "1").set("center_of_mass", mass.centre());
        }
        // Damping mode 1 replaces the project's own damping, which would otherwise be added.
        node.set("gravity_scale", body.gravityScale())
                .set("lock_rotation", body.lockRotation())
                .set("continuous_cd", body.ccd())
                .set("linear_velocity", body.velocity())
                .set("linear_damp_mode", "1")
                .set("linear_damp", body.linearDamping())
                .set("angular_velocity", body.angularVelocity())
                .set("angular_damp_mode", "1")
                .set("angular_damp", body.angularDamping());
    }

    private String material(double friction, double bounce) {
        return file.resource(
                "PhysicsMaterial", new Tscn.Section().set("friction", friction).set("bounce", bounce));
    }

    void add(SceneCharacter character) {
        Tscn.Section node = file.item(character, "CharacterBody3D", null, character.pose());
        layers.set(node, character.id(), CollisionFilter.of(scene, character), false);
        node.set("up_direction", character.up().normalized())
                .set("floor_constant_speed", true)
                .set("floor_max_angle", Math.toRadians(character.maxSlope()))
                .set("floor_snap_length", character.snapDistance())
                .set(
                        "metadata/character_type",
                        Tscn.quote(character.type().name().toLowerCase(Locale.ROOT)))
                .set("metadata/inner_body", character.innerBody())
                .set("metadata/step_height", character.stepHeight())
                .set("metadata/walk_speed", character.walkSpeed())
                .set("metadata/jump_speed", character.jumpSpeed())
                .set("metadata/crouch_height", character.crouchHeight())
                .set("metadata/push_force", character.pushForce())
                .set("metadata/mass", character.mass());
        shape(character, CharacterSolid.local(character, character.pose(), character.height()));
        transfer.rough(character.id(), "it needs a script to move; its steps, speeds and pushing are only metadata");
    }

    private void shape(Item owner, Leaf leaf) {
        if (leaf.shape() instanceof ShapeDef.HeightField field) {
            GodotHeightMap map = new GodotHeightMap(field.grid());
            if (map.fits()) {
                String resource = shapes.computeIfAbsent(field, key -> file.resource("HeightMapShape3D", map.values()));
                file.child(owner, "CollisionShape3D", map.placed(leaf.pose())).set("shape", resource);
                Omissions.floats(
                        owner.id(), Vec3.flatten(leaf.collider().bounds().corners()), transfer);
                return;
            }
            transfer.rough(
                    owner.id(), "its height field is written as triangles, since a height map's cells are square");
        }
        String resource = shapes.computeIfAbsent(leaf.shape(), key -> resource(leaf));
        file.child(owner, "CollisionShape3D", leaf.pose()).set("shape", resource);
        if (!leaf.isConvex()) {
            Omissions.floats(owner.id(), Tessellator.FINE.mesh(leaf.shape()).vertices(), transfer);
        }
    }

    private String resource(Leaf leaf) {
        ShapeDef shape = leaf.shape();
        Tscn.Section values = new Tscn.Section();
        if (shape instanceof ShapeDef.Box box) {
            return file.resource("BoxShape3D", values.set("size", box.size()));
        } else if (shape instanceof ShapeDef.Sphere sphere) {
            return file.resource("SphereShape3D", values.set("radius", sphere.radius()));
        } else if (shape instanceof ShapeDef.Capsule capsule) {
            return file.resource(
                    "CapsuleShape3D", values.set("radius", capsule.radius()).set("height", capsule.height()));
        } else if (shape instanceof ShapeDef.Cylinder cylinder) {
            return file.resource(
                    "CylinderShape3D", values.set("height", cylinder.height()).set("radius", cylinder.radius()));
        } else if (shape instanceof ShapeDef.Hull hull) {
            return file.resource("ConvexPolygonShape3D", values.set("points", vectors(hull.points())));
        }
        // Any other kind of shape is written as its triangles.
        // Godot's fronts are clockwise, and its triangles share no vertices.
        ShapeDef.Mesh mesh = Meshes.flipped(Tessellator.FINE.mesh(shape));
        double[] xyz = mesh.vertices();
        double[] corners = Arrays.stream(mesh.triangles())
                .flatMap(corner -> IntStream.range(3 * corner, 3 * corner + 3))
                .mapToDouble(i -> xyz[i])
                .toArray();
        return file.resource("ConcavePolygonShape3D", values.set("data", vectors(corners)));
    }

    private static String vectors(double[] xyz) {
        return "PackedVector3Array(" + Numbers.list(xyz) + ")";
    }
}
