package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Keyframe;
import dev.plumbline.plugins.support.Omissions;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.format.Transfer;
import java.util.ArrayList;
import java.util.List;

/** Writes a body's path and spin as animations. glTF does not say whether one repeats, and most players do. */
final class PathWriter {
    private PathWriter() {}

    static void add(Body body, DocumentWriter output, Transfer transfer) {
        if (body.spin().length() > 0) {
            ObjectNode animation = DocumentWriter.object().put("name", name(body.id() + " spin", true, output));
            channel(animation, body, true, Keyframe.ofSpin(body), false, output);
            output.add("animations", animation);
        }
        MotionPath path = body.path();
        if (path == null || path.keys().size() < 2) {
            return;
        }
        if (body.spin().length() > 0 && output.dialect == Dialect.OMI) {
            transfer.rough(
                    body.id(), "its path and spin are two animations, and Godot plays only one of them at a time");
        }
        List<Keyframe> frames = new ArrayList<>(Keyframe.ofPath(body, path));
        ObjectNode animation =
                DocumentWriter.object().put("name", name(body.id(), path.mode() != MotionPath.Mode.ONCE, output));
        if (path.mode() == MotionPath.Mode.PINGPONG) {
            double end = frames.get(frames.size() - 1).time();
            for (int i = frames.size() - 2; i >= 0; i--) {
                frames.add(new Keyframe(
                        2 * end - frames.get(i).time(), frames.get(i).pose()));
            }
        } else if (path.mode() == MotionPath.Mode.ONCE) {
            Extras.ours(animation).put("once", true);
            transfer.rough(body.id(), "its path runs once, which glTF leaves to the player");
        }
        boolean smooth = path.ease() == MotionPath.Ease.SMOOTH;
        Omissions.floats(body.id(), channel(animation, body, false, frames, smooth, output), transfer);
        if (Keyframe.turns(path)) {
            channel(animation, body, true, frames, smooth, output);
            if (smooth) {
                transfer.rough(body.id(), "between the keys of its smooth path it turns at a slightly different pace");
            }
        }
        output.add("animations", animation);
    }

    /** Godot repeats an animation whose name ends in -loop. */
    private static String name(String name, boolean repeats, DocumentWriter output) {
        return repeats && output.dialect == Dialect.OMI ? name + "-loop" : name;
    }

    /** Returns the values that it wrote. */
    private static double[] channel(
            ObjectNode animation,
            Body body,
            boolean turns,
            List<Keyframe> frames,
            boolean smooth,
            DocumentWriter output) {
        int width = turns ? 4 : 3;
        // A cubic curve has a tangent on each side of a value. With zeros there, it is 3t² − 2t³.
        int stride = smooth ? 3 * width : width;
        double[] values = new double[frames.size() * stride];
        double[] times = new double[frames.size()];
        for (int i = 0; i < frames.size(); i++) {
            Vec3 p = frames.get(i).pose().position();
            Quat q = frames.get(i).pose().rotation();
            double[] value = turns ? new double[] {q.x(), q.y(), q.z(), q.w()} : new double[] {p.x(), p.y(), p.z()};
            System.arraycopy(value, 0, values, i * stride + (smooth ? width : 0), width);
            // Times must still rise once they are floats.
            times[i] = i == 0 ? 0 : Math.max(frames.get(i).time(), Math.nextUp((float) times[i - 1]));
        }
        ArrayNode samplers = animation.withArrayProperty("samplers");
        samplers.addObject()
                .put("input", output.floats(times, 1, 0))
                .put("interpolation", smooth ? "CUBICSPLINE" : "LINEAR")
                .put("output", output.floats(values, width, 0));
        animation
                .withArrayProperty("channels")
                .addObject()
                .put("sampler", samplers.size() - 1)
                .putObject("target")
                .put("node", output.nodeOf(body.id()))
                .put("path", turns ? "rotation" : "translation");
        return values;
    }
}
