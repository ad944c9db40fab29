package dev.plumbline.debug.recording;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.binary.BytesIn;
import dev.plumbline.scene.binary.Damage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the parts of a row in the order that {@link Rows} collected them. The first is its kind. */
final class Row {
    private final long[] values;
    private final List<String> texts;
    private int next;

    /** Whether a vector may be unknown. */
    boolean traced;

    Row(long[] values, List<String> texts) {
        this.values = values;
        this.texts = texts;
    }

    boolean hasMore() {
        return next < values.length;
    }

    long whole() throws Damage {
        if (next == values.length) {
            throw new Damage("a row lacks a value");
        }
        return values[next++];
    }

    int below(int limit) throws Damage {
        long value = whole();
        if (value < 0 || value >= limit) {
            throw new Damage("a row holds " + value + " where a number below " + limit + " belongs");
        }
        return (int) value;
    }

    boolean flag() throws Damage {
        return below(2) == 1;
    }

    <T> T among(List<T> all) throws Damage {
        return all.get(below(all.size()));
    }

    <T> T among(Numbered<T> all) throws Damage {
        return all.get(below(Integer.MAX_VALUE));
    }

    <T> T choice(T[] all) throws Damage {
        return all[below(all.length)];
    }

    double number() throws Damage {
        return Double.longBitsToDouble(whole());
    }

    Vec3 vector() throws Damage {
        Vec3 v = new Vec3(number(), number(), number());
        if (!v.isFinite() && !(traced && Double.isNaN(v.x()))) {
            throw new Damage("a row holds " + v + " where a finite vector belongs");
        }
        return v;
    }

    /** A vector that even a trace must give. */
    Vec3 place() throws Damage {
        Vec3 v = vector();
        if (!v.isFinite()) {
            throw new Damage("a row leaves a place unknown");
        }
        return v;
    }

    Quat quat() throws Damage {
        Quat q = new Quat(number(), number(), number(), number());
        if (!(Math.abs(q.times(q.inverse()).w() - 1) < 0.01)) {
            throw new Damage("a row holds " + q + " where a rotation belongs");
        }
        return q;
    }

    String text() throws Damage {
        return among(texts);
    }

    <T> @Nullable T optional(BytesIn.Read<T> read) throws Damage {
        return flag() ? read.read() : null;
    }

    <T> List<T> list(BytesIn.Read<T> read) throws Damage {
        List<T> elements = new ArrayList<>();
        for (int left = below(values.length); left > 0; left--) {
            elements.add(read.read());
        }
        return Collections.unmodifiableList(elements);
    }

    @Nullable
    List<String> names() throws Damage {
        return optional(() -> list(this::text));
    }
}
