package dev.plumbline.plugins.gltf;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The motion that a joint's limits allow along and about each axis, as a chain of the scene's kinds of joint. */
final class DegreesOfFreedom {
    /** Stands for a missing end of a range, in metres or degrees. */
    private static final double ENDLESS = 1e6;

    /** A range narrower than this, in metres or degrees, is a lock. */
    private static final double NARROW = 1e-5;

    private final Map<Integer, Joint.Limits> linear = new HashMap<>();
    private final Map<Integer, Joint.Limits> angular = new HashMap<>();

    /** The range of the distance between the frames, if a limit gives one. */
    private Joint.@Nullable Limits distance;

    private boolean approximate;

    /**
     * One joint of the chain.
     *
     * @param axis of the travel or turn, or the middle of a ball joint's cone
     * @param range in metres or degrees, or null for no limits
     */
    record Stage(JointType type, int axis, Joint.@Nullable Limits range, Joint.@Nullable Limits twist) {}

    /** OMI's earlier form has other keys, and locks an axis for which it gives no range. */
    DegreesOfFreedom(List<JsonValue> limits, boolean earlier, double scale) throws SceneException {
        for (JsonValue limit : limits) {
            approximate |= limit.get("stiffness").number(-1) >= 0;
            JsonValue min = limit.get(earlier ? "lowerLimit" : "min");
            JsonValue max = limit.get(earlier ? "upperLimit" : "max");
            if (min.exists() && max.exists() && min.number(0) > max.number(0)) {
                throw limit.error("its minimum is greater than its maximum");
            } else if (earlier || min.exists() || max.exists()) {
                Joint.Limits lengths = range(min, max, earlier, scale);
                int linearAxes = limit.get("linearAxes").items().size();
                if (linearAxes == 3 && lengths.max() > NARROW) {
                    distance = new Joint.Limits(Math.max(0, lengths.min()), lengths.max());
                } else {
                    put(linear, limit.get("linearAxes"), lengths);
                    // A range over two axes is a disc, and two sliders make a square.
                    approximate |= linearAxes == 2 && lengths.max() > NARROW;
                }
                put(angular, limit.get("angularAxes"), range(min, max, earlier, 180 / Math.PI));
            }
        }
    }

    private static Joint.Limits range(JsonValue min, JsonValue max, boolean earlier, double factor)
            throws SceneException {
        double missing = earlier ? 0 : ENDLESS / factor;
        return new Joint.Limits(
                Rounding.denoise(factor * min.number(-missing)), Rounding.denoise(factor * max.number(missing)));
    }

    private void put(Map<Integer, Joint.Limits> ranges, JsonValue axes, Joint.Limits range) throws SceneException {
        List<JsonValue> listed = axes.items();
        // Over several axes the range is one of a length or an angle, which is never negative.
        double most = Math.max(0, range.max());
        approximate |= listed.size() > 1 && range.min() > 0;
        for (JsonValue axis : listed) {
            if (axis.count() > 2) {
                throw axis.error("an axis is 0, 1 or 2");
            }
            ranges.put(axis.count(), listed.size() == 1 ? range : new Joint.Limits(0 - most, most));
        }
    }

    private static boolean isLocked(Joint.@Nullable Limits range) {
        return range != null && range.max() - range.min() < NARROW;
    }

    private static List<Integer> free(Map<Integer, Joint.Limits> ranges) {
        return Stream.of(0, 1, 2).filter(axis -> !isLocked(ranges.get(axis))).toList();
    }

    boolean isLocked(boolean turning, int axis) {
        return isLocked((turning ? angular : linear).get(axis));
    }

    /** Whether no limit holds anything. */
    boolean isUnlimited() {
        return distance == null && linear.isEmpty() && angular.isEmpty();
    }

    /** From the joint's own frame to the connected one: a slider for each free direction, and then what lets it turn. */
    List<Stage> stages() {
        if (distance != null && free(linear).size() == 3) {
            return List.of(new Stage(JointType.DISTANCE, 0, distance, null));
        }
        List<Stage> stages = new ArrayList<>();
        free(linear).forEach(axis -> stages.add(new Stage(JointType.SLIDER, axis, travel(axis), null)));
        List<Integer> turns = free(angular);
        if (turns.size() == 1) {
            stages.add(new Stage(JointType.HINGE, turns.get(0), angular.get(turns.get(0)), null));
        } else if (turns.size() > 1) {
            stages.add(new Stage(JointType.BALL, coneAxis(), cone(), angular.get(coneAxis())));
        } else if (stages.isEmpty()) {
            stages.add(new Stage(JointType.FIXED, 0, null, null));
        }
        return stages;
    }

    private Joint.@Nullable Limits travel(int axis) {
        return linear.containsKey(axis) || distance == null
                ? linear.get(axis)
                : new Joint.Limits(-distance.max(), distance.max());
    }

    private int coneAxis() {
        return IntStream.range(0, 3)
                .filter(this::isConeAbout)
                .findFirst()
                .orElseGet(() -> IntStream.range(0, 3)
                        .filter(axis -> isLocked(true, axis))
                        .findFirst()
                        .orElse(0));
    }

    private boolean isConeAbout(int axis) {
        Joint.Limits one = angular.get((axis + 1) % 3);
        return Objects.equals(one, angular.get((axis + 2) % 3)) && (one == null || one.min() == -one.max());
    }

    private Joint.@Nullable Limits cone() {
        Joint.Limits one = angular.get((coneAxis() + 1) % 3);
        Joint.Limits other = angular.get((coneAxis() + 2) % 3);
        if (one == null || other == null) {
            return null;
        }
        double widest = Math.max(Math.max(-one.min(), one.max()), Math.max(-other.min(), other.max()));
        return new Joint.Limits(0, Math.min(180, widest));
    }

    /** Whether the locked axes are where their limits want them, when the connected frame has this pose in the joint's own. */
    boolean holdsAt(Pose offset, boolean mirrored) {
        Vec3 position = mirrored ? offset.position().with(0, -offset.position().x()) : offset.position();
        for (int axis = 0; axis < 3; axis++) {
            Joint.Limits along = linear.get(axis);
            if (along != null && isLocked(along) && Math.abs(position.get(axis) - along.min()) > 1e-3) {
                return false;
            }
        }
        List<Integer> turns = free(angular);
        if (angular.values().stream().anyMatch(range -> isLocked(range) && Math.abs(range.min()) > NARROW)) {
            // The format does not say in which order angles about several axes are taken.
            return true;
        }
        if (turns.size() > 1) {
            return cone() == null || isAligned(offset, coneAxis());
        }
        return (turns.isEmpty() ? List.of(0, 1) : turns).stream().allMatch(axis -> isAligned(offset, axis));
    }

    private static boolean isAligned(Pose offset, int axis) {
        return offset.axis(axis).degreesTo(Vec3.unit(axis)) < 0.5;
    }

    /** Whether the {@link #stages} allow just what the limits do. */
    boolean isExact() {
        return !approximate
                && (free(angular).size() < 2 || isConeAbout(coneAxis()))
                && (distance == null || (linear.isEmpty() && angular.isEmpty()));
    }
}
