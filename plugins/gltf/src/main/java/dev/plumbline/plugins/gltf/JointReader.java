package dev.plumbline.plugins.gltf;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.JointFrames;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns limits on single axes into the nearest of the five kinds of joint. */
final class JointReader {

    private final Document document;
    private final Transfer transfer;
    private final Map<Integer, Node> nodes;
    private final ImportedBodies imported;
    private final Map<Node, String> holders;

    JointReader(Document document, Map<Integer, Node> nodes, ImportedBodies imported) {
        this.document = document;
        this.transfer = document.transfer;
        this.nodes = nodes;
        this.imported = imported;
        this.holders = imported.holders(nodes.values());
    }

    List<Joint> read() throws SceneException {
        List<Joint> joints = new ArrayList<>();
        for (Node node : nodes.values()) {
            boolean khr = node.physics.has("joint");
            JsonValue joint = khr ? node.physics.get("joint") : node.json.extension(Dialect.OMI_JOINTS);
            if (joint.exists()) {
                JsonValue lists = document.root.extension(khr ? Dialect.KHR.bodies : Dialect.OMI_JOINTS);
                Joint read =
                        joint.has("constraints") ? betweenNodes(node, joint, lists) : betweenFrames(node, joint, lists);
                if (read != null) {
                    joints.add(read);
                }
            }
        }
        return joints;
    }

    private @Nullable Node node(JsonValue reference) throws SceneException {
        return nodes.get(reference.indexIn(document.root.get("nodes")));
    }

    private @Nullable Joint betweenFrames(Node node, JsonValue joint, JsonValue lists) throws SceneException {
        Node connected = node(joint.get("connectedNode"));
        if (connected == null) {
            transfer.lost(node.label(), "the joint, whose other end is not in the scene");
            return null;
        }
        imported.use(connected);
        JsonValue definition = joint.get("joint").in(lists.get("physicsJoints"));
        Ends ends = new Ends(holders.get(connected), holders.get(node), connected.world.pose(), node.world.pose());
        Joint made = joint(
                node,
                ends,
                new DegreesOfFreedom(definition.get("limits").items(), false, document.scale()),
                definition.get("drives").items());
        return made == null
                ? null
                : made.withCollide(joint.get("enableCollision").flag());
    }

    /** OMI's earlier form, in which one node names both bodies. */
    private @Nullable Joint betweenNodes(Node node, JsonValue joint, JsonValue lists) throws SceneException {
        List<JsonValue> limits = new ArrayList<>();
        for (JsonValue reference : joint.get("constraints").items()) {
            limits.add(reference.in(lists.get("constraints")));
        }
        Pose frame = node.world.pose();
        Ends ends =
                new Ends(holders.get(node(joint.get("nodeB"))), holders.get(node(joint.get("nodeA"))), frame, frame);
        return joint(node, ends, new DegreesOfFreedom(limits, true, document.scale()), List.of());
    }

    /** The limits are on a, as seen in b's frame. Null stands for the world. */
    private record Ends(@Nullable String a, @Nullable String b, Pose frameA, Pose frameB) {}

    private @Nullable Joint joint(Node node, Ends ends, DegreesOfFreedom free, List<JsonValue> drives)
            throws SceneException {
        imported.use(node);
        String first = ends.a != null ? ends.a : ends.b;
        JointType type = free.type();
        if (first == null || Objects.equals(ends.a, ends.b) || type == null) {
            transfer.lost(
                    node.label(),
                    type == null
                            ? "the joint, which is no ball, hinge, slider, distance or fixed joint"
                            : "the joint, which does not join a body to something else");
            return null;
        }
        // The world cannot be the first body. With the ends swapped, the axis points the other way.
        boolean swapped = ends.a == null;
        Vec3 axis = Vec3.unit(free.axis());
        Pose own = swapped ? ends.frameB : ends.frameA;
        Pose offset = ends.frameB.inverse().times(ends.frameA);
        Joint joint = Joint.of(
                        imported.ids.take(imported.at(node) == null ? node.label() : node.label() + "-joint"),
                        type,
                        first)
                .withB(swapped ? null : ends.b)
                .withAnchor(Rounding.denoise(own.position()))
                .withProperties(imported.at(node) == null ? Extras.read(node) : null);
        Joint.Limits range = free.range();
        if (type == JointType.DISTANCE) {
            joint = joint.withAnchorB(Rounding.denoise((swapped ? ends.frameA : ends.frameB).position()))
                    .withLimits(range);
        } else if (type != JointType.FIXED) {
            // Our limits count from the pose at load.
            Quat q = offset.rotation();
            double start =
                    switch (type) {
                        case HINGE, BALL ->
                            Math.toDegrees(2 * StrictMath.atan(q.xyz().dot(axis) / q.w()));
                        case SLIDER -> offset.position().dot(axis);
                        default -> 0;
                    };
            joint = joint.withAxis(
                            Rounding.denoise(ends.frameB.rotation().rotate(axis).times(swapped ? -1 : 1)))
                    .withLimits(less(range, type == JointType.BALL ? 0 : start))
                    .withTwist(less(free.twist(), start));
        }
        Vec3 apart = type == JointType.SLIDER ? offset.position().cross(axis) : offset.position();
        if (type != JointType.DISTANCE && apart.length() > 1e-3) {
            transfer.rough(joint.id(), "its two frames are apart, and it holds the bodies as they are placed");
        }
        if (!free.isExact()) {
            transfer.rough(
                    joint.id(),
                    "it is the nearest " + type.name().toLowerCase(Locale.ROOT) + " joint, with hard limits");
        }
        for (JsonValue drive : drives) {
            joint = driven(joint, drive, free.axis());
        }
        return joint;
    }

    private static Joint.@Nullable Limits less(Joint.@Nullable Limits range, double start) {
        return range == null ? null : new Joint.Limits(tidy(range.min() - start), tidy(range.max() - start));
    }

    /** Degrees that came from radians are a little off. */
    private static double tidy(double value) {
        return Rounding.toDecimals(value, 8);
    }

    private Joint driven(Joint joint, JsonValue drive, int axis) throws SceneException {
        boolean angular =
                drive.get("type").required().oneOf("linear", "angular").equals("angular");
        boolean onAxis =
                drive.get("axis").count() == axis && joint.type() == (angular ? JointType.HINGE : JointType.SLIDER);
        double stiffness = drive.get("stiffness").notNegative(0);
        double damping = drive.get("damping").notNegative(0);
        if (stiffness > 0 && (onAxis || (angular && joint.type() == JointType.BALL))) {
            if (!drive.get("mode").oneOf("force", "acceleration").equals("acceleration")
                    || drive.get("positionTarget").number(0) != 0) {
                transfer.rough(
                        joint.id(), "its drive is a spring back to the pose at load, as stiff as for a mass of 1 kg");
            }
            double omega = Math.sqrt(stiffness);
            return joint.withSpring(new Joint.Spring(tidy(omega / (2 * Math.PI)), tidy(damping / (2 * omega))));
        } else if (onAxis && damping > 0) {
            double speed = drive.get("velocityTarget").number(0);
            Joint.Motor motor = new Joint.Motor(
                    tidy(angular ? Math.toDegrees(speed) : speed * document.scale()),
                    drive.get("maxForce").notNegative(damping * Math.max(1, Math.abs(speed))));
            if (damping < JointFrames.damping(motor) / 2) {
                transfer.rough(
                        joint.id(), "its drive is a motor, which pushes with its whole force until it is up to speed");
            }
            return joint.withMotor(motor);
        }
        transfer.lost(joint.id(), "a drive that this kind of joint cannot have");
        return joint;
    }
}
