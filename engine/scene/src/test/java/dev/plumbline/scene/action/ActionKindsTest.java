package dev.plumbline.scene.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.edit.ActionEdits;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.reference.References;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the compiler cannot ask of a new kind of action. */
class ActionKindsTest {
    private static final Scene SCENE = Scene.empty()
            .with(ColliderGroup.of("room"))
            .with(Body.of("crate", new ShapeDef.Box(1, 1, 1)).withType(BodyType.DYNAMIC))
            .with(Body.of("lift", new ShapeDef.Box(1, 1, 1))
                    .withType(BodyType.KINEMATIC)
                    .withPath(MotionPath.of(List.of(new MotionPath.Key(0, new Vec3(0, 9, 0), null)))))
            .with(Joint.of("pin", JointType.HINGE, "crate"))
            .with(SceneCharacter.of("hero").withPosition(new Vec3(9, 0, 0)));

    static List<ActionKind<?>> kinds() {
        return ActionKinds.ALL;
    }

    @Test
    void everyRecordOfActionIsInTheTable() {
        assertThat(ActionKinds.ALL.stream().<Class<?>>map(kind -> kind.table().type()))
                .as("ActionKinds.ALL")
                .containsExactlyInAnyOrder(Action.Effect.class.getPermittedSubclasses());
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void everyComponentOfTheRecordIsAField(ActionKind<?> kind) {
        List<String> components = Arrays.stream(kind.table().type().getRecordComponents())
                .skip(kind.hasTarget() ? 1 : 0)
                .map(RecordComponent::getName)
                .filter(name -> !name.equals("cleared"))
                .flatMap(name -> name.equals("others") ? BodyFields.SET_BY_OVERRIDE.stream() : Stream.of(name))
                .toList();
        assertThat(kind.details().stream().map(Field::key))
                .as("the fields of %s in ActionKinds", kind)
                .containsExactlyInAnyOrderElementsOf(components);
    }

    /** The reader takes a value in before it knows the action's kind. */
    @Test
    void aKeyHoldsOneKindOfValueInAllActions() {
        ActionKinds.ALL.stream()
                .<Field<?, ?>>flatMap(kind -> kind.table().fields().stream())
                .filter(field -> !(field.key().equals("body") && field.type().kind() == ValueType.Kind.OBJECT))
                .collect(Collectors.groupingBy(
                        Field::key, Collectors.mapping(field -> field.type().kind(), Collectors.toSet())))
                .forEach((key, held) -> assertThat(held).as(key).hasSize(1));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aNewActionIsSavedRenamedRunAndDeleted(ActionKind<?> kind) throws IOException {
        Scene scene = ActionEdits.add(SCENE, kind, 1, List.of());
        String target = scene.actions().get(0).effect().target();
        assertThat(SceneFiles.parse(SceneFiles.toJson(scene), "test")).isEqualTo(scene);
        assertThat(References.renamed(scene, id -> id + "2")
                        .actions()
                        .get(0)
                        .effect()
                        .target())
                .isEqualTo(kind.hasTarget() ? target + "2" : "");
        assertThat(References.without(scene, List.of(target)).rest().actions()).hasSize(kind.hasTarget() ? 0 : 1);
        Simulation simulation = Simulation.of(scene);
        simulation.step();
        // Only a recording knows a state, so a made-up one is refused.
        assertThat(simulation.frame().warnings()).hasSize(kind.isOnlyRecorded() ? 1 : 0);
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void theManualListsIt(ActionKind<?> kind) throws IOException {
        Path manual = Path.of(System.getProperty("plumbline.root"), "docs/scene-format.md");
        assertThat(Files.readAllLines(manual))
                .as("a row for %s with its keys, in docs/scene-format.md", kind)
                .anyMatch(line -> line.matches("\\|[^|]*`" + kind.word() + "`.*")
                        && kind.table().keys().stream().allMatch(key -> line.contains("`" + key + "`")));
    }

    @Test
    void aWrongValueIsNotAlsoReportedAsMissing() {
        Scene scene = SCENE.withActions(
                List.of(Action.at(1, new Action.Change("crate", BodyType.KINEMATIC, null, null, null, null))));
        assertThatThrownBy(() -> SceneFiles.parse(SceneFiles.toJson(scene).replace("kinematic", "wobbly"), "test"))
                .hasMessageContaining("wobbly")
                .hasMessageNotContaining("needs one of");
    }

    @Test
    void theWordsGiveEveryValue() {
        Action.Effect turn = Action.Move.to("a", Vec3.Y).withTeleport(true).withRotation(Rotation.ofAngles(0, 90, 0));
        assertThat(ActionWords.figures(turn)).isEqualTo("teleport to 0.00, 1.00, 0.00 m rotation 0.00, 90.00, 0.00°");
        assertThat(ActionWords.figures(new Action.Jump("a", 2.5))).isEqualTo("jump at 2.5 m/s");
        assertThat(ActionWords.figures(new Action.Change("a", BodyType.STATIC, null, null, "ice", null)))
                .isEqualTo("set type static layer ice");
    }
}
