package dev.plumbline.plugins.godot;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.BodyColours;
import dev.plumbline.plugins.support.CollisionFilter;
import dev.plumbline.plugins.support.Mass;
import dev.plumbline.plugins.support.Omissions;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.CharacterSolid;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import java.util.Locale;
import java.util.function.Predicate;

/** Writes bodies and characters with their collision shapes and meshes. */
final class GodotBodies {
    private static final int CHARACTER_COLOUR = 0xd8705a;

    private final Scene scene;
    private final NodeTree tree;
    private final Transfer transfer;
    private final GodotLayers layers;
    private final GodotShapes shapes;

    GodotBodies(Scene scene, NodeTree tree, Transfer transfer) {
        this.scene = scene;
        this.tree = tree;
        this.transfer = transfer;
        layers = new GodotLayers(scene, transfer);
        shapes = new GodotShapes(tree.resources, transfer);
    }

    void addAll() {
        scene.bodies().stream().filter(body -> body.parent() == null).forEach(this::add);
        scene.characters().forEach(this::add);
        scene.bodies().forEach(this::addRider);
    }

    /** Gives a mesh to each solid that no art shows. */
    void addMeshes(Predicate<Node> shownByArt) {
        BodyColours colours = new BodyColours(scene);
        for (Body body : scene.bodies()) {
            Node node = tree.node(body.id());
            if (!body.sensor() && !shownByArt.test(node)) {
                Leaves.local(scene, body).forEach(leaf -> shapes.addMesh(node, leaf, colours.of(body)));
            }
        }
        for (SceneCharacter character : scene.characters()) {
            Node node = tree.node(character.id());
            if (!shownByArt.test(node)) {
                shapes.addMesh(node, solidOf(character), CHARACTER_COLOUR);
            }
        }
    }

    /** Adds a body that has a parent, after that parent. */
    private void addRider(Body body) {
        String parent = body.parent();
        if (parent != null && !tree.has(body.id())) {
            if (!tree.has(parent)) {
                addRider(scene.bodies().require(parent));
            }
            add(body);
        }
    }

    private void add(Body body) {
        String type = body.sensor()
                ? "Area3D"
                : switch (body.type()) {
                    case STATIC -> "StaticBody3D";
                    case KINEMATIC -> "AnimatableBody3D";
                    case DYNAMIC -> "RigidBody3D";
                };
        Node node = tree.add(body, type, body.parent(), body.group(), body.startPose(), new Vec3(1, 1, 1));
        layers.set(node.properties, body.id(), CollisionFilter.of(scene, body), body.sensor());
        Vec3 at = body.startPosition();
        Omissions.floats(body.id(), new double[] {at.x(), at.y(), at.z()}, transfer);
        if (body.sensor()) {
            area(body, node.properties);
        } else {
            solid(body, node.properties);
        }
        if (body.killZone()) {
            node.properties.set("metadata/kill_zone", true);
        }
        Leaves.local(scene, body).forEach(leaf -> shapes.addShape(body.id(), node, leaf));
        GodotAnimations.add(body, node, tree.resources, transfer);
    }

    private void area(Body body, Section node) {
        // Sensors do not see each other. Under Godot Physics this also keeps static bodies from an area.
        node.set("monitorable", false);
        if (body.type() == BodyType.DYNAMIC || body.ccd()) {
            transfer.lost(body.id(), "its mass, motion and ccd, which an area does not have");
        }
    }

    private void solid(Body body, Section node) {
        node.set("physics_material_override", material(body.friction(), body.restitution()));
        if (body.restitution() > 0) {
            transfer.rough(null, "a pair's restitution, which Godot takes as the sum and not the larger");
        }
        if (body.type() != BodyType.DYNAMIC) {
            if (body.velocity().length() + body.angularVelocity().length() > 0) {
                node.set("constant_linear_velocity", body.velocity())
                        .set("constant_angular_velocity", body.angularVelocity());
            }
            if (body.parent() != null) {
                // A synced body does not follow its parent.
                node.set("sync_to_physics", false);
            }
            if (body.ccd()) {
                transfer.lost(body.id(), "ccd");
            }
            return;
        }
        Mass mass = Mass.of(scene, body);
        node.set("mass", mass.kilograms());
        if (!mass.isCentred() || body.centreOfMass() != null) {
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
        return tree.resources.add(
                "PhysicsMaterial", new Section().set("friction", friction).set("bounce", bounce));
    }

    private void add(SceneCharacter character) {
        Node body = tree.add(character, "CharacterBody3D", null, character.pose());
        Section node = body.properties;
        layers.set(node, character.id(), CollisionFilter.of(scene, character), false);
        node.set("up_direction", character.up().normalized())
                .set("floor_constant_speed", true)
                .set("floor_max_angle", Math.toRadians(character.maxSlope()))
                .set("floor_snap_length", character.snapDistance())
                .set(
                        "metadata/character_type",
                        Section.quote(character.type().name().toLowerCase(Locale.ROOT)))
                .set("metadata/inner_body", character.innerBody())
                .set("metadata/step_height", character.stepHeight())
                .set("metadata/walk_speed", character.walkSpeed())
                .set("metadata/jump_speed", character.jumpSpeed())
                .set("metadata/crouch_height", character.crouchHeight())
                .set("metadata/push_force", character.pushForce())
                .set("metadata/mass", character.mass());
        shapes.addShape(character.id(), body, solidOf(character));
        transfer.rough(character.id(), "it needs a script to move; its steps, speeds and pushing are only metadata");
    }

    private static Leaf solidOf(SceneCharacter character) {
        return CharacterSolid.local(character, character.pose(), character.height());
    }
}
