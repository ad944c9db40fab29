package dev.plumbline.plugins.gltf;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The keys of one animated field of a node: its translation, rotation or scale, in the frame of its parent. */
final class Track {
    private final double[] times;
    private final double[] values;
    private final int width;
    private final boolean cubic;

    /** Whether it jumps from each key to the next. */
    final boolean steps;

    Track(Document document, JsonValue sampler, boolean rotation) throws SceneException {
        String interpolation = sampler.get("interpolation").oneOf("linear", "step", "cubicspline");
        cubic = interpolation.equals("cubicspline");
        steps = interpolation.equals("step");
        width = rotation ? 4 : 3;
        document.limits.count(ImportLimit.KEYS, document.accessors.count(sampler.get("input")), sampler);
        times = document.accessors.read(sampler.get("input"), 1);
        if (times.length == 0 || document.accessors.count(sampler.get("output")) != times.length * (cubic ? 3 : 1)) {
            throw sampler.error("its output must have a value for each of its " + Transfer.count(times.length, "time"));
        }
        values = document.accessors.read(sampler.get("output"), width);
        for (int i = 0; i < times.length; i++) {
            if (i == 0 ? times[0] < 0 : times[i] <= times[i - 1]) {
                throw sampler.get("input").error("times must rise from 0 or more");
            } else if (rotation) {
                Node.unit(values, start(i), sampler.get("output"));
            }
        }
    }

    /** Seconds, rising. */
    double[] times() {
        return times;
    }

    double end() {
        return times[times.length - 1];
    }

    /** Where a key's value starts. A cubic key has a tangent before and after it. */
    private int start(int key) {
        return cubic ? (3 * key + 1) * width : key * width;
    }

    /** A cubic curve whose tangents are all zero is 3t² − 2t³. */
    boolean isSmooth() {
        return cubic && hasNoTangents();
    }

    private boolean hasNoTangents() {
        return !cubic || IntStream.range(0, values.length).allMatch(i -> i / width % 3 == 1 || values[i] == 0);
    }

    /** Whether it never leaves this value. Modellers key every field of a node, also those that stay still. */
    boolean staysAt(double... rest) {
        for (int key = 0; key < times.length; key++) {
            if (!(isNear(key, rest, 1) || (width == 4 && isNear(key, rest, -1)))) {
                return false;
            }
        }
        return hasNoTangents();
    }

    private boolean isNear(int key, double[] value, double sign) {
        return IntStream.range(0, width)
                .allMatch(k -> Math.abs(values[start(key) + k] - sign * value[k]) <= 1e-6 * (1 + Math.abs(value[k])));
    }

    /** Its value as a translation or a rotation. It holds its first and last values outside its keys. */
    Pose at(double time) {
        // A time that was added to whole repeats and taken off again may fall just short of its key.
        int found = Arrays.binarySearch(times, time + 1e-9);
        int key = found >= 0 ? found : -found - 2;
        if (key < 0 || key == times.length - 1 || steps || time <= times[key]) {
            return pose(values, start(Math.max(0, key)));
        }
        double span = times[key + 1] - times[key];
        double t = (time - times[key]) / span;
        if (!cubic) {
            return pose(values, start(key)).lerp(pose(values, start(key + 1)), t);
        }
        double eased = t * t * (3 - 2 * t);
        double[] hermite = new double[width];
        for (int k = 0; k < width; k++) {
            int from = start(key) + k;
            int to = start(key + 1) + k;
            hermite[k] = (1 - eased) * values[from]
                    + eased * values[to]
                    + span * t * (1 - t) * ((1 - t) * values[from + width] - t * values[to - width]);
        }
        return pose(hermite, 0);
    }

    private Pose pose(double[] v, int at) {
        return width == 3
                ? Pose.at(new Vec3(v[at], v[at + 1], v[at + 2]))
                : new Pose(Vec3.ZERO, new Quat(v[at], v[at + 1], v[at + 2], v[at + 3]).normalized());
    }
}
