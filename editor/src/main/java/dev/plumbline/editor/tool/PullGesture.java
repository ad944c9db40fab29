package dev.plumbline.editor.tool;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Run;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Rounding;
import java.util.Objects;
import javafx.beans.value.ChangeListener;
import org.jspecify.annotations.Nullable;

/**
 * Drags a body while the scene plays, as live input. A dynamic body is given a velocity towards the pointer, so it
 * collides on its way and flies on when let go. A kinematic one is moved.
 */
final class PullGesture implements Gesture {
    /** The share of the gap that is closed in a second, and the top speed in metres a second. */
    private static final double RATE = 12;

    private static final double FASTEST = 20;

    private final Editor editor;
    private final String id;
    private final Vec3 grabbed;
    private final Vec3 fromOrigin;
    private final Vec3 facing;
    private final ChangeListener<@Nullable Frame> puller = (property, before, now) -> pull(before, now);
    private Vec3 target;

    private PullGesture(Editor editor, Placed placed, Vec3 grabbed) {
        this.editor = editor;
        this.grabbed = grabbed;
        id = placed.id();
        fromOrigin = grabbed.minus(placed.pose().position());
        facing = editor.viewport().camera().get().forward();
        target = grabbed;
    }

    /** Null unless the scene is playing and the pointer is on a body that input can move. */
    static @Nullable PullGesture begin(Editor editor, Pointer pressed) {
        Spot spot = editor.playback().playing().get() && editor.playback().can(Run.Ability.TAKE_INPUT)
                ? editor.viewport()
                        .picker()
                        .surface(
                                pressed.ray(),
                                placed -> placed.moves() || !placed.look().seeThrough())
                : null;
        Picture picture = editor.viewport().picture();
        Placed met = spot == null ? null : picture.get(Objects.requireNonNull(spot.id()));
        Placed placed = met == null ? null : picture.heldBy(met);
        if (spot == null
                || placed == null
                || !placed.moves()
                || editor.isLocked(placed.item())
                || !(placed.item() instanceof Body body)
                || body.reference()
                || body.path() != null
                || !editor.scene().bodies().has(body.id())) {
            return null;
        }
        PullGesture gesture = new PullGesture(editor, placed, spot.point());
        editor.select(body.id());
        editor.playback().frame().addListener(gesture.puller);
        return gesture;
    }

    @Override
    public void follow(Pointer pointer) {
        target = Objects.requireNonNullElse(pointer.ray().onPlane(grabbed, facing), target);
    }

    private void pull(@Nullable Frame before, @Nullable Frame now) {
        Frame.BodyState state = now == null ? null : now.bodies().get(id);
        if (before == null || now == null || state == null || now.tick() <= before.tick()) {
            return;
        }
        Vec3 wanted = target.minus(fromOrigin);
        if (state.type() == BodyType.DYNAMIC) {
            // Input comes once a picture, and a picture late.
            // Where pictures are few, it must pull gently so as not to overshoot.
            double seconds =
                    (now.tick() - before.tick()) / editor.scene().settings().tickRate();
            Vec3 velocity = wanted.minus(state.position()).times(Math.min(RATE, 0.4 / seconds));
            Vec3 capped = velocity.times(Math.min(1, FASTEST / velocity.length()));
            Vec3 held = capped.minus(editor.scene().settings().gravity().times(seconds / 2));
            editor.playback()
                    .input(new Action.Change(
                            id,
                            null,
                            Rounding.tidy(held),
                            Rounding.tidy(state.angularVelocity().times(0.5)),
                            null,
                            null));
        } else if (wanted.distanceTo(state.position()) > 1e-3) {
            editor.playback().input(Action.Move.to(id, Rounding.tidy(wanted)));
        }
    }

    @Override
    public boolean finish() {
        cancel();
        return true;
    }

    @Override
    public void cancel() {
        editor.playback().frame().removeListener(puller);
    }

    @Override
    public void draw(Sketch sketch) {
        sketch.line(
                editor.viewport().picture().moment().poseOf(id).position().plus(fromOrigin),
                target,
                Stroke.solid(Ink.HOT, 1.5));
        sketch.ring(target, 4, Ink.HOT);
    }
}
