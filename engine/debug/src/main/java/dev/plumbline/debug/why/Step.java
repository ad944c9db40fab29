package dev.plumbline.debug.why;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One tick, from what was done before its step to where that left things.
 *
 * @param before the end of the tick before, or null if that is not known
 */
record Step(@Nullable Stage before, List<Action.Effect> actions, Stage now) {
    /** Metres by which a move may differ from what a velocity makes of it. */
    private static final double SLACK = 0.02;

    /** The way that a thing went during the step, at a steady pace. A teleport is no part of it. */
    record Way(Pose from, Placed end) {
        Placed at(double share) {
            return new Placed(end.shape(), from.lerp(end.pose(), share));
        }

        Vec3 shift() {
            return end.pose().position().minus(from.position());
        }

        Bounds bounds() {
            return at(0).bounds().union(end.bounds());
        }
    }

    /** A tick of which nothing earlier is known. */
    static Step alone(Stage now) {
        return new Step(null, List.of(), now);
    }

    /** Null for a thing that is not in the world. */
    @Nullable
    Way way(String id) {
        Placed end = now.place(id);
        if (end == null) {
            return null;
        }
        Pose from = start(id, end.pose());
        return new Way(from == null ? end.pose() : from, end);
    }

    private @Nullable Pose start(String id, Pose end) {
        if (before == null) {
            return null;
        }
        Placed earlier = before.place(id);
        Pose from = earlier == null ? null : earlier.pose();
        Frame.BodyState state = now.frame.bodies().get(id);
        Frame.CharacterState character = now.frame.characters().get(id);
        boolean dynamic = state != null && state.type() == BodyType.DYNAMIC;
        double fastest = state != null
                ? state.velocity().length()
                : character == null ? 0 : character.velocity().length();
        for (Action.Effect action : actions) {
            if (!action.target().equals(id)) {
                continue;
            }
            if (action instanceof Action.Add add) {
                from = add.body().startPose();
            } else if (action instanceof Action.Move move && (move.teleport() || dynamic || character != null)) {
                from = move.position() == null || move.sweep() || character != null
                        ? null
                        : new Pose(move.position(), end.rotation());
            }
        }
        Frame.BodyState was = before.frame.bodies().get(id);
        fastest = Math.max(fastest, dynamic && was != null ? was.velocity().length() : 0);
        // A thing that is further on than its speed allows was put there by a path, a joint or a restore.
        double most = 1.5 * fastest / now.scene.settings().tickRate() + SLACK;
        return from == null || from.position().distanceTo(end.position()) > most ? null : from;
    }
}
