package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.live.GameFolder;
import dev.plumbline.editor.document.Preferences;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.render3d.LitView;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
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
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the whole window with real 3D at 1280×720, and works it with the real mouse and keys. */
@Tag("window")
abstract class WindowTest extends FxRobot {
    /** A floor whose top is at 0, a crate on it, and a pillar from x = 4 to 5 and z = -0.5 to 0.5 that is 2 m high. */
    static final String YARD = """
            {"id": "floor", "shape": {"type": "box", "size": [16, 1, 12]}, "position": [0, -0.5, 0]},
            {"id": "crate", "shape": {"type": "box", "size": [1, 1, 1]}, "position": [0, 0.5, 0], "type": "dynamic"},
            {"id": "pillar", "shape": {"type": "box", "size": [1, 2, 1]}, "position": [4.5, 1, 0]}""";

    private static final long PATIENCE_SECONDS = Long.getLong("plumbline.patience", 30);

    @TempDir
    Path folder;

    EditorWindow window;
    Editor editor;
    Stage stage;
    /** What the system's file dialogs answer, since no robot can be sure of finding them. */
    Path chosen;

    private final List<Throwable> thrown = new CopyOnWriteArrayList<>();

    /** Where the windows of this class look for running games, in place of the user's own folder. */
    static Path games;

    @BeforeAll
    static void lookOnlyAtOwnGames(@TempDir Path temporary) {
        games = temporary.resolve("g");
        System.setProperty(GameFolder.PROPERTY, games.toString());
    }

    @AfterAll
    static void lookAsUsual() {
        System.clearProperty(GameFolder.PROPERTY);
    }

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
        assertThat(ask(LitView::isSupported)).as("3D support").isTrue();
    }

    void start(boolean solid) {
        Preferences preferences = new Preferences(folder.resolve("settings"));
        preferences.put("window.width", 1280);
        preferences.put("window.height", 720);
        fx(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> thrown.add(fault));
            stage = new Stage();
            window = new EditorWindow(stage, preferences, dialogs(), solid);
            editor = window.editor();
            stage.setX(0);
            stage.setY(0);
            window.show();
            stage.requestFocus();
        });
        eventually(() -> assertThat(stage.isFocused()).isTrue());
    }

    private Dialogs dialogs() {
        return new Dialogs(stage) {
            @Override
            public void chooseToOpen(Path from, Consumer<Path> answer) {
                answer.accept(fileFor(null));
            }

            @Override
            public void chooseOther(
                    String title, Path in, String name, Map<String, List<String>> kinds, Consumer<Path> answer) {
                answer.accept(fileFor(name));
            }

            @Override
            public void chooseFolder(String title, Path in, Consumer<Path> answer) {
                answer.accept(fileFor(null));
            }

            @Override
            public void chooseToSave(Path in, String name, Consumer<Path> answer) {
                answer.accept(fileFor(name));
            }
        };
    }

    /** @param suggested the name that the dialog suggests for a file to write, or null for a file to read */
    Path fileFor(String suggested) {
        return chosen;
    }

    void expectDialog(String... words) {
        eventually(() -> assertThat(words(".dialog-pane")).contains(words));
    }

    /** With no window manager, nothing gives the keyboard back after a dialog. */
    void answer(String button) {
        clickText(button);
        eventually(() -> assertThat(all(".dialog-pane")).isEmpty());
        fx(stage::requestFocus);
        rest();
    }

    /** Closes every dialog and pop-up, and gives the keyboard back. */
    void closeOtherWindows() {
        eventually(() -> {
            List<Window> others = Window.getWindows().stream()
                    .filter(each -> !each.equals(stage))
                    .toList();
            others.forEach(Window::hide);
            stage.requestFocus();
            assertThat(others).isEmpty();
            assertThat(stage.isFocused()).isTrue();
        });
    }

    static String sceneText(String bodies, String more) {
        return "{\"format\": \"plumbline-scene\", \"version\": 1, \"bodies\": [" + bodies + "]" + more + "}";
    }

    void open(String bodies, String more) {
        start(true);
        Scene scene = ask(() -> SceneFiles.parse(sceneText(bodies, more), "test"));
        fx(() -> window.documents().show(scene, "test", true));
        rest();
    }

    void openYard() {
        open(YARD, "");
    }

    void openSample(String name) {
        start(true);
        fx(() -> window.documents().openSample(name));
        rest();
    }

    @AfterEach
    void closeWindows() {
        release(new KeyCode[0]).release(new MouseButton[0]);
        fx(() -> {
            window.close();
            List.copyOf(Window.getWindows()).forEach(Window::hide);
        });
        assertThat(thrown).isEmpty();
    }

    static void fx(Runnable action) {
        ask(Executors.callable(action));
    }

    static <V> V ask(Callable<V> question) {
        try {
            FutureTask<V> task = new FutureTask<>(question);
            Platform.runLater(task);
            return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            AssertionError hung = new AssertionError("the UI thread does not answer, and is here", e);
            Thread.getAllStackTraces().forEach((thread, stack) -> {
                if (thread.getName().equals("JavaFX Application Thread")) {
                    hung.setStackTrace(stack);
                }
            });
            throw hung;
        } catch (ExecutionException | InterruptedException e) {
            throw e.getCause() instanceof AssertionError failed ? failed : new AssertionError(e);
        }
    }

    /** Waits until the assertions hold on the JavaFX thread. If they never do, it leaves a picture in the build folder. */
    void eventually(Runnable assertions) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        AssertionError last;
        do {
            try {
                fx(assertions);
                return;
            } catch (AssertionError failed) {
                last = failed;
                LockSupport.parkNanos(10_000_000);
            }
        } while (thrown.isEmpty() && System.nanoTime() < deadline);
        thrown.forEach(last::addSuppressed);
        Path png = Path.of("target", "failed-" + getClass().getSimpleName() + ".png");
        Image image = ask(() -> stage.getScene().snapshot(null));
        assertThatCode(() -> Screenshot.write(image, png)).doesNotThrowAnyException();
        throw last;
    }

    void rest() {
        eventually(
                () -> assertThat(window.isAtRest()).as("the window is at rest").isTrue());
    }

    /** The shown nodes that match a selector, in any window. */
    static List<Node> all(String selector) {
        return Window.getWindows().stream()
                .flatMap(each -> each.getScene().getRoot().lookupAll(selector).stream())
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .toList();
    }

    /** The words of the labels in whatever matches. */
    static String words(String selector) {
        return all(selector).stream()
                .flatMap(node -> node.lookupAll("*").stream())
                .filter(node -> node instanceof Labeled && node.isVisible())
                .flatMap(node -> Stream.ofNullable(((Labeled) node).getText()))
                .collect(Collectors.joining(" "));
    }

    /** Clicks the label, button or menu item with this text, in the topmost window that has one. */
    void clickText(String text) {
        clickText("*", text);
    }

    private void clickText(String among, String text) {
        AtomicReference<Point2D> middle = new AtomicReference<>();
        eventually(() -> {
            Node found = all(among).stream()
                    .filter(node ->
                            node instanceof Labeled labeled && text.equals(labeled.getText()) && labeled.getWidth() > 0)
                    .reduce((lower, upper) -> upper)
                    .orElseThrow(() -> new AssertionError("nothing says " + text));
            middle.set(found.localToScreen(
                    found.getLayoutBounds().getCenterX(),
                    found.getLayoutBounds().getCenterY()));
        });
        clickAt(middle.get());
    }

    /** Clicks through a pop-up menu or a drop-down list. */
    void choose(String... path) {
        Arrays.stream(path).forEach(this::clickText);
    }

    /** Clicks through the menu bar. */
    void menu(String... path) {
        clickText(".menu-bar .label", path[0]);
        Arrays.stream(path).skip(1).forEach(this::clickText);
    }

    Point2D screen(Pixel pixel) {
        return ask(() -> window.viewport().node().localToScreen(pixel.x(), pixel.y()));
    }

    Point2D screen(Vec3 point) {
        return screen(ask(() -> editor.viewport().camera().get().project(point)));
    }

    Point2D screen(double x, double y, double z) {
        return screen(new Vec3(x, y, z));
    }

    /** Where a handle can be grabbed: its point, or the middle of its line. */
    Vec3 grip(String name) {
        AtomicReference<List<Vec3>> grip = new AtomicReference<>();
        eventually(() -> grip.set(window.tools().handles().stream()
                .filter(handle -> handle.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no handle is called " + name))
                .grip()));
        return grip.get().get(grip.get().size() / 2);
    }

    void pointAt(Point2D point) {
        robotContext().getMouseRobot().move(new Point2D(Math.rint(point.getX()), Math.rint(point.getY())));
    }

    void clickAt(Point2D point) {
        pointAt(point);
        press(MouseButton.PRIMARY).release(MouseButton.PRIMARY);
    }

    /** Drags, and leaves the button down. */
    void hold(Point2D from, Point2D to) {
        pointAt(from);
        press(MouseButton.PRIMARY);
        pointAt(to);
    }

    void pull(Point2D from, Point2D to) {
        hold(from, to);
        release(MouseButton.PRIMARY);
    }

    void pullHandle(String name, Vec3 by) {
        Vec3 from = grip(name);
        pull(screen(from), screen(from.plus(by)));
    }

    void select(String... ids) {
        fx(() -> editor.selection().set(Selection.of(ids)));
    }

    void shortcut(KeyCode key) {
        push(KeyCode.SHORTCUT, key);
    }

    /** Types figures as keys, and then Enter. */
    void figures(String text) {
        text.chars()
                .mapToObj(c -> switch (c) {
                    case ' ' -> KeyCode.SPACE;
                    case ',' -> KeyCode.COMMA;
                    case '.' -> KeyCode.PERIOD;
                    case '-' -> KeyCode.MINUS;
                    default -> KeyCode.valueOf("DIGIT" + (char) c);
                })
                .forEach(this::push);
        push(KeyCode.ENTER);
    }

    Body body(String id) {
        assertThat(editor.scene().bodies().stream().map(Body::id)).contains(id);
        return editor.scene().bodies().require(id);
    }

    void expectAt(String id, double x, double y, double z) {
        eventually(() -> assertNear(body(id).startPosition(), new Vec3(x, y, z), 1e-6));
    }

    static void assertNear(Vec3 actual, Vec3 expected, double metres) {
        assertThat(actual.distanceTo(expected))
                .as("from %s to %s", actual, expected)
                .isLessThanOrEqualTo(metres);
    }

    void expectSelected(String... ids) {
        eventually(() -> assertThat(editor.selected()).containsExactlyInAnyOrder(ids));
    }

    /** The names of the undo steps, earliest first. */
    void expectSteps(String... names) {
        List<String> latestFirst = new ArrayList<>(List.of(names));
        Collections.reverse(latestFirst);
        eventually(() -> assertThat(editor.session().undoable()).containsExactlyElementsOf(latestFirst));
    }

    /** The colour that is drawn where a point of the world is. */
    Color drawnAt(Vec3 point) {
        assertThat(window.viewport().isPainted()).isTrue();
        Pixel pixel = editor.viewport().camera().get().project(point);
        Point2D at = window.viewport().node().localToScene(pixel.x(), pixel.y());
        return stage.getScene().snapshot(null).getPixelReader().getColor((int) at.getX(), (int) at.getY());
    }

    /** Whether a colour is a lit one of this hue: orange is 35, green 120 and blue 215. */
    static boolean hasHue(Color colour, double hue) {
        return Math.abs(Math.IEEEremainder(colour.getHue() - hue, 360)) < 20
                && colour.getSaturation() > 0.35
                && colour.getBrightness() > 0.35;
    }

    void expectHue(Vec3 point, double hue, boolean wanted) {
        eventually(() -> {
            Color colour = drawnAt(point);
            assertThat(hasHue(colour, hue))
                    .as("%s at %s has the hue %s", colour, point, hue)
                    .isEqualTo(wanted);
        });
    }

    Frame frame() {
        Frame frame = editor.playback().frame().getValue();
        assertThat(frame).isNotNull();
        return frame;
    }

    /** Presses and releases in one go. On a busy machine, a key that is held while the window catches up repeats. */
    @Override
    public FxRobot push(KeyCode... keys) {
        List<KeyCode> real = Arrays.stream(keys)
                .map(key -> key != KeyCode.SHORTCUT
                        ? key
                        : System.getProperty("os.name").startsWith("Mac") ? KeyCode.COMMAND : KeyCode.CONTROL)
                .toList();
        fx(() -> {
            Robot robot = new Robot();
            real.forEach(robot::keyPress);
            IntStream.range(0, real.size()).forEach(i -> robot.keyRelease(real.get(real.size() - 1 - i)));
        });
        WaitForAsyncUtils.waitForFxEvents();
        return this;
    }
}
