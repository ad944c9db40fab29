package dev.plumbline.scene.prefab;

import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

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

    /** What one scale of a prefab's own shapes comes to: the points of meshes, hulls and height fields, and 1 for any other leaf. */
    double pointsIn(Prefab prefab) {
        IdentityHashMap<ShapeDef, Double> counted = new IdentityHashMap<>();
        Set<ShapeDef> whole = Collections.newSetFromMap(new IdentityHashMap<>());
        prefab.bodies().forEach(body -> whole.add(body.shape()));
        prefab.queries().stream()
                .map(SceneQuery::shape)
                .filter(Objects::nonNull)
                .forEach(whole::add);
        return whole.stream().mapToDouble(shape -> points(shape, counted, 0)).sum();
    }

    private double points(ShapeDef shape, IdentityHashMap<ShapeDef, Double> counted, int depth) {
        // The zero ends the walk of a name that stands for itself.
        Double known = counted.putIfAbsent(shape, 0.0);
        if (known != null || depth > MOST_NESTING) {
            return known == null ? 0 : known;
        }
        double points = 1;
        if (shape instanceof ShapeDef.Compound compound) {
            points = 0;
            for (ShapeDef.Child child : compound.children()) {
                points += points(child.shape(), counted, depth + 1);
            }
        } else if (shape instanceof ShapeDef.Named name) {
            points = points(named.getOrDefault(name.name(), name), counted, depth + 1);
        } else if (shape instanceof ShapeDef.Mesh mesh) {
            points = Math.max(mesh.vertexCount(), mesh.triangleCount() / 2);
        } else if (shape instanceof ShapeDef.Hull hull) {
            points = hull.pointCount();
        } else if (shape instanceof ShapeDef.HeightField field) {
            points = field.grid().columns() * field.grid().rows();
        }
        counted.put(shape, points);
        return points;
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
