package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.geometry.Leaves;
import java.util.Collection;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The boxes around things as they are shown. */
public final class Extents {
    private Extents() {}

    /** Around the things with these ids, in the coordinates of a frame. Null if there are none. */
    public static @Nullable Bounds of(Picture picture, Collection<String> ids, Pose frame) {
        Pose into = frame.inverse();
        Scene scene = picture.moment().scene();
        Stream<Item> added = ids.stream()
                .filter(id -> scene.find(id) == null)
                .flatMap(id -> Stream.ofNullable(picture.get(id)))
                .map(Placed::item);
        return Stream.concat(SceneItems.items(scene, ids).stream(), added)
                .map(item -> of(picture, item, into))
                .reduce(Bounds::union)
                .orElse(null);
    }

    public static Bounds of(Picture picture, Item item) {
        return of(picture, item, Pose.IDENTITY);
    }

    private static Bounds of(Picture picture, Item item, Pose into) {
        if (item instanceof Instance) {
            Vec3 origin = into.apply(picture.moment().poseOf(item).position());
            return picture.moment().scene().partsOf(item.id()).stream()
                    .map(part -> of(picture, part, into))
                    .reduce(Bounds::union)
                    .orElse(new Bounds(origin, origin));
        }
        Placed placed = picture.get(item.id());
        if (placed != null) {
            return Leaves.of(placed.shape(), into.times(placed.pose())).bounds();
        }
        Pose pose = into.times(picture.moment().poseOf(item));
        ShapeDef shape =
                item instanceof Body body ? body.shape() : item instanceof SceneQuery query ? query.shape() : null;
        return shape == null
                ? new Bounds(pose.position(), pose.position())
                : Leaves.of(picture.moment().scene(), shape, pose).bounds();
    }

    public static @Nullable Bounds ofAll(Picture picture) {
        return picture.all().stream()
                .filter(placed -> placed.look().isSeen())
                .map(Placed::bounds)
                .reduce(Bounds::union)
                .orElse(null);
    }
}
