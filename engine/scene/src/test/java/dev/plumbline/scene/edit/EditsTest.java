package dev.plumbline.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.action.ActionKind;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.reference.References;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EditsTest {
    private static Scene everything() throws SceneException {
        Scene scene = SceneFiles.read(Path.of(
                        System.getProperty("plumbline.root"),
                        "engine/scene/src/test/resources/frozen/version-1.scene.json"))
                .scene();
        return scene.withChecks(
                List.of(new Check("stays", Check.Kind.ALWAYS, "touching(door, pane) or hero.speed > 1", 9)));
    }

    private static List<String> ids(Scene scene) {
        return Stream.of(
                        scene.groups(),
                        scene.bodies(),
                        scene.joints(),
                        scene.characters(),
                        scene.queries(),
                        scene.markers(),
                        scene.addedBodies())
                .flatMap(items -> items.stream().map(Item::id))
                .toList();
    }

    @Test
    void renamingAnythingLeavesNoTraceOfTheOldNameAndIsUndoneByRenamingBack() throws SceneException {
        Scene scene = everything();
        for (String id : ids(scene)) {
            Scene renamed = Ids.rename(scene, id, "not \"plain\"");
            assertThat(Validator.check(renamed)).as(id).isEmpty();
            assertThat(ids(renamed)).doesNotContain(id).hasSameSizeAs(ids(scene));
            assertThat(Ids.rename(renamed, "not \"plain\"", id)).isEqualTo(scene);
        }
    }

    @Test
    void deletingAnyTwoThingsLeavesAValidSceneAndNamesAllElseThatWent() throws SceneException {
        Scene scene = everything();
        for (String first : ids(scene)) {
            for (String second : ids(scene)) {
                Deletion deletion = Deletion.of(scene, List.of(first, second));
                assertThat(Validator.check(deletion.scene()))
                        .as(first + ", " + second)
                        .isEmpty();
                List<String> others = new ArrayList<>(ids(scene));
                others.removeAll(ids(deletion.scene()));
                others.removeAll(List.of(first, second));
                assertThat(others)
                        .allSatisfy(id -> assertThat(String.join(" ", deletion.consequences()))
                                .contains(id));
            }
        }
        assertThat(Deletion.of(scene, List.of("door")).consequences())
                .containsExactly("1 joint will be deleted: hinge.", "1 check will be deleted: “stays”.");
    }

    @Test
    void layersActionsAndNamedShapesGoWithoutLeavingAReference() throws SceneException {
        Scene scene = everything();
        for (String layer : List.of("glass", "bullet")) {
            assertThat(SceneFiles.toJson(LayerEdits.delete(scene, layer).scene()))
                    .doesNotContain(layer);
            assertThat(SceneFiles.toJson(LayerEdits.rename(scene, layer, "ice")))
                    .isEqualTo(SceneFiles.toJson(scene).replace(layer, "ice"));
        }
        for (int index = 0; index < scene.actions().size(); index++) {
            assertThat(Validator.check(Deletion.ofAction(scene, index).scene())).isEmpty();
        }
        assertThat(SceneFiles.toJson(NamedShapes.rename(scene, "crate", "chest")))
                .isEqualTo(SceneFiles.toJson(scene).replace("crate", "chest"));
        assertThat(Validator.check(NamedShapes.delete(scene, "crate"))).isEmpty();
        assertThatThrownBy(() -> LayerEdits.delete(scene, "default")).isInstanceOf(Refusal.class);
    }

    @Test
    void everyKindOfActionStartsValidOrSaysWhatItNeeds() throws SceneException {
        for (ActionKind<?> kind : ActionKinds.ALL) {
            Scene added = ActionEdits.add(References.withoutStreaming(everything()), kind, 0, List.of());
            assertThat(Validator.check(added)).isEmpty();
            assertThat(ActionKinds.of(
                            added.actions().get(added.actions().size() - 1).effect()))
                    .isEqualTo(kind);
        }
        assertThatThrownBy(
                        () -> ActionEdits.add(Scene.empty(), ActionKinds.of(new Action.Jump("", null)), 1, List.of()))
                .hasMessageContaining("needs a character");
    }

    @Test
    void everyShapeBecomesEveryOtherOfTheSameHeight() {
        Scene scene = Scene.empty();
        Set<ShapeKind> solids = EnumSet.complementOf(EnumSet.of(ShapeKind.HEIGHT_FIELD));
        for (ShapeKind from : solids) {
            ShapeDef top = ShapeKind.HEIGHT_FIELD.convert(scene, from.convert(scene, new ShapeDef.Box(1, 2, 1)));
            assertThat(Shapes.build(top).bounds().max().y())
                    .as("a height field keeps only the top")
                    .isCloseTo(1, within(1e-3));
            for (ShapeKind to : solids) {
                ShapeDef shape = to.convert(scene, from.convert(scene, new ShapeDef.Box(1, 2, 1)));
                assertThat(ShapeKind.of(shape)).isEqualTo(to);
                assertThat(Validator.check(scene, Body.of("it", shape))).isEmpty();
                assertThat(Shapes.build(scene, shape).bounds().size().y()).isCloseTo(2, within(1e-3));
            }
        }
    }
}
