package dev.plumbline.editor.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.Deletion;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.LayerEdits;
import dev.plumbline.scene.edit.Moves;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ImportsTest {
    private static final ImportedFile SOURCE = new ImportedFile("art/hut.obj", "obj", Map.of("scale", "2"), List.of());
    private static final Scene HUT =
            Scene.empty().with(box("wall", 1, 1)).with(box("roof", 1, 2)).with(box("step", 1, 3));

    private static Body box(String id, double size, double x) {
        return Body.of(id, new ShapeDef.Box(size, size, size)).withPosition(new Vec3(x, 0, 0));
    }

    /** By way of a saved file, as between two days' work. */
    private static Imports.Merged again(Scene scene, Scene file) throws SceneException {
        Scene reopened = SceneFiles.parse(SceneFiles.toJson(scene), "saved");
        return Imports.merged(reopened, reopened.imports().get(0), file);
    }

    @Test
    void importingAnUnchangedFileAgainChangesNothing() throws SceneException {
        Scene scene = Imports.merged(Scene.empty().with(box("wall", 9, 9)), SOURCE, HUT)
                .scene();

        assertThat(scene.bodies()).extracting(Body::id).containsExactly("wall", "wall-2", "roof", "step");
        assertThat(again(scene, HUT).scene()).isEqualTo(scene);
    }

    @Test
    void newArtKeepsNamesLayersGroupsMovesAndDeletions() throws SceneException {
        Scene scene = Imports.merged(Scene.empty(), SOURCE, HUT).scene();
        scene = LayerEdits.add(scene, "stone").with(ColliderGroup.of("village"));
        scene = scene.withBodies(
                scene.bodies().map(body -> body.withLayer("stone").withGroup("village")));
        scene = Moves.moved(scene, List.of("village"), new Pose(new Vec3(0, 5, 0), Quat.aboutAxis(Vec3.Y, 90)));
        scene = Deletion.of(Ids.rename(scene, "wall", "north"), List.of("step")).scene();
        scene = scene.with(box("step", 7, 7));

        Scene after = again(scene, HUT.with(box("wall", 2, 4)).with(box("door", 1, 6)))
                .scene();

        Body north = after.bodies().require("north");
        assertThat(north.shape()).isEqualTo(new ShapeDef.Box(2, 2, 2));
        assertThat(north.position()).isEqualTo(new Vec3(0, 5, -4));
        assertThat(after.bodies().require("door").position()).isEqualTo(new Vec3(0, 5, -6));
        assertThat(List.of(north, after.bodies().require("door")))
                .allMatch(body -> body.layer().equals("stone") && body.group().equals("village"));
        assertThat(after.bodies().require("step")).isEqualTo(box("step", 7, 7));
        assertThat(after.bodies()).hasSize(4);
    }

    @Test
    void whatTheFileNoLongerHasGoesWithWhatNeedsItAndIsListed() throws SceneException {
        Scene scene = Imports.merged(Scene.empty(), SOURCE, HUT).scene();
        scene = scene.with(scene.bodies().require("roof").withType(BodyType.DYNAMIC))
                .with(Joint.of("hinge", JointType.HINGE, "roof"));

        Imports.Merged merged = again(scene, HUT.without(List.of("roof")));

        assertThat(merged.scene().find("roof")).isNull();
        assertThat(merged.scene().joints()).isEmpty();
        assertThat(merged.notes().toString()).contains("\"roof\": deleted", "1 joint deleted: hinge");
    }

    @Test
    void aNewJointFindsABodyThatWasRenamed() throws SceneException {
        Scene scene = Ids.rename(Imports.merged(Scene.empty(), SOURCE, HUT).scene(), "roof", "lid");

        Scene after = again(scene, HUT.with(Joint.of("hinge", JointType.HINGE, "roof")))
                .scene();

        assertThat(after.joints().require("hinge").a()).isEqualTo("lid");
    }
}
