package dev.plumbline.scene.check;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Spares the rules the bodies of an instance that differs only by its pose from one that they have checked. A pose can do
 * nothing to such a body but take a position or a turned vector out of range.
 */
final class AlikeInstances {
    private static final List<Field<Body, ?>> TURNED = BodyFields.BODY.fields().stream()
            .filter(field -> field.placed() == Field.Placed.TURNED)
            .toList();

    private record Kind(
            String prefab, double scale, @Nullable String group) {}

    private final Set<Kind> seen = new HashSet<>();

    /** The ids with a slash, and what comes before its first. Only an instance with such an id can have a part's id taken. */
    private final Set<String> crowded = new HashSet<>();

    AlikeInstances(Scene scene) {
        for (ItemKind<?> kind : ItemKind.ALL) {
            for (Item item : kind.own(scene)) {
                String id = item.id();
                int slash = id.indexOf('/');
                if (slash >= 0) {
                    crowded.add(id.substring(0, slash));
                    crowded.add(id);
                }
            }
        }
    }

    /** Whether one like it has been asked about before. */
    boolean repeats(Instance instance) {
        return instance.overrides().isEmpty()
                && !crowded.contains(instance.id())
                && !seen.add(new Kind(instance.prefab(), instance.scale(), instance.group()));
    }

    /** Whether a part of an instance that repeats is as sound as the one that it repeats. */
    static boolean isSound(Item part) {
        if (!(part instanceof Body body) || body.path() != null || !inRange(body.position())) {
            return false;
        }
        for (Field<Body, ?> field : TURNED) {
            if (field.get(body) instanceof Vec3 vector && !inRange(vector)) {
                return false;
            }
        }
        return true;
    }

    private static boolean inRange(Vec3 v) {
        return Values.inRange(v.x()) && Values.inRange(v.y()) && Values.inRange(v.z());
    }
}
