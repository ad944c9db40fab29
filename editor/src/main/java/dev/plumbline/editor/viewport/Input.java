package dev.plumbline.editor.viewport;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.model.Views;
import dev.plumbline.editor.tool.Driver;
import dev.plumbline.editor.tool.Pointer;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.overlay.Corners;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Hands the viewport's mouse and keys to the camera, the driven character or the tools. Other keys go on to commands. */
final class Input {
    private static final Set<KeyCode> STEERING = EnumSet.of(
            KeyCode.W, KeyCode.A, KeyCode.S, KeyCode.D, KeyCode.UP, KeyCode.LEFT, KeyCode.DOWN, KeyCode.RIGHT);
    private static final double LONGEST_PULSE_SECONDS = 0.2;

    private final Pane pane;
    private final ViewportModel viewport;
    private final Tools tools;
    private final Driver driver;
    private final Navigation navigation;
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private Consumer<Pointer> menu = pointer -> {};
    private Pixel at = new Pixel(0, 0);
    private @Nullable Pixel menuPress;
    private boolean shift;
    private boolean control;
    private boolean flying;
    private long lastPulse;

    Input(Pane area, Pane pane, ViewportModel viewport, Tools tools, Driver driver, Navigation navigation) {
        this.pane = pane;
        this.viewport = viewport;
        this.tools = tools;
        this.driver = driver;
        this.navigation = navigation;
        area.setOnMousePressed(this::press);
        area.setOnMouseDragged(this::move);
        area.setOnMouseMoved(this::move);
        area.setOnMouseReleased(this::release);
        area.setOnMouseExited(event -> tools.leave(area.contains(event.getX(), event.getY())));
        area.setOnScroll(event -> navigation.zoom(enter(event.getX(), event.getY()), event.getDeltaY()));
        // The drag of a prefab from its panel sends its events there, and not to the view that it is over.
        area.sceneProperty().addListener((property, before, scene) -> {
            if (scene != null) {
                scene.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> {
                    Point2D place = area.sceneToLocal(event.getSceneX(), event.getSceneY());
                    if (!area.isPressed() && area.contains(place)) {
                        enter(place.getX(), place.getY());
                    }
                });
            }
        });
        pane.setOnKeyPressed(this::keyPressed);
        pane.setOnKeyReleased(this::keyReleased);
        pane.setOnKeyTyped(
                event -> event.getCharacter().chars().filter(c -> c >= ' ').forEach(c -> tools.type((char) c)));
        pane.focusedProperty().addListener((property, before, focused) -> {
            // The keys that are let go elsewhere are never heard of.
            if (!focused) {
                held.clear();
                steer();
                tools.interrupt();
            }
        });
        // When the wheel or a key moves the camera, the same pixel is another place.
        viewport.camera().addListener((property, before, now) -> {
            if (tools.pointer() != null && !tools.busy() && !navigation.isMoving()) {
                tools.move(pointer());
            }
        });
        driver.driven().addListener((property, before, now) -> pane.requestFocus());
    }

    void onMenu(Consumer<Pointer> open) {
        menu = open;
    }

    private Pointer pointer() {
        return new Pointer(at, viewport.camera().get().ray(at), shift, control, held.contains(KeyCode.V));
    }

    /** Activates the view at a place in the viewport, unless the active one is in use, and gives that one's pixel. */
    private Pixel enter(double x, double y) {
        Views views = viewport.views();
        int view = views.at(x, y);
        if (view != views.active() && !tools.busy() && !navigation.isMoving() && !driver.isDriving() && !isMenuOpen()) {
            views.activate(view);
        }
        return inActiveView(x, y);
    }

    private Pixel inActiveView(double x, double y) {
        Views.Cell cell = viewport.views().cell(viewport.views().active());
        return new Pixel(x - cell.x(), y - cell.y());
    }

    /** What is chosen from a menu is meant for the view that it was opened in. */
    private static boolean isMenuOpen() {
        return Window.getWindows().stream()
                .anyMatch(window -> window instanceof PopupWindow && !(window instanceof Tooltip));
    }

    private void note(MouseEvent event) {
        boolean free =
                event.getEventType() == MouseEvent.MOUSE_MOVED || event.getEventType() == MouseEvent.MOUSE_PRESSED;
        at = free ? enter(event.getX(), event.getY()) : inActiveView(event.getX(), event.getY());
        shift = event.isShiftDown();
        control = event.isShortcutDown();
    }

    private void press(MouseEvent event) {
        note(event);
        pane.requestFocus();
        Camera camera = viewport.camera().get();
        Vec3 side = tools.busy() ? null : Corners.directionAt(camera, at);
        menuPress = event.getButton() == MouseButton.SECONDARY && !driver.isDriving() && !tools.busy() ? at : null;
        if (side != null && event.getButton() == MouseButton.PRIMARY) {
            viewport.camera().set(camera.isFrom(side) ? camera.inPerspective() : camera.from(side));
        } else if (!navigation.press(event, at) && event.getButton() == MouseButton.PRIMARY) {
            tools.press(pointer());
        }
    }

    private void move(MouseEvent event) {
        note(event);
        if (menuPress != null && menuPress.distanceTo(at) > Tools.CLICK_SLACK) {
            menuPress = null;
        }
        if (navigation.isMoving()) {
            navigation.drag(at);
        } else {
            tools.move(pointer());
        }
    }

    private void release(MouseEvent event) {
        note(event);
        navigation.release();
        if (event.getButton() == MouseButton.PRIMARY) {
            tools.release(pointer());
        } else if (menuPress != null) {
            menuPress = null;
            menu.accept(pointer());
        }
    }

    private void keyPressed(KeyEvent event) {
        KeyCode key = event.getCode();
        // A key that is still down from flying must not pick a tool when it repeats.
        boolean repeated = !held.add(key);
        modifiersChanged(event);
        if (tools.busy()) {
            editGesture(key);
        } else if (navigation.isFlying()) {
            menuPress = null;
            viewport.repaint();
        } else if (tools.stamp().isInHand() && key == KeyCode.ESCAPE) {
            tools.stamp().take(null);
        } else if (tools.stamp().isInHand() && key == KeyCode.R && !event.isShortcutDown()) {
            tools.stamp().turn();
        } else if (!drive(event, repeated)
                && !isForTool(event)
                && !(repeated && key.isLetterKey() && !event.isShortcutDown())) {
            return;
        }
        event.consume();
    }

    /** Takes the keyboard if a key that was pressed in a panel starts to drive a character. Says whether it did. */
    boolean takeSteering(KeyEvent event) {
        boolean modified = event.isShortcutDown() || event.isAltDown() || event.isShiftDown();
        if (modified || !STEERING.contains(event.getCode()) || !driver.isOffered()) {
            return false;
        }
        pane.requestFocus();
        keyPressed(event);
        return true;
    }

    private boolean isForTool(KeyEvent event) {
        Tools.Key key =
                switch (event.getCode()) {
                    case ENTER -> Tools.Key.ENTER;
                    case ESCAPE -> Tools.Key.ESCAPE;
                    case TAB -> Tools.Key.TAB;
                    case DELETE, BACK_SPACE -> Tools.Key.DELETE;
                    default -> null;
                };
        return key != null && !event.isShortcutDown() && !event.isShiftDown() && !event.isAltDown() && tools.key(key);
    }

    private void editGesture(KeyCode key) {
        if (key == KeyCode.ESCAPE) {
            tools.cancel();
        } else if (key == KeyCode.ENTER) {
            tools.finish();
        } else if (key == KeyCode.BACK_SPACE) {
            tools.type('\b');
        }
    }

    /** Says whether the key was one for driving. */
    private boolean drive(KeyEvent event, boolean repeated) {
        KeyCode key = event.getCode();
        if (event.isShortcutDown() || event.isAltDown()) {
            return false;
        } else if (STEERING.contains(key) && !driver.isDriving() && driver.isOffered()) {
            driver.start();
        }
        if (!driver.isDriving()) {
            return false;
        } else if (key == KeyCode.SPACE && !repeated) {
            driver.jump();
        }
        steer();
        return STEERING.contains(key) || key == KeyCode.SPACE || key == KeyCode.C;
    }

    private void keyReleased(KeyEvent event) {
        held.remove(event.getCode());
        modifiersChanged(event);
        steer();
    }

    private void modifiersChanged(KeyEvent event) {
        shift = event.isShiftDown();
        control = event.isShortcutDown();
        if (tools.pointer() != null && (event.getCode().isModifierKey() || event.getCode() == KeyCode.V)) {
            tools.move(pointer());
        }
    }

    private void steer() {
        driver.steer(
                Math.signum(along(KeyCode.W, KeyCode.S) + along(KeyCode.UP, KeyCode.DOWN)),
                Math.signum(along(KeyCode.D, KeyCode.A) + along(KeyCode.RIGHT, KeyCode.LEFT)));
        driver.crouch(held.contains(KeyCode.C));
    }

    private double along(KeyCode more, KeyCode less) {
        return (held.contains(more) ? 1 : 0) - (held.contains(less) ? 1 : 0);
    }

    /** Flies on, and says whether it wants the next pulse too. */
    boolean pulse(long now) {
        double seconds = flying ? Math.min(LONGEST_PULSE_SECONDS, (now - lastPulse) / 1e9) : 0;
        lastPulse = now;
        Vec3 way = new Vec3(along(KeyCode.D, KeyCode.A), along(KeyCode.E, KeyCode.Q), along(KeyCode.W, KeyCode.S));
        flying = navigation.isFlying() && way.length() > 0;
        if (flying) {
            navigation.fly(way, shift, seconds);
        }
        return flying;
    }
}
