package dev.plumbline.editor.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Timeline;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.ui.Renaming;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.edit.Deletion;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Live input, breakpoints and the ghost, through renames, deletions, undo and redo. */
class EditsDuringARunTest extends HeadlessTest {
    private static final Action WALK = Action.at(1, new Action.Walk("hero", new Vec3(2, 0, 0)));
    private static final Action DRAG = Action.at(31, Action.Move.to("crate", new Vec3(3, 0.5, 6)));

    @BeforeEach
    void walkAndDrag() {
        editor.open(yard(), true);
        runner.input(WALK.effect());
        runner.seek(30);
        runner.input(DRAG.effect());
        seek(60);
        assertThat(input()).containsExactly(WALK, DRAG);
    }

    private List<Action> input() {
        settled();
        return runner.liveInput().getValue();
    }

    private void delete(String id) {
        editor.edit("Delete " + id, Deletion.of(editor.scene(), List.of(id)).scene());
    }

    private void moveWall() {
        editor.edit(
                "Move",
                editor.scene().with(editor.scene().bodies().require("wall").withPosition(new Vec3(5, 1, 0))));
    }

    private List<String> breakpoints() {
        return runner.debug().breakpoints().get().stream()
                .map(each -> each.condition().toString())
                .toList();
    }

    @Test
    void inputFollowsARenameAndItsUndoAndRedo() {
        Action renamed = WALK.withEffect(WALK.effect().withTarget("ada"));
        Renaming.thing(editor, "hero", "ada");
        assertThat(input()).containsExactly(renamed, DRAG);
        assertThat(settled().characters().get("ada").position().x()).isCloseTo(2, within(0.1));
        editor.session().undo();
        assertThat(input()).containsExactly(WALK, DRAG);
        editor.session().redo();
        assertThat(input()).containsExactly(renamed, DRAG);
    }

    @Test
    void aDeletionTakesOnlyItsOwnInputSaysSoAndIsUndone() {
        Frame before = settled();
        delete("crate");
        assertThat(input()).containsExactly(WALK);
        assertThat(editor.notices().latest().getValue().text()).contains("1 action of live input", "crate", "Undo");
        editor.session().undo();
        assertThat(input()).containsExactly(WALK, DRAG);
        assertThat(settled()).isEqualTo(before);
        editor.session().redo();
        assertThat(input()).containsExactly(WALK);
    }

    @Test
    void aNewThingWithADeletedOnesIdDoesNotInheritItsInput() {
        delete("crate");
        Renaming.thing(editor, "wall", "crate");
        assertThat(input()).containsExactly(WALK);
        editor.session().undo();
        editor.session().undo();
        assertThat(input()).containsExactly(WALK, DRAG);
    }

    @Test
    void inputGivenSinceADeletionSurvivesItsUndo() {
        Action jump = Action.at(61, new Action.Jump("hero", null));
        delete("crate");
        runner.input(jump.effect());
        seek(70);
        editor.session().undo();
        assertThat(input()).containsExactly(WALK, DRAG, jump);
    }

    @Test
    void undoingKeepGivesTheLiveInputBack() {
        Frame before = settled();
        runner.keepLiveInput();
        assertThat(input()).isEmpty();
        assertThat(editor.scene().actions()).containsExactly(WALK, DRAG);
        editor.session().undo();
        assertThat(input()).containsExactly(WALK, DRAG);
        assertThat(settled()).isEqualTo(before);
        editor.session().redo();
        assertThat(input()).isEmpty();
        assertThat(settled()).isEqualTo(before);
        assertThat(runner.debug().comparison().get()).isNull();
    }

    @Test
    void aCancelledPreviewLosesNoInput() {
        editor.preview(Deletion.of(editor.scene(), List.of("crate")).scene());
        assertThat(input()).containsExactly(WALK);
        editor.cancelPreview();
        assertThat(input()).containsExactly(WALK, DRAG);
    }

    @Test
    void breakpointsFollowRenamesAndDeletionsAndTheirUndo() {
        List<String> given = List.of("hero.speed > 1", "crate.speed > 1");
        runner.debug()
                .breakpoints()
                .set(given.stream()
                        .map(text -> new DebugState.Breakpoint(Condition.parse(text), true))
                        .toList());
        Renaming.thing(editor, "hero", "ada");
        delete("crate");
        assertThat(breakpoints()).containsExactly("ada.speed > 1");
        settled();
        assertThat(editor.notices().latest().getValue().text()).contains("1 breakpoint");
        editor.session().undo();
        editor.session().undo();
        assertThat(breakpoints()).isEqualTo(given);
        editor.session().redo();
        editor.session().redo();
        assertThat(breakpoints()).containsExactly("ada.speed > 1");
    }

    @Test
    void noRenameMovesTheGhostsFirstDifference() {
        seek(200);
        moveWall();
        // At 2 m/s, the hero's side meets the wall's face at x = 4.5 after a little more than 2 s.
        int tick = differsAt();
        assertThat(tick).isBetween(120, 135);
        Stream.of("hero", "wall", "floor", "crate", "eye").forEach(id -> {
            Renaming.thing(editor, id, "new-" + id);
            assertThat(differsAt()).as(id).isEqualTo(tick);
        });
        Renaming.layer(editor, "props", "cargo");
        assertThat(differsAt()).isEqualTo(tick);
        assertThat(runner.ghostFrame().getValue().characters()).containsOnlyKeys("new-hero");
        assertThat(runner.ghostScene().characters().has("new-hero")).isTrue();
        for (int i = 0; i < 6; i++) {
            editor.session().undo();
            assertThat(differsAt()).isEqualTo(tick);
        }
        editor.session().undo();
        settled();
        assertThat(runner.debug().comparison().get()).isNull();
    }

    @Test
    void aRenameAloneIsNoDifferenceFromTheEarlierRunOrAnOpenedOne() {
        Renaming.thing(editor, "hero", "ada");
        assertThat(differsAt()).isEqualTo(-1);
        runner.compareWith(new Timeline(editor.scene().withActions(input())), "other");
        Renaming.thing(editor, "ada", "eve");
        assertThat(differsAt()).isEqualTo(-1);
    }
}
