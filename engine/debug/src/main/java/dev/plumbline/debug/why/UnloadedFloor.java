package dev.plumbline.debug.why;

import static dev.plumbline.scene.text.Words.length;
import static dev.plumbline.scene.text.Words.name;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.SceneQuery;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scenery that would bear something that is falling, if its group were loaded. */
final class UnloadedFloor {
    /** Metres. */
    private static final double FAR = 1e5;

    private UnloadedFloor() {}

    /** Null unless the first solid thing under it, or else over it, is unloaded. */
    static @Nullable Explanation of(Stage stage, String id, Vec3 up) {
        Body faller = stage.standing(id);
        if (faller == null || !stage.hasUnloaded()) {
            return null;
        }
        Frame.CharacterState character = stage.frame.characters().get(id);
        SceneQuery look = SceneQuery.of("look", SceneQuery.Type.RAY)
                .withOrigin(character == null ? faller.position() : character.position())
                .withDistance(FAR)
                .withLayer(faller.layer())
                .withMask(faller.mask())
                .withIgnore(List.of(id));
        for (Vec3 direction : List.of(up.negated(), up)) {
            Frame.QueryHit hit =
                    stage.withUnloaded().ask(look.withDirection(direction)).block();
            if (hit != null && stage.isUnloaded(hit.body())) {
                String where = hit.startedInside()
                        ? "is falling through "
                        : "is " + length(hit.distance()) + (direction.equals(up) ? " below " : " above ");
                Explanation absence = stage.absence(hit.body());
                String text = "it " + where + name(hit.body()) + ", but " + absence.text();
                return Answer.measured(
                        Answer.at(hit.point(), Answer.worded(absence, text)), "distance", hit.distance());
            }
        }
        return null;
    }
}
