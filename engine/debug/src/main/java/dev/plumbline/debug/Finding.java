package dev.plumbline.debug;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Item;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something in a level that is likely to be a mistake.
 *
 * @param kind a fixed word for programs, such as {@code buried}
 * @param text a sentence with names and numbers
 * @param ids the things at fault, the likeliest culprit first
 * @param fix the edit that mends it, where there is an obvious one
 * @param witness the inputs that show it when they take the place of the character's own, or none
 */
public record Finding(
        String kind, String text, Vec3 position, List<String> ids, @Nullable Fix fix, List<Action> witness) {
    public Finding {
        ids = List.copyOf(ids);
        witness = List.copyOf(witness);
    }

    /** One with no fix and no witness. */
    public Finding(String kind, String text, Vec3 position, List<String> ids) {
        this(kind, text, position, ids, null, List.of());
    }

    public Finding withFix(@Nullable Fix fix) {
        return new Finding(kind, text, position, ids, fix, witness);
    }

    /**
     * An edit of the scene that was examined.
     *
     * @param changed things to put in place of those with their ids
     * @param deleted the ids of things to delete, along with whatever refers to them
     */
    public record Fix(String name, List<Item> changed, List<String> deleted) {
        public Fix {
            changed = List.copyOf(changed);
            deleted = List.copyOf(deleted);
        }
    }
}
