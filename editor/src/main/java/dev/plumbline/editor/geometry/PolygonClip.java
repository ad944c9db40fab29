package dev.plumbline.editor.geometry;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/** Cuts a convex polygon along a line, as in Sutherland and Hodgman's algorithm. Its corners may carry more than a place. */
public final class PolygonClip {
    /** Makes the corner at which an edge is cut, a share of the way from one end to the other. */
    public interface Crossing<C> {
        C at(C from, C to, double share);
    }

    private PolygonClip() {}

    /**
     * Hands over the corners of the part that is kept, in order.
     *
     * @param beyond how far a corner is past the cut, which is taken as linear along an edge. A corner at 0 or less is kept
     */
    public static <C> void keep(List<C> corners, ToDoubleFunction<C> beyond, Crossing<C> crossing, Consumer<C> kept) {
        for (int i = 0; i < corners.size(); i++) {
            C here = corners.get(i);
            C next = corners.get((i + 1) % corners.size());
            double a = beyond.applyAsDouble(here);
            double b = beyond.applyAsDouble(next);
            if (a <= 0) {
                kept.accept(here);
            }
            if ((a <= 0) != (b <= 0)) {
                kept.accept(crossing.at(here, next, a / (a - b)));
            }
        }
    }
}
