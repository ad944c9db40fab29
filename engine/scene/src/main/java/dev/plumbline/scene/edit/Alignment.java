package dev.plumbline.scene.edit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Scene;
import java.util.LinkedHashMap;
import java.util.Map;

/** Lines things up along an axis. */
public enum Alignment {
    LOW,
    MIDDLE,
    HIGH;

    /** Moves each thing so that this side of its box meets the same side of the box around them all. */
    public Scene apply(Scene scene, Map<String, Bounds> boxes, int axis) {
        Bounds all = boxes.values().stream().reduce(Bounds::union).orElseThrow();
        Map<String, Pose> motions = new LinkedHashMap<>();
        boxes.forEach(
                (id, box) -> motions.put(id, Pose.at(side(all).minus(side(box)).scaled(Vec3.unit(axis)))));
        return Moves.moved(scene, motions);
    }

    private Vec3 side(Bounds box) {
        return this == LOW ? box.min() : this == HIGH ? box.max() : box.centre();
    }
}
