package dev.plumbline.editor.tool;

import dev.plumbline.debug.Run;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.edit.Block;
import dev.plumbline.scene.edit.Raising;
import dev.plumbline.scene.edit.Refusal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Turns the left button and typed figures into gestures, according to the tool in hand. It knows no UI toolkit. */
public final class Tools {
    /** A press that moves fewer pixels than this is a click. */
    public static final double CLICK_SLACK = 4;

    /** The keys that a tool may take between drags. */
    public enum Key {
        ENTER,
        ESCAPE,
        TAB,
        DELETE
    }

    private final Editor editor;
    private final Clicks clicks;
    private final Ruler ruler;
    private final Probe probe;
    private final FitTool fit;
    private final Stamp stamp;
    private final ClipTool clip;
    private final VertexTool vertices;
    private final SelectionGrips grips;
    private final Map<Tool, Mode> modes = new EnumMap<>(Tool.class);
    private final ObjectProperty<Raising> raising = new SimpleObjectProperty<>(Raising.ROOM);
    private final Sculptor sculptor;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.MOVE);
    private final ObjectProperty<Block> block = new SimpleObjectProperty<>(Block.BOX);
    private @Nullable Pointer pointer;
    private @Nullable Pointer pressed;
    private @Nullable Pointer pinned;
    private @Nullable Pointer underCover;
    private @Nullable Handle hot;
    private @Nullable Gesture gesture;
    private final Figures typed = new Figures();

    /** Why the gesture cannot go where it was last sent, or empty. */
    private String refused = "";

    public Tools(Editor editor) {
        this.editor = editor;
        clicks = new Clicks(editor);
        ruler = new Ruler(editor);
        probe = new Probe(editor);
        fit = new FitTool(editor, () -> tool.set(Tool.MOVE));
        editor.onFitOffer(() -> {
            fit.options()
                    .set(fit.options()
                            .get()
                            .withForm(FitOptions.Form.FEWEST_PARTS)
                            .withDynamic(true));
            tool.set(Tool.FIT);
        });
        stamp = new Stamp(editor);
        clip = new ClipTool(editor);
        vertices = new VertexTool(editor);
        grips = new SelectionGrips(editor, vertices);
        modes.put(Tool.CLIP, clip);
        modes.put(Tool.VERTEX, vertices);
        editor.view().openings().addListener((property, before, now) -> {
            cancel();
            modes.values().forEach(Mode::clear);
        });
        sculptor = new Sculptor(editor);
        modes.put(Tool.SCULPT, sculptor);
        tool.addListener((property, before, now) -> {
            cancel();
            ruler.clear();
            modes.values().forEach(Mode::clear);
            stamp.take(null);
            probe.setActive(now == Tool.PROBE);
            fit.setActive(now == Tool.FIT);
        });
    }

    public ObjectProperty<Tool> tool() {
        return tool;
    }

    /** Whether the tool in hand is one of these. */
    public boolean holds(Tool... any) {
        return List.of(any).contains(tool.get());
    }

    /** What the draw tool draws. */
    public ObjectProperty<Block> block() {
        return block;
    }

    /** While it has a prefab in hand, the left button places that, whatever the tool. */
    public Stamp stamp() {
        return stamp;
    }

    public Sculptor sculptor() {
        return sculptor;
    }

    /** What the polygon tool makes. */
    public ObjectProperty<Raising> raising() {
        return raising;
    }

    public ClipTool clip() {
        return clip;
    }

    /** The tool in hand, if it keeps something between drags and can be used now. */
    private @Nullable Mode mode() {
        return editor.playback().can(Run.Ability.EDIT) && !stamp.isInHand() ? modes.get(tool.get()) : null;
    }

    /** Offers a key to the tool in hand, and says whether it was taken. */
    public boolean key(Key key) {
        Mode mode = mode();
        editor.viewport().repaint();
        return mode != null && mode.key(key);
    }

    /** Begins to repeat the selection, which goes on until a click, Enter or Esc. */
    public void repeat(boolean round) {
        cancel();
        editor.playback().rewind();
        gesture = new RepeatGesture(editor, round);
    }

    public FitTool fit() {
        return fit;
    }

    public Probe probe() {
        return probe;
    }

    /** The pointer, while it is over the viewport. */
    public @Nullable Pointer pointer() {
        return pointer;
    }

    /** Where a new thing goes: where the menu was opened, or else the pointer, or else the middle of the view. */
    public Pointer aim() {
        Camera camera = editor.viewport().camera().get();
        Pointer at = pinned != null ? pinned : pointer != null ? pointer : underCover;
        return Pointer.at(camera, at != null ? at.at() : new Pixel(camera.width() / 2, camera.height() / 2));
    }

    /** Holds the aim while a menu is open, or with null lets it go. */
    public void pin(@Nullable Pointer at) {
        pinned = at;
    }

    /** Whether a gesture is under way. */
    public boolean busy() {
        return gesture != null;
    }

    /** What can be grabbed now. */
    public List<Handle> handles() {
        if (stamp.isInHand()) {
            return List.of();
        }
        if (tool.get() == Tool.PROBE) {
            return probe.handles();
        }
        Mode mode = mode();
        if (mode != null) {
            return editor.playback().playing().get() ? List.of() : mode.handles();
        }
        return grips.handles(tool.get());
    }

    private @Nullable Handle handleAt(Pointer at) {
        if (at.toVertex() && tool.get() == Tool.MOVE && grips.spot(Tool.MOVE, at, editor.movable()) != null) {
            // A corner is being picked up, and the gizmo covers most of those of a small thing.
            return null;
        }
        Handle nearest = null;
        double least = Handle.REACH;
        for (Handle handle : handles()) {
            double distance = handle.distance(editor.viewport().camera().get(), at.at());
            if (distance <= least) {
                least = distance;
                nearest = handle;
            }
        }
        return nearest;
    }

    /** The pointer has moved, with the button up or down, or a held key has changed. */
    public void move(Pointer to) {
        pointer = to;
        Pointer from = pressed;
        if (gesture == null && from != null && from.at().distanceTo(to.at()) >= CLICK_SLACK) {
            gesture = begin(from);
        }
        Gesture current = gesture;
        if (current != null && typed.isEmpty()) {
            attempt(() -> current.follow(to));
        } else if (current == null && from == null) {
            hot = handleAt(to);
        }
        editor.viewport().repaint();
    }

    private void attempt(Runnable step) {
        try {
            step.run();
            refused = "";
        } catch (Refusal refusal) {
            refused = refusal.reason();
            editor.notices().complain(refused);
        }
    }

    /** The pointer has gone, or is {@code covered} by something that has opened over the viewport. */
    public void leave(boolean covered) {
        // A quick drag can leave before it has begun, and must keep the handle that it pressed.
        if (gesture == null && pressed == null) {
            underCover = covered ? pointer : null;
            pointer = null;
            hot = null;
            editor.viewport().repaint();
        }
    }

    public void press(Pointer at) {
        pointer = at;
        pressed = at;
        hot = gesture == null ? handleAt(at) : null;
    }

    private @Nullable Gesture begin(Pointer from) {
        if (stamp.isInHand()) {
            return stamp.begin(from);
        }
        Gesture pull = tool.get() == Tool.SELECT || tool.get() == Tool.MOVE ? PullGesture.begin(editor, from) : null;
        if (pull != null) {
            return pull;
        }
        Function<Pointer, Gesture> grab = hot == null ? null : hot.grab();
        Mode mode = mode();
        Gesture begun = grab != null
                ? grab.apply(from)
                : mode != null
                        ? mode.begin(from)
                        : switch (tool.get()) {
                            case POLYGON -> new PolygonGesture(editor, raising::get, from);
                            case DRAW -> new DrawGesture(editor, block.get(), from);
                            case PROBE -> probe.begin(from);
                            case RULER -> ruler.begin(from);
                            default -> grips.drag(tool.get(), from);
                        };
        // Each edit runs the scene again up to the cursor, which has to stand still for that.
        if (tool.get() != Tool.PROBE && begun instanceof PreviewGesture) {
            editor.playback().playing().set(false);
        }
        return begun;
    }

    public void release(Pointer at) {
        if (pressed == null) {
            return;
        }
        move(at);
        Consumer<Pointer> click = hot == null ? null : hot.click();
        Mode mode = mode();
        if (gesture != null) {
            end(Gesture::release);
        } else if (stamp.isInHand()) {
            stamp.place(at);
        } else if (click != null) {
            click.accept(at);
        } else if (tool.get() == Tool.POLYGON) {
            gesture = begin(at);
        } else if (mode != null) {
            if (!mode.click(at)) {
                clicks.click(at);
            }
        } else if (tool.get() != Tool.PROBE && tool.get() != Tool.RULER && !fit.pick(at)) {
            clicks.click(at);
        }
        pressed = null;
        editor.viewport().repaint();
    }

    /** Ends the gesture, or its present stage, as it stands. */
    public void finish() {
        end(Gesture::finish);
    }

    private void end(Predicate<Gesture> ends) {
        Gesture current = gesture;
        gesture = null;
        if (current != null && !ends.test(current)) {
            gesture = current;
        }
        reset();
    }

    /** Gives the gesture up, and says whether there was one. */
    public boolean cancel() {
        Gesture current = gesture;
        gesture = null;
        if (current != null) {
            current.cancel();
        }
        reset();
        return current != null;
    }

    /** The keyboard has gone elsewhere. A drag is given up, but the corners of a polygon wait for the rest. */
    public void interrupt() {
        if (gesture != null && gesture.pause()) {
            reset();
        } else {
            cancel();
        }
    }

    private void reset() {
        refused = "";
        typed.clear();
        pressed = null;
        hot = null;
        editor.viewport().repaint();
    }

    /** Takes a character of a figure, or a backspace. */
    public void type(char character) {
        Gesture current = gesture;
        if (current == null || current.typable().isEmpty()) {
            return;
        }
        if (character == '\b' && typed.isEmpty()) {
            current.back();
        }
        if (!typed.take(character)) {
            return;
        }
        double[] numbers = typed.numbers();
        if (numbers.length > 0) {
            attempt(() -> current.type(numbers));
        }
        editor.viewport().repaint();
    }

    /** What the user can do next. */
    public String hint() {
        if (gesture == null) {
            if (!editor.playback().can(Run.Ability.EDIT) && tool.get() != Tool.PROBE && tool.get() != Tool.RULER) {
                return "A recording can be looked at, measured and probed, but not changed.";
            }
            if (stamp.isInHand()) {
                return stamp.hint();
            }
            if (tool.get() == Tool.SCULPT) {
                return sculptor.hint();
            }

            String obstacle = tool.get() == Tool.VERTEX ? vertices.obstacle() : null;
            if (obstacle != null) {
                return obstacle;
            } else if (tool.get() == Tool.DRAW && block.get().circles()) {
                return "Drag from the centre to where it begins, then set the height and click.";
            }
            PickedPart part = PickedPart.of(editor);
            if (part != null) {
                return "Editing " + part.name() + ". Click another part to pick it. Esc goes back to the body.";
            }
            boolean pulls = editor.playback().playing().get() && (tool.get() == Tool.SELECT || tool.get() == Tool.MOVE);
            return pulls
                    ? "Drag a body to pull it about. That is input to this run, and leaves the scene as it is."
                    : tool.get().hint();
        }
        return !refused.isEmpty()
                ? refused
                : gesture.advice() + (gesture.typable().isEmpty() ? "" : "Type " + gesture.typable() + ", then Enter. ")
                        + "Esc cancels.";
    }

    public void draw(Sketch sketch) {
        ruler.draw(sketch);
        fit.draw(sketch);
        Stream.ofNullable(mode()).forEach(mode -> mode.draw(sketch, gesture == null && hot == null ? pointer : null));
        Stream.ofNullable(editor.toolSettings().pivot().get()).forEach(pivot -> {
            sketch.ring(pivot, 7, Ink.HOT);
            sketch.label(pivot, "pivot", Ink.HOT);
        });
        Stream.ofNullable(PickedPart.of(editor)).forEach(part -> part.draw(sketch));
        if (gesture != null) {
            gesture.draw(sketch);
            String readout = gesture.readout();
            if (pointer != null
                    && !readout.isEmpty()
                    && !editor.viewport().views().isDrawingAnother()) {
                String text = typed.isEmpty() ? readout : readout + "   ‹ " + typed.text() + "_";
                sketch.pen().label(pointer.at().plus(8, 40), text, Ink.HOT, true);
            }
            return;
        }
        for (Handle handle : handles()) {
            boolean lit = hot != null && hot.name().equals(handle.name());
            handle.painter().paint(sketch, colour -> lit ? Ink.HOT : colour);
        }
        if (pointer == null || hot != null || editor.viewport().views().isDrawingAnother()) {
            return;
        } else if (stamp.isInHand()) {
            stamp.draw(sketch, pointer);
        } else if (tool.get() == Tool.DRAW || tool.get() == Tool.POLYGON) {
            sketch.dot(Snaps.start(editor, pointer).point(), 3.5, Ink.HOT);
        } else if (tool.get() == Tool.RULER) {
            sketch.dot(ruler.pointAt(pointer), 3.5, Ink.HOT);
        } else if (editor.single() instanceof Body body) {
            PathHandles.preview(sketch, editor, body, pointer);
        }
    }
}
