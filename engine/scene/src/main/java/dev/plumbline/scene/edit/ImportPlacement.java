package dev.plumbline.scene.edit;

import dev.plumbline.core.Pose;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.BodyFields;
import java.util.List;
import java.util.stream.Stream;

/**
 * How the user has placed an import as a whole, as opposed to changing single things of it.
 *
 * @param motion the move that more than half of its bodies, characters and markers have had
 * @param bodies its bodies, as they are in the scene
 * @param shared of the keys "layer", "reference" and "group", those in which all the bodies agree
 */
record ImportPlacement(Pose motion, List<Body> bodies, List<String> shared) {
    static ImportPlacement of(Scene scene, ImportedFile source) {
        List<ImportedFile.Part> parts = source.parts().stream()
                .filter(part -> Stream.of(scene.bodies(), scene.characters(), scene.markers())
                        .anyMatch(items -> items.has(part.id())))
                .toList();
        List<Pose> motions = parts.stream()
                .map(part -> Poses.of(scene, part.id()).times(poseOf(part).inverse()))
                .toList();
        List<Body> bodies = SceneItems.bodies(
                scene, parts.stream().map(ImportedFile.Part::id).toList());
        List<String> shared = Stream.of("layer", "reference", "group")
                .filter(key ->
                        !bodies.isEmpty() && bodies.stream().noneMatch(body -> differs(key, body, bodies.get(0))))
                .toList();
        return new ImportPlacement(majority(motions), bodies, shared);
    }

    static Pose poseOf(ImportedFile.Part part) {
        return new Pose(part.position(), part.rotation().quat());
    }

    /** A body takes each shared value for which the file gives none. */
    Item filed(Item item) {
        if (!(item instanceof Body body) || shared.isEmpty()) {
            return item;
        }
        List<String> unset = shared.stream()
                .filter(key -> !differs(key, body, BodyFields.BODY.blank()))
                .toList();
        return FieldMerge.copy(unset, bodies.get(0), body);
    }

    private static boolean differs(String key, Body a, Body b) {
        return BodyFields.BODY.field(key).differs(a, b);
    }

    /** Boyer and Moore's majority vote, since two motions can only be compared within a tolerance. */
    private static Pose majority(List<Pose> motions) {
        Pose leader = Pose.IDENTITY;
        int lead = 0;
        for (Pose motion : motions) {
            leader = lead == 0 ? motion : leader;
            lead += isNear(leader, motion) ? 1 : -1;
        }
        Pose candidate = leader;
        long votes = motions.stream().filter(each -> isNear(candidate, each)).count();
        return 2 * votes > motions.size() ? candidate : Pose.IDENTITY;
    }

    private static boolean isNear(Pose a, Pose b) {
        return a.position().distanceTo(b.position()) < FieldMerge.TOLERANCE
                && FieldMerge.isNear(a.rotation(), b.rotation());
    }
}
