package dev.plumbline.scene.check;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.field.Range;
import dev.plumbline.scene.text.JsonText;
import org.jspecify.annotations.Nullable;

/** The rules for single values. Each method takes the place of an object, and the value's key in it. */
final class Values {
    private final Report report;

    Values(Report report) {
        this.report = report;
    }

    void positive(Place owner, String key, double value) {
        within(owner, key, value, Range.POSITIVE);
    }

    boolean within(Place owner, String key, double value, Range range) {
        if (range.contains(value)) {
            return true;
        }
        report.add(
                owner.key(key),
                Math.abs(value) <= range.largest()
                        ? demand(range) + ", but is " + JsonText.number(value)
                        : whyOutOfRange(value));
        return false;
    }

    private static String demand(Range range) {
        String min = JsonText.number(range.min());
        if (Double.isFinite(range.max())) {
            return "must be from " + min + " to " + JsonText.number(range.max());
        }
        return range.excludesMin() ? "must be greater than " + min : "must not be negative";
    }

    boolean number(Place owner, String key, double value) {
        return within(owner, key, value, Range.ANY);
    }

    boolean vector(Place owner, String key, @Nullable Vec3 v) {
        return v == null || (number(owner, key, v.x()) && number(owner, key, v.y()) && number(owner, key, v.z()));
    }

    void direction(Place owner, String key, Vec3 v) {
        if (!v.isFinite()) {
            report.add(owner.key(key), "must hold finite numbers");
        } else if (v.x() == 0 && v.y() == 0 && v.z() == 0) {
            report.add(owner.key(key), "must not be zero: it is a direction");
        }
    }

    void rotation(Place owner, @Nullable Rotation rotation) {
        if (rotation == null) {
            return;
        }
        double largest = 0;
        for (double number : rotation.numbers()) {
            if (!number(owner, "rotation", number)) {
                return;
            }
            largest = Math.max(largest, Math.abs(number));
        }
        if (!rotation.isAngles() && largest < 1e-9) {
            report.add(owner.key("rotation"), "a quaternion must not be zero; no rotation is [0, 0, 0, 1]");
        }
    }

    static boolean inRange(double value) {
        return Math.abs(value) <= Limits.COORDINATE;
    }

    static String whyOutOfRange(double value) {
        return Double.isFinite(value)
                ? JsonText.number(value) + " is beyond the limit of 1e9 for coordinates and other numbers"
                : "must be a finite number, but is " + value;
    }
}
