package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;

/** A window test that works the panels by the ids and the words of their controls. */
abstract class PanelsTest extends WindowTest {
    /** The words of each row of a list, from the top down. */
    static List<String> rows(String list) {
        return nodes(list + " .row").stream().map(PanelsTest::text).toList();
    }

    private static List<Node> nodes(String selector) {
        Window.getWindows().forEach(each -> {
            each.getScene().getRoot().applyCss();
            each.getScene().getRoot().layout();
        });
        return all(selector).stream()
                .sorted(Comparator.comparingDouble(
                        node -> node.localToScene(0, 0).getY()))
                .toList();
    }

    private static String text(Node node) {
        if (node instanceof Labeled labeled) {
            return Objects.requireNonNullElse(labeled.getText(), "");
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .filter(Node::isVisible)
                        .map(PanelsTest::text)
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" "))
                : "";
    }

    /** Clicks the topmost match that has these words, once there is one. */
    void click(String selector, String words) {
        // A dock that is unfolding moves its controls, so the pointer follows until it has caught up.
        Point2D pointer = null;
        Point2D target = locate(selector, words);
        for (int i = 0; i < 5 && !target.equals(pointer); i++) {
            pointer = target;
            pointAt(pointer);
            target = locate(selector, words);
        }
        press(MouseButton.PRIMARY).release(MouseButton.PRIMARY);
    }

    private Point2D locate(String selector, String words) {
        AtomicReference<Point2D> at = new AtomicReference<>();
        eventually(() -> {
            stage.getScene().getRoot().layout();
            Node found = nodes(selector).stream()
                    .filter(node -> text(node).contains(words)
                            && !node.isDisabled()
                            && node.getLayoutBounds().getWidth() > 0)
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("no " + selector + " says " + words + " in "
                            + nodes(selector).stream().map(PanelsTest::text).toList()));
            at.set(found.localToScreen(
                    Math.min(40, found.getLayoutBounds().getCenterX()),
                    found.getLayoutBounds().getCenterY()));
        });
        return at.get();
    }

    void click(String selector) {
        click(selector, "");
    }

    /** The lower dock unfolds over several frames as a run opens, which can move a tab from under the first click. */
    void tab(String title) {
        AtomicBoolean chosen = new AtomicBoolean();
        for (int i = 0; i < 3 && !chosen.get(); i++) {
            click(".tab-label", title);
            fx(() -> chosen.set(all(".tab").stream()
                    .anyMatch(tab -> tab.getPseudoClassStates().contains(PseudoClass.getPseudoClass("selected"))
                            && text(tab).contains(title))));
        }
        assertThat(chosen).as("the tab %s is chosen", title).isTrue();
    }

    /** Puts the text in a field at once, since the robot takes a frame for each letter. */
    void fill(String selector, String text) {
        click(selector);
        eventually(() -> {
            TextField field = (TextField) all(selector).get(0);
            assertThat(field.isFocused()).isTrue();
            field.setText(text);
            field.end();
        });
    }

    void expectWords(String selector, String... parts) {
        eventually(() -> assertThat(words(selector)).contains(parts));
    }

    void expectRows(String list, String... rows) {
        eventually(() -> assertThat(rows(list)).containsExactly(rows));
    }

    void expectPausedAt(int tick) {
        eventually(() -> {
            assertThat(editor.playback().playing().get()).isFalse();
            assertThat(frame().tick()).isEqualTo(tick);
        });
    }

    void seek(int tick) {
        fx(() -> editor.playback().seek(tick));
        expectPausedAt(tick);
        rest();
    }

    /** Leaves a picture of the window in the folder that {@code plumbline.pictures} names, if it names one. */
    void picture(String name) {
        String pictures = System.getProperty("plumbline.pictures");
        if (pictures != null) {
            rest();
            sleep(700);
            try {
                Screenshot.write(ask(() -> stage.getScene().snapshot(null)), Path.of(pictures, name + ".png"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
