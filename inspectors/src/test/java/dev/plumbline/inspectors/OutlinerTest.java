package dev.plumbline.inspectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.ui.Lists;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OutlinerTest extends PanelTest {
    @BeforeEach
    void openOutliner() {
        open(Panels.OUTLINER::create, Bench.yard(), 200, 560);
    }

    @Test
    void listsByGroupAndSelectsWithClicksAndKeys() {
        eventually(() -> assertThat(texts(".row"))
                .containsSubsequence(
                        "Characters 1",
                        "hero",
                        "east 3",
                        "spawn",
                        "pane",
                        "wall",
                        "cellar unloaded",
                        "vault",
                        "Bodies and markers 6",
                        "floor"));
        click(".row", "wall");
        press(KeyCode.SHIFT).push(KeyCode.DOWN).push(KeyCode.DOWN).release(KeyCode.SHIFT);
        eventually(() -> assertThat(bench.selected()).containsExactly("wall", "vault"));
        press(KeyCode.SHORTCUT);
        click(".row", "hero");
        release(KeyCode.SHORTCUT);
        eventually(() -> assertThat(texts(".row:picked")).containsExactly("hero", "wall", "vault"));
        assertReadable("outliner");
        push(KeyCode.ENTER);
        eventually(() -> assertThat(bench.framed).containsExactly("hero"));
    }

    @Test
    void aSelectedRowJustOutOfViewIsShownWhole() {
        open(Panels.OUTLINER::create, Bench.yard(), 200, 160);
        eventually(() -> assertThat(all(".virtual-flow")).hasSize(1));
        VirtualFlow<?> flow = (VirtualFlow<?>) ask(() -> all(".virtual-flow").get(0));
        int next = ask(() -> flow.getLastVisibleCell().getIndex() + 1);
        fx(() -> Lists.reveal((ListView<?>) flow.getParent(), next));
        fx(() -> assertThat(flow.getVisibleCell(next).getBoundsInParent().getMaxY())
                .isLessThanOrEqualTo(flow.getHeight() + 1));
    }

    @Test
    void eachRowThatIsAddedAtTheEndIsShownWhole() {
        ListView<String> list = ask(ListView::new);
        fx(() -> list.getItems().add("first"));
        open(unused -> list, Bench.yard(), 200, 160);
        eventually(() -> assertThat(all(".virtual-flow")).hasSize(1));
        VirtualFlow<?> flow = (VirtualFlow<?>) ask(() -> all(".virtual-flow").get(0));
        for (int row = 1; row < 12; row++) {
            int added = row;
            fx(() -> {
                list.getItems().add("row");
                Lists.reveal(list, added);
                list.layout();
                assertThat(flow.getVisibleCell(added).getBoundsInParent().getMaxY())
                        .isLessThanOrEqualTo(flow.getHeight() + 1);
            });
        }
    }

    @Test
    void aSelectionFromElsewhereUnfoldsItsGroup() {
        fx(() -> bench.selection().set(Selection.of("east")));
        fx(() -> Panels.focus(panel));
        push(KeyCode.LEFT);
        eventually(() -> assertThat(texts(".row")).doesNotContain("pane"));
        fx(() -> bench.selection().set(Selection.of("pane")));
        eventually(() -> assertThat(texts(".row:picked")).containsExactly("pane"));
    }

    @Test
    void searchesNamesKindsAndLayers() {
        enter("#outliner-search", "CRATE");
        eventually(() -> assertThat(bench.selected()).containsExactly("crate-1", "crate-2"));
        enter("#outliner-search", "sensor");
        eventually(() -> assertThat(texts(".row")).containsExactly("Bodies and markers 1", "zone"));
        enter("#outliner-search", "glass");
        eventually(() -> assertThat(texts(".row")).containsExactly("east 1", "pane"));
        fx(() -> bench.view().startAgain());
        eventually(() -> assertThat(texts(".row")).contains("hero", "pane"));
    }

    @Test
    void renamingKeepsReferencesAndRefusesATakenName() {
        click(".row", "door");
        push(KeyCode.F2);
        enter("wall");
        eventually(() -> assertThat(texts(".problem")).containsExactly("“wall” is already taken."));
        enter("gate");
        eventually(() -> {
            assertThat(bench.steps).containsExactly("Rename door to gate");
            assertThat(bench.scene().joints().require("hinge").a()).isEqualTo("gate");
            assertThat(bench.scene().queries().require("shot").ignore()).containsExactly("gate");
            assertThat(bench.selected()).containsExactly("gate");
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"DELETE", "BACK_SPACE"})
    void deletingSaysWhatElseGoes(KeyCode delete) {
        click(".row", "door");
        push(delete);
        find(".dialog-pane .content", "1 joint will be deleted: hinge.");
        assertThat(bench.steps).isEmpty();
        click(".confirm-delete");
        eventually(() -> assertThat(bench.scene().joints()).isEmpty());
    }

    @Test
    void makesAGroupAndDragsIntoAndOutOfIt() {
        click(".row", "crate-1");
        click("#new-group");
        enter("west");
        eventually(() -> assertThat(bench.body("crate-1").group()).isEqualTo("west"));
        drag(find(".row", "crate-2")).dropTo(find(".row", "west"));
        eventually(() -> assertThat(bench.body("crate-2").group()).isEqualTo("west"));
        drag(find(".row", "crate-1")).dropTo(find(".row", "floor"));
        eventually(() -> assertThat(bench.body("crate-1").group()).isNull());
    }

    @Test
    void aSensorIsDraggedOntoABodyAndShownUnderIt() {
        Vec3 place = ask(() -> bench.body("zone").position());
        drag(find(".row", "zone")).dropTo(find(".row", "pane"));
        eventually(() -> {
            assertThat(texts(".row")).containsSequence("pane 1", "zone", "wall");
            assertThat(bench.body("zone").group()).isEqualTo("east");
            assertThat(bench.body("zone").position()).isEqualTo(place);
        });
        click(".row", "zone", MouseButton.SECONDARY);
        click(".menu-item .label", "Take off the parent");
        eventually(() -> assertThat(bench.steps).containsExactly("Put on pane", "Take off the parent"));
    }

    @Test
    void theMenuStreamsAGroupUnlessAnActionLoadsIt() {
        click(".row", "cellar", MouseButton.SECONDARY);
        click(".menu-item .label", "Streamed");
        find(".problem", "The action at tick 400 loads or unloads “cellar”");
        click(".row", "east", MouseButton.SECONDARY);
        click(".menu-item .label", "Streamed");
        eventually(() -> {
            assertThat(bench.scene().groups().require("east").streamed()).isTrue();
            assertThat(bench.scene().streaming().follow()).isEqualTo("hero");
        });
    }

    @Test
    void hidesLocksAndIsolatesWithoutEditing() {
        click(".row", "east");
        click(".row:picked .lock");
        click(".row:picked .eye");
        eventually(() -> {
            assertThat(texts(".row:dimmed")).containsExactly("east 3", "spawn", "pane", "wall");
            assertThat(bench.view().isLocked("wall", "east")).isTrue();
        });
        click("#show-all");
        click("#isolate");
        eventually(() -> assertThat(texts(".row:dimmed")).contains("floor").doesNotContain("wall"));
        assertThat(bench.steps).isEmpty();
    }
}
