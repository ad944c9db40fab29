package dev.plumbline.core.internal.save;

import dev.plumbline.core.JointType;
import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.joint.JointSpec;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.world.Physics;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** What each joint is, in the order that they were added. Its ends are in its bodies' frames, and its angles in radians. */
final class SavedJoints {
    private final Bodies bodies;
    private final Joints joints;
    private final Handles handles;

    SavedJoints(Physics physics, Handles handles) {
        bodies = physics.bodies;
        joints = physics.joints;
        this.handles = handles;
    }

    static List<Integer> inOrder(Joints joints) {
        return IntStream.range(0, joints.edges.table.size())
                .filter(joint -> joints.order(joint) != 0)
                .boxed()
                .sorted(Comparator.comparingLong(joints::order))
                .toList();
    }

    void write(PropertyWriter out) {
        Places.write(out, "joints", joints.edges.table, joints.added());
        out.records("joints", inOrder(joints), joint -> write(out, joint));
    }

    void read(PropertyReader world) {
        Places places = new Places(world, "joints", joints.edges.table);
        world.records("joints", in -> read(in, places.next(in)));
        joints.setAdded(places.finish());
    }

    private void write(PropertyWriter out, int joint) {
        double[] data = joints.data.values;
        int at = Joints.at(joint);
        handles.of(joints.ids.get(joint)).write(out);
        out.choice("type", joints.type(joint));
        out.whole("a", joints.edges.a(joint));
        if (joints.edges.b(joint) != Bodies.NONE) {
            out.whole("b", joints.edges.b(joint));
        }
        out.pose("anchorA", "frameA", data, at + Joints.END_A);
        out.pose("anchorB", "frameB", data, at + Joints.END_B);
        out.number("restLength", data[at + Joints.REST_LENGTH]);
        out.number("angle", data[at + Joints.ANGLE]);
        out.vector("force", data, at + Joints.LOAD);
        out.vector("torque", data, at + Joints.LOAD + 3);
        out.flag("collide", joints.has(joint, Joints.COLLIDE));
        out.flag("broken", joints.has(joint, Joints.BROKEN));
        if (joints.has(joint, Joints.LIMITS)) {
            out.number("min", data[at + Joints.MIN]);
            out.number("max", data[at + Joints.MAX]);
        }
        if (joints.has(joint, Joints.TWIST)) {
            out.number("twistMin", data[at + Joints.TWIST_MIN]);
            out.number("twistMax", data[at + Joints.TWIST_MAX]);
        }
        if (joints.has(joint, Joints.SPRING)) {
            out.number("frequency", data[at + Joints.FREQUENCY]);
            out.number("damping", data[at + Joints.DAMPING]);
        }
        if (joints.has(joint, Joints.MOTOR)) {
            out.number("speed", data[at + Joints.SPEED]);
            out.number("maxForce", data[at + Joints.MAX_FORCE]);
        }
        if (joints.has(joint, Joints.TARGETED)) {
            out.number("target", data[at + Joints.TARGET]);
        }
        if (Double.isFinite(data[at + Joints.BREAK_FORCE])) {
            out.number("breakForce", data[at + Joints.BREAK_FORCE]);
        }
        if (Double.isFinite(data[at + Joints.BREAK_TORQUE])) {
            out.number("breakTorque", data[at + Joints.BREAK_TORQUE]);
        }
    }

    private void read(PropertyReader in, Handles.Parts handle) {
        int a = SavedBodies.named(in, "a", bodies);
        int b = in.has("b") ? SavedBodies.named(in, "b", bodies) : Bodies.NONE;
        if (a == b) {
            throw Require.refusal("b", "another body than a", b);
        }
        joints.setAdded(handle.serial() - 1);
        int joint = joints.add(readSpec(in), a, b);
        joints.ids.set(joint, handles.joint(handle));
        double[] data = joints.data.values;
        int at = Joints.at(joint);
        in.pose("anchorA", "frameA", data, at + Joints.END_A);
        in.pose("anchorB", "frameB", data, at + Joints.END_B);
        data[at + Joints.REST_LENGTH] = in.number("restLength", 0, 0, PropertyReader.LARGEST_REACHED);
        data[at + Joints.ANGLE] = in.number("angle", 0);
        in.product("force", new V3()).store(data, at + Joints.LOAD);
        in.product("torque", new V3()).store(data, at + Joints.LOAD + 3);
    }

    private static JointSpec readSpec(PropertyReader in) {
        JointSpec spec = new JointSpec(in.choice("type", JointType.FIXED));
        spec.features = (in.has("min") ? Joints.LIMITS : 0)
                | (in.has("twistMin") ? Joints.TWIST : 0)
                | (in.has("frequency") ? Joints.SPRING : 0)
                | (in.has("speed") ? Joints.MOTOR : 0)
                | (in.has("target") ? Joints.TARGETED : 0)
                | (in.flag("collide") ? Joints.COLLIDE : 0)
                | (in.flag("broken") ? Joints.BROKEN : 0);
        spec.min = in.number("min", 0);
        spec.max = in.number("max", spec.min, spec.min, Require.LARGEST);
        spec.twistMin = in.number("twistMin", 0);
        spec.twistMax = in.number("twistMax", spec.twistMin, spec.twistMin, Require.LARGEST);
        spec.frequency = in.number("frequency", 0, 0, Require.LARGEST);
        spec.damping = in.number("damping", 0, 0, Require.LARGEST);
        spec.speed = in.number("speed", 0);
        spec.maxForce = in.notNegative("maxForce", 0);
        spec.target = in.number("target", 0);
        spec.breakForce = in.notNegative("breakForce", Double.POSITIVE_INFINITY);
        spec.breakTorque = in.notNegative("breakTorque", Double.POSITIVE_INFINITY);
        return spec;
    }
}
