package dev.plumbline.scene.prefab;

import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Scales shapes evenly and exactly, with no least size. Parts that have one shape and one scale share the result. A
 * name is replaced by what it stands for. Any thread may use it.
 */
public final class ScaledShapes {
    /** Dragging a scale makes a new one with each step, so they cannot all be kept. */
    private static final int MOST_SCALES = 1024;

    /** More than a valid shape nests. It ends the walk of a name that stands for itself, which the rules report. */
    private static final int MOST_NESTING = 300;

    private final Map<String, ShapeDef> named;
    private final Map<Double, Scaling> scalings = new HashMap<>();

    public ScaledShapes(Map<String, ShapeDef> named) {
        this.named = named;
    }

    synchronized ShapeDef scaled(ShapeDef shape, double scale) {
        if (scalings.size() > MOST_SCALES) {
            scalings.clear();
        }
        return scalings.computeIfAbsent(scale, Scaling::new).of(shape);
    }

    private final class Scaling {
        private final double scale;
        private final IdentityHashMap<ShapeDef, ShapeDef> made = new IdentityHashMap<>(2);
        private int depth;

        Scaling(double scale) {
            this.scale = scale;
        }

        ShapeDef of(ShapeDef shape) {
            ShapeDef scaled = made.get(shape);
            if (scaled == null) {
                depth++;
                scaled = depth > MOST_NESTING ? shape : make(shape);
                depth--;
                made.put(shape, scaled);
            }
            return scaled;
        }

        /** The parts of compounds and names go through {@link #of}, so that they stay shared. */
        private ShapeDef make(ShapeDef shape) {
            if (shape instanceof ShapeDef.Compound compound) {
                return new ShapeDef.Compound(compound.children().stream()
                        .map(child -> new ShapeDef.Child(
                                of(child.shape()),
                                Rounding.denoise(child.position().times(scale)),
                                child.rotation()))
                        .toList());
            } else if (shape instanceof ShapeDef.Named name) {
                ShapeDef meant = named.get(name.name());
                return meant == null ? name : of(meant);
            }
            // The rules report a scale that is not positive.
            return scale > 0 ? shape.scaled(scale) : shape;
        }
    }
}
