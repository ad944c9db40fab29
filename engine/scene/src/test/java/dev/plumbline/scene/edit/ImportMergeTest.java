package dev.plumbline.scene.edit;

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
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.format.Loss;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class ImportMergeTest {
    private static final ImportedFile SOURCE = new ImportedFile("art/hut.obj", "obj", Map.of("scale", "2"), List.of());
    private static final Scene HUT =
            Scene.empty().with(box("wall", 1, 1)).with(box("roof", 1, 2)).with(box("step", 1, 3));

    private static Body box(String id, double size, double x) {
        return Body.of(id, new ShapeDef.Box(size, size, size)).withPosition(new Vec3(x, 0, 0));
    }

    /** By way of a saved file, as between two days' work. */
    private static ImportMerge.Result again(Scene scene, Scene file) throws SceneException {
        Scene reopened = SceneFiles.parse(SceneFiles.toJson(scene), "saved");
        ImportMerge.Result result =
                ImportMerge.merge(reopened, reopened.imports().get(0), file);
        assertThat(Validator.check(result.scene())).isEmpty();
        return result;
    }

    private static Scene imported(Scene file) {
        return ImportMerge.merge(Scene.empty(), SOURCE, file).scene();
    }

    private static Scene with(Scene scene, String id, UnaryOperator<Body> change) {
        return scene.with(change.apply(scene.bodies().require(id)));
    }

    private static Scene takeAll(ImportMerge.Result result) {
        Scene scene = result.scene();
        for (UnaryOperator<Scene> resolution : result.resolutions().values()) {
            scene = EditGate.apply(scene, resolution);
        }
        return scene;
    }

    @Test
    void aShapeChangedByHandSurvivesAnUnchangedFile() throws SceneException {
        Scene scene = imported(HUT);
        scene = scene.with(scene.bodies().require("wall").withShape(new ShapeDef.Sphere(2)));
        assertThat(again(scene, HUT).scene().bodies()).isEqualTo(scene.bodies());
    }

    @Test
    void importingAnUnchangedFileAgainChangesNothing() throws SceneException {
        Scene scene = ImportMerge.merge(Scene.empty().with(box("wall", 9, 9)), SOURCE, HUT)
                .scene();

        assertThat(scene.bodies()).extracting(Body::id).containsExactly("wall", "wall-2", "roof", "step");
        assertThat(again(scene, HUT).scene()).isEqualTo(scene);
    }

    @Test
    void newArtKeepsNamesLayersGroupsMovesAndDeletions() throws SceneException {
        Scene scene = imported(HUT);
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
    void aConflictKeepsTheHandsVersionAndIsListedUntilTheFilesIsTaken() throws SceneException {
        Scene scene = with(imported(HUT), "wall", wall -> wall.withShape(new ShapeDef.Sphere(2)));
        Scene file = HUT.with(box("wall", 2, 1).withFriction(0.1));

        ImportMerge.Result result = again(again(scene, file).scene(), file);

        assertThat(result.scene().bodies().require("wall"))
                .isEqualTo(scene.bodies().require("wall").withFriction(0.1));
        assertThat(result.notes().toString()).isEqualTo("[rough: \"wall\": kept its shape, unlike the file's]");
        assertThat(takeAll(result).bodies()).isEqualTo(file.bodies());
        ImportMerge.Result later = again(takeAll(result), HUT);
        assertThat(later.scene().bodies()).isEqualTo(HUT.bodies());
        assertThat(later.notes()).isEmpty();
    }

    /** Each side picks one of three values for each key, so the right answer is known key by key. */
    @Test
    void everyKeyIsMergedByItself() throws SceneException {
        Map<String, BiFunction<Body, Integer, Body>> keys = new TreeMap<>(Map.of(
                "shape", (body, n) -> body.withShape(new ShapeDef.Box(1, 1, 1 + n)),
                "position", (body, n) -> body.withPosition(new Vec3(1, n, 0)),
                "rotation", (body, n) -> body.withRotation(Rotation.ofAngles(0, 10 * n, 0)),
                "friction", (body, n) -> body.withFriction(0.1 * n),
                "type", (body, n) -> body.withType(BodyType.values()[n]),
                "mass", (body, n) -> body.withMass(n == 0 ? null : (Double) (double) n)));
        Random random = new Random(5);
        for (int round = 0; round < 200; round++) {
            Body base = box("wall", 1, 1);
            Body ours = base;
            Body theirs = base;
            Body expected = base;
            List<String> conflicts = new ArrayList<>();
            for (var key : keys.entrySet()) {
                int hand = random.nextInt(3);
                int file = random.nextInt(3);
                base = key.getValue().apply(base, 0);
                ours = key.getValue().apply(ours, hand);
                theirs = key.getValue().apply(theirs, file);
                expected = key.getValue().apply(expected, hand == 0 ? file : hand);
                if (hand != 0 && file != 0 && hand != file) {
                    conflicts.add(key.getKey());
                }
            }

            ImportMerge.Result result = again(imported(HUT.with(base)).with(ours), HUT.with(theirs));

            assertThat(result.scene().bodies()).isEqualTo(HUT.with(expected).bodies());
            assertThat(keys.keySet().stream().filter(result.notes().toString()::contains))
                    .containsExactlyElementsOf(conflicts);
        }
    }

    @Test
    void pathsAndJointsChangeInThePlaceThatTheWholeImportWasMovedTo() throws SceneException {
        Function<Double, Scene> file = height -> with(
                        with(HUT, "roof", roof -> roof.withType(BodyType.DYNAMIC)),
                        "step",
                        step -> PathEdits.started(step, new Vec3(0, height, 0)))
                .with(Joint.of("hinge", JointType.HINGE, "roof").withAnchor(new Vec3(2, height, 0)));
        Scene scene = imported(file.apply(1.0));
        Pose third = new Pose(new Vec3(1 / 3.0, 0, 0), Quat.aboutAxis(Vec3.Y, 100 / 3.0));
        for (int i = 0; i < 3; i++) {
            scene = Moves.moved(scene, List.of("wall", "roof", "step"), third);
        }
        Vec3 anchor = scene.joints().require("hinge").anchor();

        ImportMerge.Result result = again(scene, file.apply(3.0));

        assertThat(result.notes()).isEmpty();
        assertThat(result.scene().joints().require("hinge").anchor().distanceTo(anchor.with(1, 3)))
                .isLessThan(1e-5);
        Body step = result.scene().bodies().require("step");
        assertThat(step.path()
                        .keys()
                        .get(1)
                        .position()
                        .distanceTo(step.position().with(1, 3)))
                .isLessThan(1e-5);
    }

    @Test
    void whatTheFileNoLongerHasGoesUnlessTheUserChangedOrUsesIt() throws SceneException {
        Scene file = HUT.with(box("door", 1, 4).withType(BodyType.DYNAMIC))
                .with(box("lid", 1, 5).withType(BodyType.DYNAMIC))
                .with(Joint.of("latch", JointType.HINGE, "lid"));
        Scene scene = with(imported(file), "roof", roof -> roof.withFriction(0));
        scene = Ids.rename(scene, "step", "stair").with(Joint.of("mine", JointType.HINGE, "door"));

        ImportMerge.Result result = again(scene, Scene.empty().with(box("wall", 1, 1)));

        assertThat(result.scene().bodies()).extracting(Body::id).containsExactly("wall", "roof", "stair", "door");
        assertThat(result.scene().joints()).extracting(Joint::id).containsExactly("mine");
        assertThat(result.notes())
                .extracting(note -> note.id() + " " + note.text().replaceAll(",.*since", ":"))
                .containsExactly(
                        "lid deleted: the file no longer has it",
                        "latch deleted: the file no longer has it",
                        "roof kept: you changed it",
                        "stair kept: you changed it",
                        "door kept: the scene refers to it");
        assertThat(takeAll(result).bodies()).extracting(Body::id).containsExactly("wall");
    }

    @Test
    void aDeletedThingStaysDeletedAndWhatNeedsItIsLeftOut() throws SceneException {
        Scene scene = Deletion.of(imported(HUT), List.of("roof")).scene();
        Scene file = with(HUT, "roof", roof -> roof.withType(BodyType.DYNAMIC))
                .with(Joint.of("hinge", JointType.HINGE, "roof"));

        ImportMerge.Result result = again(scene, file);

        assertThat(result.scene().bodies()).isEqualTo(scene.bodies());
        assertThat(result.scene().joints()).isEmpty();
        assertThat(result.notes().toString()).contains("roof changed in the file, and stays deleted", "left out");
        // The joint that was left out has no claim to its id.
        Marker mine = Marker.of("hinge");
        assertThat(again(result.scene().with(mine), HUT).scene().markers()).containsExactly(mine);
    }

    @Test
    void aValueThatTheSceneCannotTakeIsListedAndArrivesOnceItCan() throws SceneException {
        ShapeDef mesh = new ShapeDef.Mesh(new double[] {0, 0, 0, 1, 0, 0, 0, 0, 1}, new int[] {0, 2, 1});
        Scene scene = with(imported(HUT), "roof", roof -> roof.withType(BodyType.DYNAMIC));
        Scene file =
                with(HUT, "roof", roof -> roof.withShape(mesh).withFriction(0)).with(box("step", 5, 3));

        ImportMerge.Result result = again(scene, file);

        assertThat(result.scene().bodies())
                .isEqualTo(with(scene, "roof", roof -> roof.withFriction(0))
                        .with(box("step", 5, 3))
                        .bodies());
        assertThat(result.notes().toString()).contains("\"roof\": the file's shape: ", "mesh");
        Scene fixed = with(result.scene(), "roof", roof -> roof.withType(BodyType.STATIC));
        assertThat(again(fixed, file).scene().bodies()).isEqualTo(file.bodies());
    }

    @Test
    void aRenamedOrDissolvedGroupAndARenamedLayerDoNotComeBack() throws SceneException {
        Scene file = GroupEdits.create(GroupEdits.create(HUT, "hut", List.of("wall")), "yard", List.of("step"));
        file = LayerEdits.assign(LayerEdits.add(file, "stone"), List.of("wall"), "stone");
        Scene scene = GroupEdits.dissolve(Ids.rename(imported(file), "hut", "house"), "yard")
                .scene();
        scene = LayerEdits.rename(scene, "stone", "rock");

        ImportMerge.Result result = again(
                scene,
                file.with(box("door", 1, 4).withGroup("hut"))
                        .with(box("gate", 1, 5).withGroup("yard")));

        assertThat(result.notes()).isEmpty();
        assertThat(result.scene().layerNames()).containsExactly("default", "rock");
        assertThat(result.scene().groups()).extracting(ColliderGroup::id).containsExactly("house");
        assertThat(result.scene().bodies()).extracting(Body::group).containsExactly("house", null, null, "house", null);
    }

    @Test
    void aNameThatBecomesAnotherKindOfThingIsANewThing() throws SceneException {
        Scene file =
                HUT.without(List.of("wall", "step")).with(Marker.of("wall")).with(Marker.of("step"));
        Scene scene = with(imported(HUT), "wall", wall -> wall.withFriction(0));

        Scene after = again(again(scene, file).scene(), file).scene();

        assertThat(after.bodies()).extracting(Body::id).containsExactly("wall", "roof");
        assertThat(after.markers()).extracting(Marker::id).containsExactly("wall-2", "step");
    }

    @Test
    void aSceneOpenedFromTheFileKeepsItsNamedShapesAndEditsOfThem() throws SceneException {
        Scene file = HUT.withShapes(Map.of("brick", new ShapeDef.Box(1, 1, 1)))
                .with(Body.of("brick", new ShapeDef.Named("brick")));
        Scene scene = file.withImports(imported(file).imports());
        assertThat(again(scene, file).scene()).isEqualTo(scene);

        scene = scene.withShapes(Map.of("brick", new ShapeDef.Sphere(1)));
        ImportMerge.Result result = again(scene, file.withShapes(Map.of("brick", new ShapeDef.Box(2, 2, 2))));

        assertThat(result.scene()).isEqualTo(scene);
        assertThat(result.notes()).hasSize(1);
    }

    @Test
    void aRecordWithPosesAloneLosesNoChangeAndListsWhatItCannotTell() throws SceneException {
        Scene scene = SceneFiles.parse("""
                {"format": "plumbline-scene", "version": 1,
                 "bodies": [
                   {"id": "north", "shape": {"type": "sphere", "radius": 2}, "position": [1, 5, 0], "friction": 0},
                   {"id": "roof", "shape": {"type": "box", "size": [1, 1, 1]}, "position": [2, 5, 0]},
                   {"id": "shed", "shape": {"type": "box", "size": [1, 1, 1]}, "position": [9, 5, 0]}],
                 "imports": [{"file": "hut.obj", "format": "obj", "parts": [
                   {"name": "wall", "id": "north", "position": [1, 0, 0]}, {"name": "roof", "position": [2, 0, 0]},
                   {"name": "step", "id": "", "position": [3, 0, 0]}, {"name": "shed", "position": [9, 0, 0]}]}]}
                """, "old");
        Scene file = HUT.with(box("roof", 1, 4).withRestitution(1));

        ImportMerge.Result result = again(scene, file);

        assertThat(result.scene().bodies())
                .isEqualTo(with(scene, "roof", roof -> roof.withPosition(new Vec3(4, 5, 0)))
                        .bodies());
        assertThat(result.notes().toString())
                .contains("\"north\": kept its shape,", "\"roof\": kept its restitution,", "\"shed\": kept");
        // From then on the roof, whose shape was the file's, follows the file.
        ImportMerge.Result later =
                again(result.scene(), file.with(box("roof", 3, 4).withRestitution(1)));
        assertThat(later.scene().bodies())
                .extracting(Body::shape)
                .containsExactly(new ShapeDef.Sphere(2), new ShapeDef.Box(3, 3, 3), new ShapeDef.Box(1, 1, 1));
        assertThat(later.notes()).extracting(Loss::id).containsExactly("north", "shed");
    }

    /** The digest is that of the shape's saved text without spaces, worked out in Python. Stored scenes depend on it. */
    @Test
    void aStoredBaselineStillMatchesItsShape() throws SceneException {
        Scene scene = SceneFiles.parse("""
                {"format": "plumbline-scene", "version": 1,
                 "bodies": [{"id": "wall", "shape": {"type": "mesh", "vertices": [[0, 0, 0], [1.5, 0, 0], [0, 0, 1]],
                             "triangles": [[0, 2, 1]]}}],
                 "imports": [{"file": "hut.obj", "format": "obj", "parts": [
                   {"name": "wall", "body": {"id": "wall", "shape": "3fc9f4a15ee3bd68"}}]}]}
                """, "stored");
        Scene file = Scene.empty().with(box("wall", 2, 0));

        assertThat(again(scene, file).scene().bodies()).isEqualTo(file.bodies());
    }

    @Test
    void aNewJointFindsABodyThatWasRenamed() throws SceneException {
        Scene scene = Ids.rename(with(imported(HUT), "roof", roof -> roof.withType(BodyType.DYNAMIC)), "roof", "lid");

        Scene after = again(scene, HUT.with(Joint.of("hinge", JointType.HINGE, "roof")))
                .scene();

        assertThat(after.joints().require("hinge").a()).isEqualTo("lid");
    }
}
