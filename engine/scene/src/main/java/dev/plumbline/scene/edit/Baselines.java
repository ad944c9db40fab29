package dev.plumbline.scene.edit;

import dev.plumbline.core.Pose;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.json.ShapeDigest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes the {@link ImportedFile.Part#baseline baselines} of items, in which each shape is only a digest. */
final class Baselines {
    /** The digest of no shape. */
    private static final ShapeDef UNKNOWN = new ShapeDef.Named("unknown");

    /** A file may place one mesh thousands of times. */
    private final Map<ShapeDef, ShapeDef> digests = new HashMap<>();

    /** @param scene has the named shapes that the item uses */
    Item of(Scene scene, Item item) {
        return Copies.mapShape(
                item instanceof Instance instance ? instance.withOverrides(Map.of()) : item,
                shape -> digests.computeIfAbsent(
                        Shapes.expand(scene, shape), whole -> new ShapeDef.Named(ShapeDigest.of(whole))));
    }

    /**
     * A baseline for a part that recorded only its pose: the file's item, at that pose and of unknown shape. The scene's
     * shape then never counts as the file's own, so it is never replaced.
     */
    static Item guess(ImportedFile.Part part, Scene file, Item item) {
        Pose back = ImportPlacement.poseOf(part).times(Poses.of(file, item).inverse());
        return Copies.mapShape(Moves.carried(item, back), shape -> UNKNOWN);
    }

    /** The record, in which the baseline of the thing with this id has taken these keys from a newer one. */
    static ImportedFile updated(ImportedFile source, String id, List<String> keys, Item newer) {
        return source.withParts(source.parts().stream()
                .map(part -> part.id().equals(id) && newer.getClass().isInstance(part.baseline())
                        ? new ImportedFile.Part(
                                part.name(),
                                id,
                                part.position(),
                                part.rotation(),
                                FieldMerge.copy(keys, newer, Objects.requireNonNull(part.baseline())))
                        : part)
                .toList());
    }
}
