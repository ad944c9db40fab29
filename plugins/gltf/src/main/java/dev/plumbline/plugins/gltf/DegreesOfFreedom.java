package dev.plumbline.plugins.gltf;

import dev.plumbline.core.JointType;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The motion that a joint's limits allow along and about each axis. */
final class DegreesOfFreedom {
    /** Stands for a missing end of a range, in metres or degrees. */
    private static final double ENDLESS = 1e6;

    private static final Joint.Limits LOCKED = new Joint.Limits(0, 0);

    private final Map<Integer, Joint.Limits> linear = new HashMap<>();
    private final Map<Integer, Joint.Limits> angular = new HashMap<>();

    /** The range of the distance between the frames, if a limit gives one. */
    private Joint.@Nullable Limits distance;

    private boolean soft;

    /** OMI's earlier form has other keys, and locks an axis for which it gives no range. */
    DegreesOfFreedom(List<JsonValue> limits, boolean earlier, double scale) throws SceneException {
        for (JsonValue limit : limits) {
            soft |= limit.get("stiffness").number(-1) >= 0;
            JsonValue min = limit.get(earlier ? "lowerLimit" : "min");
            JsonValue max = limit.get(earlier ? "upperLimit" : "max");
            if (min.exists() && max.exists() && min.number(0) > max.number(0)) {
                throw limit.error("its minimum is greater than its maximum");
            } else if (earlier || min.exists() || max.exists()) {
                put(linear, limit.get("linearAxes"), range(min, max, earlier, scale));
                put(angular, limit.get("angularAxes"), range(min, max, earlier, 180 / Math.PI));
                if (limit.get("linearAxes").items().size() == 3 && !LOCKED.equals(linear.get(0))) {
                    distance = linear.get(0);
                }
            }
        }
    }

    private static Joint.Limits range(JsonValue min, JsonValue max, boolean earlier, double factor)
            throws SceneException {
        double missing = earlier ? 0 : ENDLESS / factor;
        return new Joint.Limits(
                Rounding.denoise(factor * min.number(-missing)), Rounding.denoise(factor * max.number(missing)));
    }

    private static void put(Map<Integer, Joint.Limits> ranges, JsonValue axes, Joint.Limits range)
            throws SceneException {
        List<JsonValue> listed = axes.items();
        for (JsonValue axis : listed) {
            if (axis.count() > 2) {
                throw axis.error("an axis is 0, 1 or 2");
            }
            // Over several axes the range is one of a length, which is never negative.
            ranges.put(
                    axis.count(),
                    listed.size() == 1 ? range : new Joint.Limits(Math.max(0, range.min()), Math.max(0, range.max())));
        }
    }

    private static List<Integer> free(Map<Integer, Joint.Limits> ranges) {
        return Stream.of(0, 1, 2)
                .filter(axis -> !LOCKED.equals(ranges.get(axis)))
                .toList();
    }

    /** Null if no kind comes near. */
    @Nullable
    JointType type() {
        if (distance != null) {
            return JointType.DISTANCE;
        } else if (!free(linear).isEmpty()) {
            return free(linear).size() == 1 && free(angular).size() <= 1 ? JointType.SLIDER : null;
        }
        return switch (free(angular).size()) {
            case 0 -> JointType.FIXED;
            case 1 -> JointType.HINGE;
            default -> JointType.BALL;
        };
    }

    /** The axis of the travel or turn, or the middle of a ball joint's cone. */
    int axis() {
        if (type() == JointType.SLIDER || type() == JointType.HINGE) {
            return free(type() == JointType.SLIDER ? linear : angular).get(0);
        }
        return IntStream.range(0, 3).filter(this::isConeAbout).findFirst().orElse(0);
    }

    private boolean isConeAbout(int axis) {
        return Objects.equals(angular.get((axis + 1) % 3), angular.get((axis + 2) % 3));
    }

    /** In metres or degrees, or null for no limits. */
    Joint.@Nullable Limits range() {
        JointType type = type();
        if (type != JointType.BALL) {
            return type == JointType.DISTANCE ? distance : (type == JointType.SLIDER ? linear : angular).get(axis());
        }
        Joint.Limits one = angular.get((axis() + 1) % 3);
        Joint.Limits other = angular.get((axis() + 2) % 3);
        if (one == null || other == null) {
            return null;
        }
        double widest = Math.max(Math.max(-one.min(), one.max()), Math.max(-other.min(), other.max()));
        return new Joint.Limits(0, Math.min(180, widest));
    }

    /** A ball joint's range about its axis, in degrees, or null for none. */
    Joint.@Nullable Limits twist() {
        return type() == JointType.BALL ? angular.get(axis()) : null;
    }

    /** Whether the joint of {@link #type} allows just what the limits do. */
    boolean isExact() {
        JointType type = type();
        return !soft
                && (type != JointType.BALL || isConeAbout(axis()))
                && (type != JointType.SLIDER || free(angular).isEmpty())
                && (type != JointType.DISTANCE || angular.isEmpty());
    }
}
