package dev.plumbline.core.internal.save;

import dev.plumbline.core.internal.state.State;
import dev.plumbline.core.internal.world.Physics;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Saves and loads. Loading always builds the world from the description, which checks every value. The exact part then
 * replaces that, if this engine wrote it, its links hold, and it is the very world that was described.
 *
 * @param exact whether the exact part was used
 */
public record SavedWorld(boolean exact, Attachments attachments) {
    /** Throws an {@link IllegalArgumentException} if the world is past a limit. */
    public static byte[] write(Physics physics, Handles handles, Attachments attachments) {
        Description description = new Description(physics, handles);
        ByteBuffer described = description.write(attachments);
        return new Envelope(described, ExactPart.write(physics.bodies.state, description.places(), handles)).seal();
    }

    /**
     * Fills a world that is empty.
     *
     * @throws IllegalArgumentException with the cause, if the bytes are refused. The world is then of no use.
     */
    public static SavedWorld read(byte[] bytes, Physics physics, Handles handles) {
        Envelope envelope = Envelope.open(bytes);
        Description description = new Description(physics, handles);
        Attachments attachments = description.read(envelope.description());
        State state = physics.bodies.state;
        if (ExactPart.isOurs(envelope.exact(), state)) {
            State.Image described = state.save();
            if (takeExact(envelope, description.objects(), physics, handles, attachments)) {
                return new SavedWorld(true, attachments);
            }
            state.restore(described);
        }
        description.resume();
        return new SavedWorld(false, attachments);
    }

    /** It leaves the trees as they are, so they still suit the described world if this fails. */
    private static boolean takeExact(
            Envelope envelope, List<Object> objects, Physics physics, Handles handles, Attachments attachments) {
        try {
            ExactPart.read(envelope.exact(), physics.bodies.state, objects, handles);
            return new Soundness(physics).holds()
                    && new Description(physics, handles).write(attachments).equals(envelope.description());
        } catch (RuntimeException unsound) {
            // The checks follow links that may lead anywhere, and one that leads out of a table ends them this way.
            return false;
        }
    }
}
