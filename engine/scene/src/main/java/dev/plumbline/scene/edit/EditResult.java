package dev.plumbline.scene.edit;

import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import java.util.List;

/** An edited scene, and the things in it that are to be selected. */
public record EditResult(Scene scene, List<String> ids) {
    public static EditResult adding(Scene scene, List<? extends Item> items) {
        return new EditResult(
                SceneItems.withAll(scene, items), items.stream().map(Item::id).toList());
    }
}
