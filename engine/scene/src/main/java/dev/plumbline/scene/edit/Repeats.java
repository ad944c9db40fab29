package dev.plumbline.scene.edit;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.IntFunction;

/** Repeats things along a line or around a circle. */
public final class Repeats {
    /** The most things that one repeat adds. */
    private static final int MOST = 2000;

    private Repeats() {}

    /** A row of so many, the originals being the first. */
    public static EditResult alongLine(Scene scene, Collection<String> ids, int count, Vec3 step) {
        return repeated(scene, ids, count, i -> Pose.at(step.times(i)));
    }

    /**
     * A ring of so many, the originals being the first. Each is turned with its place.
     *
     * @param degrees from one to the next
     * @param rise along the axis from one to the next, in metres
     */
    public static EditResult aroundCircle(
            Scene scene, Collection<String> ids, int count, Vec3 centre, Vec3 axis, double degrees, double rise) {
        return repeated(
                scene,
                ids,
                count,
                i -> Pose.at(axis.times(rise * i)).times(Pose.turning(centre, Quat.aboutAxis(axis, degrees * i))));
    }

    private static EditResult repeated(Scene scene, Collection<String> ids, int count, IntFunction<Pose> motion) {
        if ((count - 1L) * Copies.withDependants(scene, ids).size() > MOST) {
            throw new Refusal("One repeat adds at most " + Words.count(MOST, "thing") + ".");
        }
        Scene edited = scene;
        List<String> all = new ArrayList<>(ids);
        // A selected group gains each copy, so its members are listed before the first.
        List<String> originals =
                SceneItems.items(scene, ids).stream().map(Item::id).toList();
        for (int i = 1; i < count; i++) {
            EditResult copies = Copies.duplicated(edited, originals);
            edited = Moves.moved(copies.scene(), copies.ids(), motion.apply(i));
            all.addAll(copies.ids());
        }
        return new EditResult(edited, all);
    }
}
