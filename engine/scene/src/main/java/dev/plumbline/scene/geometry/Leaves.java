package dev.plumbline.scene.geometry;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;

/**
 * The leaves of a shape, with names looked up and compounds taken apart. They come in the engine's order, so the child
 * number of a hit on a compound indexes this list. Immutable.
 */
public final class Leaves extends AbstractList<Leaf> implements RandomAccess {
    private static final Scene NO_NAMES = Scene.empty();

    private final List<Leaf> leaves = new ArrayList<>(1);

    private Leaves() {}

    /**
     * The leaves of a shape that is at a pose, and whose names are those of the scene.
     *
     * @throws IllegalArgumentException if a name is unknown
     */
    public static Leaves of(Scene scene, ShapeDef shape, Pose pose) {
        Leaves all = new Leaves();
        all.collect(scene, shape, pose);
        return all;
    }

    /** The leaves of a shape that holds no names. */
    public static Leaves of(ShapeDef shape, Pose pose) {
        return of(NO_NAMES, shape, pose);
    }

    /** A body's leaves in its own frame. */
    public static Leaves local(Scene scene, Body body) {
        return of(scene, body.shape(), Pose.IDENTITY);
    }

    /** A body's leaves in the world, where it is at tick 0. */
    public static Leaves inWorld(Scene scene, Body body) {
        return of(scene, body.shape(), body.startPose());
    }

    private void collect(Scene scene, ShapeDef given, Pose pose) {
        ShapeDef shape = scene.resolve(given);
        if (shape instanceof ShapeDef.Compound compound) {
            compound.children().forEach(child -> collect(scene, child.shape(), pose.times(child.pose())));
        } else {
            leaves.add(new Leaf(shape, pose));
        }
    }

    /** The box around them all: see {@link Leaf#bounds}. */
    public Bounds bounds() {
        return leaves.stream().map(Leaf::bounds).reduce(Bounds::union).orElseThrow();
    }

    /** Whether one of them is not convex, so that the shape can be neither dynamic nor swept. */
    public boolean hasMesh() {
        return !leaves.stream().allMatch(Leaf::isConvex);
    }

    @Override
    public Leaf get(int index) {
        return leaves.get(index);
    }

    @Override
    public int size() {
        return leaves.size();
    }
}
