package dev.plumbline.inspectors;

import static org.assertj.core.api.Assertions.assertThat;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Scene;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;

/** Shows one panel at the size that it has in a 1280×720 window, and works it with the real mouse and keys. */
@Tag("window")
abstract class PanelTest extends FxRobot {
    static final int SIDE_WIDTH = 300;
    static final int SIDE_HEIGHT = 440;
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(Long.getLong("patience", 20));

    static {
        // The robot otherwise waits for the window at every pixel of the pointer's way.
        System.setProperty("testfx.robot.move_max_count", "3");
    }

    Bench bench;
    Region panel;
    private final List<Throwable> thrown = new CopyOnWriteArrayList<>();

    void open(Function<Workbench, Region> make, Scene scene, double width, double height) {
        try {
            Stage stage = FxToolkit.registerPrimaryStage();
            fx(() -> {
                Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> thrown.add(error));
                theme(true);
                bench = new Bench(scene);
                panel = make.apply(bench);
                panel.setMinSize(width, height);
                panel.setMaxSize(width, height);
                StackPane root = new StackPane(panel);
                root.setAlignment(Pos.BOTTOM_LEFT);
                stage.setScene(new javafx.scene.Scene(root, width, Math.max(height, SIDE_HEIGHT)));
                stage.getScene().getStylesheets().add(Panels.stylesheet());
                stage.sizeToScene();
                stage.setX(0);
                stage.setY(0);
                stage.show();
                stage.requestFocus();
            });
            eventually(() -> assertThat(stage.isFocused()).isTrue());
        } catch (TimeoutException e) {
            throw new AssertionError(e);
        }
    }

    @AfterEach
    void closePopups() {
        release(new KeyCode[0]).release(new MouseButton[0]);
        fx(() -> List.copyOf(Window.getWindows()).stream()
                .filter(window -> !window.equals(panel.getScene().getWindow()))
                .forEach(Window::hide));
        assertThat(thrown).isEmpty();
    }

    static void theme(boolean dark) {
        Application.setUserAgentStylesheet((dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }

    static void fx(Runnable action) {
        ask(Executors.callable(action));
    }

    /** Asks on the JavaFX thread, once all windows are laid out. */
    static <V> V ask(Callable<V> question) {
        FutureTask<V> task = new FutureTask<>(() -> {
            for (Window window : List.copyOf(Window.getWindows())) {
                window.getScene().getRoot().applyCss();
                window.getScene().getRoot().layout();
            }
            return question.call();
        });
        Platform.runLater(task);
        try {
            return task.get(PATIENCE_NANOS, TimeUnit.NANOSECONDS);
        } catch (ExecutionException | InterruptedException | TimeoutException e) {
            throw e.getCause() instanceof AssertionError failed ? failed : new AssertionError(e);
        }
    }

    /** Waits until the assertions hold. */
    void eventually(Runnable assertions) {
        long start = System.nanoTime();
        while (true) {
            try {
                fx(assertions);
                return;
            } catch (AssertionError failed) {
                if (!thrown.isEmpty() || System.nanoTime() - start > PATIENCE_NANOS) {
                    thrown.forEach(failed::addSuppressed);
                    picture("failed-" + getClass().getSimpleName());
                    throw failed;
                }
                LockSupport.parkNanos(15_000_000);
            }
        }
    }

    /** The shown nodes that match a selector, in the topmost window that has any, from the top down. */
    static List<Node> all(String selector) {
        List<Node> found = List.of();
        for (Window window : Window.getWindows()) {
            List<Node> here = window.getScene().getRoot().lookupAll(selector).stream()
                    .filter(node -> inState(node, selector))
                    .filter(Ui::isShown)
                    .sorted(Comparator.comparingDouble(
                                    (Node node) -> node.localToScene(0, 0).getY())
                            .thenComparingDouble(node -> node.localToScene(0, 0).getX()))
                    .toList();
            found = here.isEmpty() ? found : here;
        }
        return found;
    }

    /** A look-up pays no heed to pseudo-classes. Here one is met by the node or something that it is in. */
    private static boolean inState(Node node, String selector) {
        return Pattern.compile(":([a-z]+)")
                .matcher(selector)
                .results()
                .allMatch(state -> Stream.iterate(node, Objects::nonNull, Node::getParent)
                        .anyMatch(above ->
                                above.getPseudoClassStates().contains(PseudoClass.getPseudoClass(state.group(1)))));
    }

    static List<String> texts(String selector) {
        return all(selector).stream().map(PanelTest::text).toList();
    }

    /** All the words that a node shows. */
    static String text(Node node) {
        if (node instanceof Labeled labeled && labeled.getText() != null) {
            return labeled.getText();
        } else if (node instanceof TextInputControl input) {
            return input.getText();
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .filter(Node::isVisible)
                        .map(PanelTest::text)
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" "))
                : "";
    }

    /** Waits for the first match whose words start so, and scrolls it into view. */
    Node find(String selector, String start) {
        AtomicReference<Node> found = new AtomicReference<>();
        eventually(() -> {
            found.set(all(selector).stream()
                    .filter(node -> text(node).startsWith(start))
                    .findFirst()
                    .orElse(null));
            assertThat(found.get())
                    .as("%s %s among %s", selector, start, texts(selector))
                    .isNotNull();
            for (Node above = found.get(); above != null; above = above.getParent()) {
                if (above instanceof ScrollPane pane) {
                    double y = pane.getContent()
                            .sceneToLocal(found.get().localToScene(0, 0))
                            .getY();
                    double spare = pane.getContent().getLayoutBounds().getHeight()
                            - pane.getViewportBounds().getHeight();
                    pane.setVvalue(spare <= 0 ? 0 : Math.max(0, Math.min(1, (y - 60) / spare)));
                }
            }
        });
        return ask(found::get);
    }

    void click(String selector) {
        click(selector, "");
    }

    void click(String selector, String start, MouseButton... buttons) {
        clickOn(find(selector, start), Motion.DIRECT, buttons);
    }

    /** Replaces the text of the field that has the caret, and presses Enter. */
    void enter(String text) {
        eventually(() -> assertThat(all(".text-input:focused")).isNotEmpty());
        fx(() -> ((TextInputControl) all(".text-input:focused").get(0)).setText(text));
        push(KeyCode.ENTER);
    }

    void enter(String selector, String text) {
        click(selector);
        eventually(() -> assertThat(all(selector).get(0).isFocused()).isTrue());
        enter(text);
    }

    void pick(String selector, String option) {
        click(selector);
        click(".drop-down .list-cell:filled", option);
    }

    /** Asserts that no label is cut short in either theme, and leaves the pictures in the build folder to look at. */
    void assertReadable(String name) {
        for (boolean dark : List.of(false, true)) {
            fx(() -> theme(dark));
            picture(name + (dark ? "-dark" : "-light"));
            fx(() -> assertThat(all(".label > .text"))
                    .filteredOn(shown -> !((Text) shown).getText().equals(((Labeled) shown.getParent()).getText())
                            && ((Labeled) shown.getParent()).getText() != null)
                    .isEmpty());
        }
    }

    Color pixel(Node node, double x, double y) {
        Point2D at = node.localToScene(x, y);
        return node.getScene().snapshot(null).getPixelReader().getColor((int) at.getX(), (int) at.getY());
    }

    private void picture(String name) {
        WritableImage image = ask(() -> Window.getWindows().stream()
                .filter(window -> !(window instanceof Tooltip))
                .reduce((lower, upper) -> upper)
                .orElseThrow()
                .getScene()
                .getRoot()
                .snapshot(null, null));
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        copy.setRGB(0, 0, width, height, pixels, 0, width);
        try {
            ImageIO.write(
                    copy,
                    "png",
                    Files.createDirectories(Path.of("target", "pictures"))
                            .resolve(name + ".png")
                            .toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
