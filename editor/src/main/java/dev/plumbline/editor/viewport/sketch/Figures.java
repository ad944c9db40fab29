package dev.plumbline.editor.viewport.sketch;

import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.ui.Words;
import java.util.Collection;

/** Measures as the viewport shows them: exact enough to build by, and with no trailing zeros. */
public final class Figures {
    private Figures() {}

    public static String metres(double value) {
        return Words.number(value, 3) + " m";
    }

    public static String degrees(double value) {
        return Words.number(value, 1) + "°";
    }

    public static String size(Vec3 size) {
        return Words.number(size.x(), 3) + " × " + Words.number(size.y(), 3) + " × " + metres(size.z());
    }

    /** The one id, or how many there are. */
    public static String things(Collection<String> ids) {
        return ids.size() == 1 ? ids.iterator().next() : Words.count(ids.size(), "thing");
    }
}
