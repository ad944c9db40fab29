package dev.plumbline.editor.viewport.overlay;

import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.tool.Pointer;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.editor.viewport.sketch.Note;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which things have their names shown. Names would cover the level, so only what is selected or pointed at has one. */
final class Attention {
    private final ViewportModel viewport;
    private final Set<String> pointedAt = new HashSet<>();

    /** The pointer is on all that is see-through along its line of sight, on the first solid, and on their groups. */
    Attention(ViewportModel viewport, @Nullable Pointer pointer) {
        this.viewport = viewport;
        if (pointer == null) {
            return;
        }
        for (Spot spot : viewport.picker().all(pointer.ray())) {
            Placed placed = Objects.requireNonNull(viewport.picture().get(Objects.requireNonNull(spot.id())));
            pointedAt.add(placed.id());
            Stream.ofNullable(placed.group()).forEach(pointedAt::add);
            if (!placed.look().seeThrough()) {
                break;
            }
        }
    }

    /** @param few whether there are so few of its kind that "all names" includes it */
    boolean names(String id, boolean few) {
        return viewport.shows(Note.LABELS)
                && (pointedAt.contains(id)
                        || viewport.picture().moment().isSelected(id)
                        || (few && viewport.shows(Note.ALL_NAMES)));
    }
}
