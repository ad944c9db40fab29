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
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Turns the left button into clicks and gestures, according to the tool in hand. It knows no UI toolkit. */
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

    private final SelectionGrips grips;
    private final Map<Tool, Mode> modes;
    private final ObjectProperty<Raising> raising = new SimpleObjectProperty<>(Raising.ROOM);
    private final Sculptor sculptor;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.MOVE);
    private final ObjectProperty<Block> block = new SimpleObjectProperty<>(Block.BOX);
    private @Nullable Pointer pointer;
    private @Nullable Pointer pressed;
    private @Nullable Pointer pinned;
    private @Nullable Pointer underCover;
    private @Nullable Handle hot;
    private @Nullable CurrentGesture gesture;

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
        VertexTool vertices = new VertexTool(editor);
        grips = new SelectionGrips(editor, vertices);
        sculptor = new Sculptor(editor);
        modes = Map.of(Tool.CLIP, clip, Tool.VERTEX, vertices, Tool.SCULPT, sculptor);
        editor.view().openings().addListener((property, before, now) -> {
            cancel();
            modes.values().forEach(Mode::clear);
        });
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
        start(new RepeatGesture(editor, round));
    }

    private void start(@Nullable Gesture begun) {
        gesture = begun == null ? null : new CurrentGesture(begun, editor.notices());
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
            start(begin(from));
        }
        if (gesture != null) {
            gesture.follow(to);
        } else if (from == null) {
            hot = handleAt(to);
        }
        editor.viewport().repaint();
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
        Gesture pull = holds(Tool.SELECT, Tool.MOVE) ? PullGesture.begin(editor, from) : null;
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
            start(begin(at));
        } else if (mode != null) {
            if (!mode.click(at)) {
                clicks.click(at);
            }
        } else if (!holds(Tool.PROBE, Tool.RULER) && !fit.pick(at)) {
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
        CurrentGesture current = gesture;
        gesture = null;
        if (current != null && !ends.test(current.gesture())) {
            gesture = current;
        }
        reset();
    }

    /** Gives the gesture up, and says whether there was one. */
    public boolean cancel() {
        CurrentGesture current = gesture;
        gesture = null;
        if (current != null) {
            current.gesture().cancel();
        }
        reset();
        return current != null;
    }

    /** The keyboard has gone elsewhere. A drag is given up, but the corners of a polygon wait for the rest. */
    public void interrupt() {
        if (gesture != null && gesture.gesture().pause()) {
            reset();
        } else {
            cancel();
        }
    }

    private void reset() {
        if (gesture != null) {
            gesture.reset();
        }
        pressed = null;
        hot = null;
        editor.viewport().repaint();
    }

    /** Takes a character of a figure, or a backspace. */
    public void type(char character) {
        if (gesture != null) {
            gesture.type(character);
            editor.viewport().repaint();
        }
    }

    /** What the user can do next. */
    public String hint() {
        Mode mode = mode();
        String ofMode = mode == null || gesture != null ? null : mode.hint();
        PickedPart part = PickedPart.of(editor);
        if (gesture != null) {
            return gesture.hint();
        } else if (!editor.playback().can(Run.Ability.EDIT) && !holds(Tool.PROBE, Tool.RULER)) {
            return "A recording can be looked at, measured and probed, but not changed.";
        } else if (stamp.isInHand()) {
            return stamp.hint();
        } else if (ofMode != null) {
            return ofMode;
        } else if (holds(Tool.DRAW) && block.get().circles()) {
            return "Drag from the centre to where it begins, then set the height and click.";
        } else if (part != null) {
            return "Editing " + part.name() + ". Click another part to pick it. Esc goes back to the body.";
        } else if (editor.playback().playing().get() && holds(Tool.SELECT, Tool.MOVE)) {
            return "Drag a body to pull it about. That is input to this run, and leaves the scene as it is.";
        }
        return tool.get().hint();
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
        Pointer inView = editor.viewport().views().isDrawingAnother() ? null : pointer;
        if (gesture != null) {
            gesture.draw(sketch, inView);
            return;
        }
        for (Handle handle : handles()) {
            boolean lit = hot != null && hot.name().equals(handle.name());
            handle.painter().paint(sketch, colour -> lit ? Ink.HOT : colour);
        }
        if (inView == null || hot != null) {
            return;
        } else if (stamp.isInHand()) {
            stamp.draw(sketch, inView);
        } else if (holds(Tool.DRAW, Tool.POLYGON)) {
            sketch.dot(Snaps.start(editor, inView).point(), 3.5, Ink.HOT);
        } else if (holds(Tool.RULER)) {
            sketch.dot(ruler.pointAt(inView), 3.5, Ink.HOT);
        } else if (editor.single() instanceof Body body) {
            PathHandles.preview(sketch, editor, body, inView);
        }
    }
}
