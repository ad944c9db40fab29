package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.MacKeys;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class HelpTest extends WindowTest {
    private void search(String text) {
        shortcut(KeyCode.P);
        eventually(() -> assertThat(all("#palette-search")).hasSize(1));
        fx(() -> ((TextField) all("#palette-search").get(0)).setText(text));
    }

    @Test
    void thePaletteGoesToAThingAndRunsOnlyCommandsThatAreEnabled() {
        openYard();
        search("duplic");
        push(KeyCode.ENTER);
        eventually(() -> assertThat(words("#palette-list")).contains("Duplicate Edit Ctrl+D"));
        push(KeyCode.ESCAPE);
        expectSteps();

        shortcut(KeyCode.P);
        eventually(() -> assertThat(all("#palette-search")).hasSize(1));
        write("pillar", 0).push(KeyCode.ENTER);
        expectSelected("pillar");
        // Its letters are also the keys of tools and of Lock.
        eventually(() -> assertThat(editor.view().locked().get()).isEmpty());

        search("fit arrange");
        push(KeyCode.DOWN).push(KeyCode.ENTER);
        expectSteps("Fit a sphere to pillar");
    }

    @Test
    void theSheetListsEveryBoundKeyAndNoKeyIsBoundTwice() {
        openYard();
        push(KeyCode.F1);
        eventually(() -> {
            String sheet = words("#shortcuts");
            List<Command> bound = window.commands().all().stream()
                    .filter(command -> !command.keys().isEmpty())
                    .toList();
            assertThat(bound).allSatisfy(command -> assertThat(sheet).contains(command.title()));
            assertThat(bound.stream().flatMap(command -> command.keys().stream()))
                    .doesNotHaveDuplicates();
            assertThat(sheet).contains("Ctrl+Y or Ctrl+Shift+Z Redo", "Alt + left drag Orbit");
        });
        fx(() -> ((TextField) all("#shortcut-search").get(0)).setText("floor"));
        eventually(() -> assertThat(words("#shortcuts .shortcut")).isEqualTo("End Drop to the floor"));
    }

    /** Cmd+Q is not among them, since it quits here too. */
    @Test
    void noCommandHasKeysThatMacOsKeeps() {
        openYard();
        List<KeyCombination> kept = Stream.concat(
                        Stream.of("F11"),
                        Stream.of(
                                        "Space Alt+Space Tab H Alt+H M Alt+M Alt+D Alt+Esc Alt+8 Shift+Q Shift+3 Shift+4 Shift+5 Shift+6"
                                                .split(" "))
                                .map(keys -> "Shortcut+" + keys))
                .map(KeyCombination::valueOf)
                .toList();

        assertThat(ask(() -> window.commands().all()).stream().flatMap(command -> MacKeys.of(command.keys()).stream()))
                .contains(KeyCombination.valueOf("Shortcut+Alt+3"))
                .doesNotContainAnyElementsOf(kept)
                .doesNotHaveDuplicates();
    }

    @Test
    void altGrInATextFieldRunsNoCommand() {
        openYard();
        select("pillar");
        List<String> ran = new CopyOnWriteArrayList<>();
        fx(() -> window.commands().afterEach(command -> ran.add(command.title())));
        fx(() -> all("#outliner-search").get(0).requestFocus());
        push(KeyCode.CONTROL, KeyCode.ALT, KeyCode.F);
        shortcut(KeyCode.D);
        eventually(() -> assertThat(ran).containsExactly("Duplicate"));
    }

    @Test
    void theStartScreenLeadsToTheManualAndToASample() {
        start(true);
        fx(window::showStartScreen);
        eventually(() -> assertThat(words("#start-screen")).contains("New", "Open", "Import", "Recent", "Space plays"));
        clickText("Read the manual");
        eventually(() -> assertThat(all("#manual-search")).hasSize(1));
        fx(() -> ((TextField) all("#manual-search").get(0)).setText("witnesses"));
        clickText("Witnesses");
        eventually(() -> {
            Node heading = all("#manual .h2 > .words").stream()
                    .filter(node -> ((Text) node).getText().equals("Witnesses"))
                    .findFirst()
                    .orElseThrow(AssertionError::new);
            assertThat(heading.localToScene(0, 0).getY()).isBetween(0.0, 80.0);
        });
        WeakReference<Node> page =
                new WeakReference<>(ask(() -> all("#manual-page").get(0)));
        fx(() -> all("#manual").get(0).getScene().getWindow().hide());
        clickText("Gaps");
        eventually(() -> assertThat(editor.scene().name()).isEqualTo("Gaps"));
        eventually(() -> assertThat(all("#start-screen")).isEmpty());
        eventually(() -> {
            System.gc();
            assertThat(page.refersTo(null))
                    .as("the closed manual's page is gone")
                    .isTrue();
        });
        menu("Help", "About Plumbline");
        expectDialog("Plumbline", "Java " + System.getProperty("java.version"));
    }
}
