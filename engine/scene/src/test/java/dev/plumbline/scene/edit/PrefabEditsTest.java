package dev.plumbline.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PrefabEditsTest {
    private static final Scene LOOSE = parse("""
            'layers': ['default', 'props'], 'groups': [{'id': 'yard'}],
            'shapes': {'plank': {'type': 'box', 'size': [1, 2, 0.1]}},
            'bodies': [
              {'id': 'post', 'shape': {'type': 'box', 'size': [0.2, 2, 0.2]}, 'position': [10, 1, 0], 'group': 'yard'},
              {'id': 'leaf', 'shape': 'plank', 'type': 'dynamic', 'position': [10.6, 1, 0], 'group': 'yard', 'layer': 'props'},
              {'id': 'knob', 'shape': {'type': 'sphere', 'radius': 0.1}, 'sensor': true, 'parent': 'leaf', 'position': [0.4, 0, 0]},
              {'id': 'ball', 'shape': {'type': 'sphere', 'radius': 0.3}, 'type': 'dynamic', 'position': [12, 1, 0]}],
            'joints': [
              {'id': 'hinge', 'type': 'hinge', 'a': 'leaf', 'b': 'post', 'anchor': [10.1, 1, 0], 'axis': [0, 1, 0]},
              {'id': 'rope', 'type': 'distance', 'a': 'ball', 'b': 'leaf'}],
            'actions': [{'tick': 1, 'do': 'impulse', 'body': 'leaf', 'impulse': [0, 0, 1]}],
            'checks': [{'name': 'rings', 'eventually': 'enter(knob, ball)', 'ticks': 5}]""");

    private static final Scene ONE =
            PrefabEdits.make(LOOSE, List.of("leaf", "post"), "door").scene();
    private static final Scene TWO =
            sound(placed(ONE, "door", new Pose(new Vec3(0, 0, 20), Quat.fromAngles(0, 90, 0))));

    private static Scene parse(String members) {
        try {
            return SceneFiles.parse(
                    ("{'format': 'plumbline-scene', 'version': 1, " + members + "}").replace('\'', '"'), "test");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The scene is valid, and is the same once it has been saved and read. */
    private static Scene sound(Scene scene) {
        assertThat(Validator.check(scene)).isEmpty();
        try {
            String text = SceneFiles.toJson(scene);
            assertThat(SceneFiles.toJson(SceneFiles.parse(text, "saved"))).isEqualTo(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return scene;
    }

    private static Body body(Scene scene, String id) {
        return scene.bodies().require(id);
    }

    private static List<String> ids(List<? extends Item> items) {
        return items.stream().map(Item::id).toList();
    }

    private static void assertAt(Scene scene, String id, double x, double y, double z) {
        assertThat(body(scene, id).position().distanceTo(new Vec3(x, y, z)))
                .as("%s", body(scene, id).position())
                .isLessThan(1e-8);
    }

    @Test
    void makingOneMovesNothingAndReferencesFollow() {
        sound(ONE);
        assertThat(ids(ONE.bodies())).containsExactly("ball", "door/post", "door/leaf", "door/knob");
        for (String id : List.of("post", "leaf", "knob")) {
            assertThat(FieldMerge.differences(body(LOOSE, id), body(ONE, "door/" + id)))
                    .isSubsetOf("id", "parent");
        }
        assertThat(ONE.instances().require("door").position()).isEqualTo(new Vec3(10.5, 0, 0));
        assertThat(ONE.joints().require("door/hinge").anchor()).isEqualTo(new Vec3(10.1, 1, 0));
        assertThat(ONE.own().joints().require("rope").b()).isEqualTo("door/leaf");
        assertThat(ONE.actions().get(0).effect().target()).isEqualTo("door/leaf");
        assertThat(ONE.checks().get(0).condition()).isEqualTo("enter(\"door/knob\", ball)");
        assertThat(body(TWO, "door-2/leaf").group()).isNull();
        assertAt(TWO, "door-2/knob", 0, 1, 19.5);
    }

    @Test
    void whatNoPrefabCanHoldIsRefusedByName() {
        assertThatThrownBy(() -> PrefabEdits.make(LOOSE, List.of("knob"), "x")).hasMessageContaining("rides on “leaf”");
        assertThatThrownBy(() -> PrefabEdits.make(ONE, List.of("door/post"), "x"))
                .hasMessageContaining("part of “door”");
        assertThatThrownBy(() -> PrefabEdits.make(ONE, List.of("ball"), "door")).hasMessageContaining("taken");
        assertThatThrownBy(() -> PrefabContents.edit(ONE, "door", open -> placed(open, "door", Pose.IDENTITY)))
                .hasMessageContaining("would hold itself");
    }

    @Test
    void movingAnInstanceChangesOneLineAndNoOtherPart() {
        Scene moved = EditGate.apply(
                TWO, scene -> Moves.moved(scene, List.of("door-2", "door-2/leaf"), Pose.at(new Vec3(1, 0, 0))));

        List<String> before = SceneFiles.toJson(TWO).lines().toList();
        assertThat(SceneFiles.toJson(moved).lines().filter(line -> !before.contains(line)))
                .singleElement()
                .asString()
                .contains("\"position\": [1, 0, 20]")
                .doesNotContain("overrides");
        assertThat(body(moved, "door/leaf")).isSameAs(body(TWO, "door/leaf"));
        assertAt(moved, "door-2/knob", 1, 1, 19.5);
    }

    @Test
    void aMovedPartIsOverriddenAndCarriesItsChild() {
        Scene moved = sound(EditGate.apply(
                TWO, scene -> Moves.moved(scene, List.of("door-2/leaf"), Pose.at(new Vec3(0, 3, 0)))));

        assertAt(moved, "door-2/knob", 0, 4, 19.5);
        assertThat(moved.instances().require("door-2").overrides()).containsOnlyKeys("leaf");
        assertThat(OverrideEdits.keys(moved, "door-2/leaf")).containsExactly("position");
        assertThat(OverrideEdits.revert(moved, "door-2/leaf", "position")).isEqualTo(TWO);
        assertThat(Moves.moved(moved, List.of("door-2/leaf"), Pose.at(new Vec3(0, -3, 0))))
                .isEqualTo(TWO);

        Scene applied = sound(OverrideEdits.apply(moved, "door-2"));
        assertAt(applied, "door/knob", 11, 4, 0);
        assertAt(applied, "door-2/knob", 0, 4, 19.5);
        assertThat(applied.instances().require("door-2").overrides()).isEmpty();
    }

    @Test
    void anEditInPlaceReachesAllAndKeepsOverrides() {
        Scene scene = TWO.with(TWO.instances().require("door-2").withScale(2));
        scene = scene.with(body(scene, "door/leaf").withFriction(0.1));
        Scene opened = PrefabContents.openAt(scene, "door-2");
        assertThat(PrefabContents.closeAt(scene, "door-2", opened).scene()).isEqualTo(scene);

        Scene edited = Moves.moved(
                opened.with(body(opened, "leaf").withFriction(0.9)), List.of("leaf"), Pose.at(new Vec3(0, 0, -2)));
        Scene closed = sound(PrefabContents.closeAt(scene, "door-2", edited).scene());

        assertAt(closed, "door/knob", 12, 1, 0);
        assertThat(body(closed, "door/leaf").shape()).isEqualTo(new ShapeDef.Named("plank"));
        assertThat(body(closed, "door/leaf").friction()).isEqualTo(0.1);
        assertThat(body(closed, "door-2/leaf").friction()).isEqualTo(0.9);
    }

    @Test
    void renamingAndDeletingInAPrefabReachThroughNesting() {
        Scene nested = PrefabEdits.make(TWO, List.of("door"), "house").scene();
        nested = sound(nested.with(body(nested, "house/door/leaf").withFriction(0.1)));

        Scene renamed = sound(PrefabContents.edit(nested, "door", open -> Ids.rename(open, "leaf", "wing"))
                .scene());
        assertThat(body(renamed, "house/door/wing").friction()).isEqualTo(0.1);
        assertThat(renamed.actions().get(0).effect().target()).isEqualTo("house/door/wing");

        Deletion deleted = PrefabContents.edit(
                nested, "door", open -> Deletion.of(open, List.of("leaf")).scene());
        assertThat(ids(sound(deleted.scene()).bodies())).containsExactly("ball", "door-2/post", "house/door/post");
        assertThat(String.join(" ", deleted.consequences())).contains("override", "rope", "tick 1", "rings");

        Deletion gone = PrefabEdits.delete(nested, "door");
        assertThat(ids(sound(gone.scene()).bodies())).containsExactly("ball");
        assertThat(gone.consequences()).anyMatch(text -> text.contains("house"));
    }

    @Test
    void unlinkingChangesNoPartAndFreesOneLevel() {
        Scene nested = PrefabEdits.make(TWO, List.of("door", "door-2"), "house").scene();
        nested = Moves.moved(nested, List.of("house"), Pose.turning(Vec3.X, Quat.fromAngles(10, 20, 30)));
        nested = nested.with(body(nested, "house/door/leaf").withMass(3.0));

        Scene unlinked =
                sound(PrefabEdits.unlink(nested, List.of("house/door/post")).scene());

        assertThat(ids(unlinked.instances())).containsExactly("house/door", "house/door-2");
        assertThat(unlinked.flattened()).isEqualTo(nested.flattened());
        assertThat(sound(placed(unlinked, "house", Pose.IDENTITY)).instances().has("house-2"))
                .isTrue();
    }

    @Test
    void duplicatesAndPastesStayLinked() {
        Scene doubled = sound(Copies.duplicated(ONE, List.of("door", "ball")).scene());
        assertThat(doubled.instances().require("door-2").prefab()).isEqualTo("door");
        assertThat(doubled.joints().require("rope-2").b()).isEqualTo("door-2/leaf");
        assertThat(doubled.bodies()).hasSize(8);

        Scene clip = sound(Copies.extracted(ONE, List.of("door")));
        assertThat(sound(Copies.pasted(ONE, clip).scene()).prefabs()).containsOnlyKeys("door");
        Scene other =
                sound(Copies.pasted(parse("'prefabs': {'door': {}}"), clip).scene());
        assertThat(other.instances().require("door").prefab()).isEqualTo("door-2");
        assertThat(body(other, "door/leaf").layer()).isEqualTo("props");
    }

    @Test
    void namesOfTheSceneAreFollowedIntoPrefabs() {
        Scene scene = NamedShapes.rename(
                LayerEdits.rename(Ids.rename(TWO, "yard", "court"), "props", "things"), "plank", "board");
        scene = sound(PrefabEdits.rename(Ids.rename(scene, "door", "front"), "door", "gate"));

        assertThat(ids(scene.instances())).containsExactly("front", "door-2");
        assertThat(scene.instances()).allMatch(instance -> instance.overrides().isEmpty());
        assertThat(body(scene, "front/leaf").group()).isEqualTo("court");
        assertThat(scene.joints().require("rope").b()).isEqualTo("front/leaf");
        assertThat(ids(sound(Deletion.of(scene, List.of("court")).scene()).bodies()))
                .containsExactly("ball", "door-2/post", "door-2/leaf", "door-2/knob");
        assertThat(sound(GroupEdits.dissolve(scene, "court").scene()).instances())
                .hasSize(2);
    }

    @Test
    void deletingAPartSaysThatItUnlinks() {
        Deletion deletion = Deletion.of(TWO, List.of("door-2/post"));

        assertThat(ids(sound(deletion.scene()).own().bodies())).containsExactly("ball", "door-2/leaf", "door-2/knob");
        assertThat(deletion.consequences()).anyMatch(text -> text.contains("unlinked") && text.contains("door-2"));
    }

    @Test
    void replacingKeepsWhatFits() {
        Scene scene = ONE.withPrefab(
                "flap",
                ONE.prefabs()
                        .get("door")
                        .withJoints(Items.empty())
                        .withBodies(ONE.prefabs().get("door").bodies().without(List.of("post", "knob"))));
        scene = scene.with(body(scene, "door/leaf").withFriction(0.1));
        scene = scene.with(body(scene, "door/post").withFriction(0.2));

        Deletion replaced = PrefabEdits.replace(scene, List.of("door"), "flap");

        assertThat(sound(replaced.scene()).instances().require("door").overrides())
                .containsOnlyKeys("leaf");
        assertThat(replaced.scene().actions()).hasSize(1);
        assertThat(String.join(" ", replaced.consequences())).contains("door/post", "rings");
    }

    @Test
    void aLibraryIsTakenAndUpdatedAroundChangesByHand() {
        Scene library = PrefabEdits.make(TWO, List.of("door-2"), "house").scene();
        ImportedFile source = new ImportedFile("lib.scene.json", PrefabImports.SCENE_FORMAT, Map.of(), List.of());
        Scene scene = PrefabImports.take(parse("'prefabs': {'door': {}}"), source, library, List.of("house"))
                .scene();
        scene = sound(placed(scene, "house", Pose.IDENTITY));
        assertThat(scene.prefabs()).containsOnlyKeys("door", "door-2", "house");
        assertThat(PrefabImports.update(scene, scene.imports().get(0), library, false)
                        .scene())
                .isEqualTo(scene);

        scene = PrefabContents.edit(
                        scene,
                        "door-2",
                        open -> open.with(body(open, "leaf").withFriction(0.1).withCcd(true)))
                .scene();
        scene = PrefabEdits.rename(scene, "door-2", "gate");
        library = PrefabContents.edit(
                        library,
                        "door",
                        open -> open.with(body(open, "leaf").withFriction(0.9).withRestitution(0.5)))
                .scene();
        PrefabImports.Result result =
                PrefabImports.update(scene, scene.imports().get(0), library, false);

        Body leaf = body(sound(result.scene()), "house/door-2/leaf");
        assertThat(List.of(leaf.friction(), leaf.restitution(), leaf.ccd())).containsExactly(0.1, 0.5, true);
        assertThat(result.changes()).containsExactly("gate (1 instance): leaf changed its restitution.");
        assertThat(result.notes()).singleElement().asString().contains("gate/leaf", "friction");
        Scene resolved = sound(result.resolutions().get(result.notes().get(0)).apply(result.scene()));
        assertThat(body(resolved, "house/door-2/leaf").friction()).isEqualTo(0.9);
        assertThat(PrefabImports.update(resolved, resolved.imports().get(0), library, false)
                        .notes())
                .isEmpty();
    }

    @Test
    void importingAgainReachesEveryInstanceOfWhatWasImported() {
        Scene file = Scene.empty().with(Body.of("rock", new ShapeDef.Sphere(1)));
        Scene scene = ImportMerge.merge(Scene.empty(), new ImportedFile("rock.obj", "obj", Map.of(), List.of()), file)
                .scene();
        scene = PrefabEdits.make(scene, List.of("rock"), "boulder").scene();
        for (int i = 1; i <= 2; i++) {
            scene = placed(scene, "boulder", Pose.at(new Vec3(5 * i, 0, 0)));
        }
        scene = Deletion.of(scene, List.of("boulder")).scene();
        scene = scene.with(scene.instances().require("boulder-2").withScale(2));
        scene = scene.with(body(scene, "boulder-2/rock").withFriction(0.1));

        ImportMerge.Result again =
                ImportMerge.merge(scene, scene.imports().get(0), file.with(Body.of("rock", new ShapeDef.Sphere(3))));

        assertThat(sound(again.scene()).instances()).isEqualTo(scene.instances());
        assertThat(again.scene().bodies().stream().map(Body::shape))
                .containsExactly(new ShapeDef.Sphere(6), new ShapeDef.Sphere(3));
        assertAt(again.scene(), "boulder-3/rock", 10, 0, 0);
        assertThat(again.notes()).isEmpty();
    }

    private static Scene placed(Scene scene, String prefab, Pose pose) {
        return scene.with(Instance.of(new IdAllocator(scene).freshInstance(prefab), prefab)
                .withPosition(pose.position())
                .withRotation(Poses.rotation(pose.rotation())));
    }
}
