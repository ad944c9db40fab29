package dev.plumbline.editor.window;

import static dev.plumbline.editor.window.WindowTest.ask;
import static dev.plumbline.editor.window.WindowTest.fx;

import dev.plumbline.editor.tool.Handle;
import dev.plumbline.editor.viewport.camera.Pixel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination.ModifierValue;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Works a window at random with the real mouse and keys. It aims only at this program's own windows. */
final class Monkey {
    private static final int REMEMBERED = 12;
    private static final List<String> TEXTS = List.of(
            "0",
            "1",
            "-1",
            "2",
            "0.5",
            "45",
            "90",
            "300",
            "1e-9",
            "1e9",
            "1e300",
            "1/0",
            "2 3 1",
            "0 0 0",
            "-=3",
            "25 cm",
            "",
            " ",
            "a",
            "and",
            "default",
            "a b",
            "tick = 9",
            "asleep",
            "[",
            "crate",
            "enter");
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.TAB,
            KeyCode.ENTER,
            KeyCode.ESCAPE,
            KeyCode.DOWN,
            KeyCode.UP,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.SPACE,
            KeyCode.DELETE,
            KeyCode.BACK_SPACE,
            KeyCode.F2,
            KeyCode.W,
            KeyCode.C,
            KeyCode.V);
    private static final Map<Character, KeyCode> SIGNS = Map.of(
            ' ',
            KeyCode.SPACE,
            '.',
            KeyCode.PERIOD,
            '-',
            KeyCode.MINUS,
            '/',
            KeyCode.SLASH,
            '=',
            KeyCode.EQUALS,
            '[',
            KeyCode.OPEN_BRACKET);
    private static final List<String> CLICKED_PARTS = List.of("tab", "menu-item", "split-pane-divider", "thumb");

    private final EditorWindow window;
    private final Stage stage;
    private final Random random;
    private final Robot robot = ask(Robot::new);
    private final Deque<String> latest = new ArrayDeque<>();

    Monkey(EditorWindow window, Stage stage, Random random) {
        this.window = window;
        this.stage = stage;
        this.random = random;
    }

    /** What it did last, earliest first. */
    List<String> latest() {
        return List.copyOf(latest);
    }

    /** Does one thing, and leaves no key or button down. */
    void act() {
        Window top = ask(this::top);
        int roll = random.nextInt(100);
        if (!top.equals(stage)) {
            if (roll < 85) {
                clickIn(top.getScene().getRoot());
            } else {
                push(List.of(any(List.of(KeyCode.ESCAPE, KeyCode.ESCAPE, KeyCode.ENTER, any(KEYS)))));
            }
        } else if (roll < 20 && ask(() -> stage.getScene().getFocusOwner() instanceof TextInputControl)) {
            type();
        } else if (roll % 10 == 0) {
            pickSomething();
        } else if (roll % 10 < 4) {
            clickIn(ask(this::anyPart));
        } else if (roll % 10 < 7) {
            workViewport();
        } else if (roll % 10 < 9) {
            pushShortcut();
        } else {
            push(List.of(any(KEYS)));
        }
    }

    private Window top() {
        List<Window> windows = Window.getWindows();
        // With no window manager, nothing else hands the keyboard on.
        windows.stream()
                .filter(Stage.class::isInstance)
                .reduce((lower, upper) -> upper)
                .filter(last -> !last.isFocused())
                .ifPresent(Window::requestFocus);
        return windows.stream()
                .filter(each -> !(each instanceof Tooltip))
                .reduce((lower, upper) -> upper)
                .orElse(stage);
    }

    /** First a part and then a control in it, so that a long list does not get all the clicks. */
    private Node anyPart() {
        Parent root = stage.getScene().getRoot();
        return any(Stream.of(
                        ".menu-bar",
                        ".tool-bar",
                        ".strips",
                        "#outliner",
                        "#timeline",
                        "#side-tabs",
                        "#side-tabs",
                        "#side-tabs",
                        "#bottom-tabs",
                        "#bottom-tabs",
                        "#bottom-tabs",
                        ".editor")
                .map(root::lookup)
                .filter(Objects::nonNull)
                .toList());
    }

    private void clickIn(Node part) {
        List<Node> targets = new ArrayList<>();
        fx(() -> gather(part, targets));
        Node target = targets.isEmpty() ? part : any(targets);
        Point2D at = ask(() -> somewhereOn(target));
        String name = ask(() -> target.getStyleClass() + " #" + target.getId()
                + (target instanceof Labeled labeled ? " " + labeled.getText() : ""));
        if (at != null) {
            boolean plain =
                    target instanceof ButtonBase || target.getStyleClass().contains("menu-item");
            boolean field = target instanceof TextInputControl && random.nextInt(4) > 0;
            work(
                    name,
                    at,
                    plain ? at : ask(() -> somewhereOn(random.nextBoolean() ? target : part)),
                    plain || field ? 0 : 30);
            if (field) {
                type();
            }
        }
    }

    private static void gather(Node node, List<Node> targets) {
        if (!node.isVisible() || node.isDisabled() || node.isMouseTransparent()) {
            return;
        }
        if (node instanceof ButtonBase
                || node instanceof TextInputControl
                || node instanceof ComboBoxBase
                || node instanceof Slider
                || node instanceof Canvas
                || (node instanceof Cell<?> cell && !cell.isEmpty())
                || node.getStyleClass().stream().anyMatch(CLICKED_PARTS::contains)) {
            targets.add(node);
        }
        if (node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> gather(child, targets));
        }
    }

    /** Null if the place is outside the node's window, as when it has been scrolled away. */
    private Point2D somewhereOn(Node node) {
        Bounds box = node.getLayoutBounds();
        Point2D at = node.localToScreen(
                box.getMinX() + box.getWidth() * random.nextDouble(0.05, 0.95),
                box.getMinY() + box.getHeight() * random.nextDouble(0.05, 0.95));
        if (at == null) {
            return null;
        }
        Window owner = node.getScene().getWindow();
        boolean inside = at.getX() >= owner.getX()
                && at.getY() >= owner.getY()
                && at.getX() < owner.getX() + owner.getWidth()
                && at.getY() < owner.getY() + owner.getHeight();
        return inside ? at : null;
    }

    /** Most commands and fields need a selection, which clicks at random would seldom leave. */
    private void pickSomething() {
        clickIn(Objects.requireNonNullElse(
                ask(() -> stage.getScene().lookup("#outliner .list-view")),
                window.viewport().node()));
        int choice = random.nextInt(3);
        if (choice == 0) {
            clickIn(Objects.requireNonNullElse(
                    ask(() -> stage.getScene().lookup("#side-tabs")),
                    window.viewport().node()));
        } else if (choice == 1) {
            push(List.of(KeyCode.CONTROL, KeyCode.DIGIT1));
            push(List.of(any(List.of(KeyCode.F, KeyCode.W, KeyCode.E, KeyCode.R, KeyCode.K, KeyCode.Q))));
            workViewport();
        }
    }

    private void workViewport() {
        Node viewport = window.viewport().node();
        Point2D from = ask(() -> {
            List<Handle> handles = window.tools().handles();
            Pixel grip = handles.isEmpty() || random.nextInt(3) == 0
                    ? null
                    : window.editor()
                            .viewport()
                            .camera()
                            .get()
                            .project(any(any(handles).grip()));
            return grip != null && viewport.contains(grip.x(), grip.y())
                    ? viewport.localToScreen(grip.x(), grip.y())
                    : somewhereOn(viewport);
        });
        if (from != null) {
            work("the viewport", from, ask(() -> somewhereOn(viewport)), 65);
        }
    }

    /** @param fancy how often in a hundred it is more than a plain click */
    private void work(String name, Point2D from, Point2D to, int fancy) {
        String how = random.nextInt(100) >= fancy || to == null
                ? "click"
                : any(List.of("drag", "drag", "drag", "drag", "right-click", "double-click", "scroll", "pan"));
        List<KeyCode> held = random.nextInt(100) < fancy / 2
                ? List.of(any(List.of(KeyCode.SHIFT, KeyCode.CONTROL, KeyCode.ALT)))
                : List.of();
        MouseButton button = how.equals("right-click")
                ? MouseButton.SECONDARY
                : how.equals("pan") ? any(List.of(MouseButton.MIDDLE, MouseButton.SECONDARY)) : MouseButton.PRIMARY;
        note(held + " " + how + " " + name);
        send(keys -> held.forEach(keys::keyPress));
        send(mouse -> mouse.mouseMove(from));
        switch (how) {
            case "scroll" -> send(mouse -> mouse.mouseWheel(random.nextInt(-6, 7)));
            case "double-click" -> send(mouse -> Stream.of(button, button).forEach(mouse::mouseClick));
            case "drag", "pan" -> drag(button, from, to);
            default -> send(mouse -> mouse.mouseClick(button));
        }
        send(keys -> held.forEach(keys::keyRelease));
    }

    private void drag(MouseButton button, Point2D from, Point2D to) {
        send(mouse -> mouse.mousePress(button));
        send(mouse -> mouse.mouseMove(from.interpolate(to, 0.2)));
        switch (random.nextInt(10)) {
            case 0 -> pushShortcut();
            case 1 -> type();
            case 2 -> push(List.of(any(KEYS)));
            default -> {}
        }
        send(mouse -> mouse.mouseMove(from.interpolate(to, random.nextDouble())));
        send(mouse -> mouse.mouseRelease(button));
    }

    private void pushShortcut() {
        KeyCodeCombination keys = any(window.commands().all().stream()
                .flatMap(command -> command.keys().stream())
                .filter(KeyCodeCombination.class::isInstance)
                .map(KeyCodeCombination.class::cast)
                .toList());
        push(Stream.of(
                        keys.getShortcut() == ModifierValue.DOWN ? KeyCode.CONTROL : null,
                        keys.getShift() == ModifierValue.DOWN ? KeyCode.SHIFT : null,
                        keys.getAlt() == ModifierValue.DOWN ? KeyCode.ALT : null,
                        keys.getCode())
                .filter(Objects::nonNull)
                .toList());
    }

    private void type() {
        String text = any(TEXTS);
        if (random.nextInt(4) > 0) {
            push(List.of(KeyCode.CONTROL, KeyCode.A));
        }
        note("type " + text);
        send(keys -> text.chars()
                .mapToObj(c ->
                        SIGNS.getOrDefault((char) c, KeyCode.getKeyCode(Character.toString(Character.toUpperCase(c)))))
                .forEach(keys::keyType));
        push(List.of(any(List.of(KeyCode.ENTER, KeyCode.ENTER, KeyCode.TAB, KeyCode.ESCAPE))));
    }

    private void push(List<KeyCode> together) {
        note("push " + together);
        send(keys -> {
            // Keys go to whatever has the focus, which must not be another program.
            if (Window.getWindows().stream().anyMatch(Window::isFocused)) {
                together.forEach(keys::keyPress);
                together.forEach(keys::keyRelease);
            }
        });
    }

    private void send(Consumer<Robot> input) {
        fx(() -> input.accept(robot));
    }

    private void note(String deed) {
        latest.add(deed);
        if (latest.size() > REMEMBERED) {
            latest.remove();
        }
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
