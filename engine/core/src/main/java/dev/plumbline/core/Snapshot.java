package dev.plumbline.core;

import dev.plumbline.core.internal.character.Trace;
import dev.plumbline.core.internal.state.State;
import java.util.Map;
import java.util.Optional;

/**
 * All of a world's state at one moment. Immutable. It shares shapes with the world, and whatever did not change with the
 * snapshot before.
 */
public final class Snapshot {
    final State.Image image;
    final Trace.Saved trace;
    final Map<BodyId, Optional<CharacterListener>> listeners;
    private final long tick;

    Snapshot(State.Image image, Trace.Saved trace, Map<BodyId, Optional<CharacterListener>> listeners, long tick) {
        this.listeners = listeners;
        this.image = image;
        this.trace = trace;
        this.tick = tick;
    }

    public long tick() {
        return tick;
    }

    /** About how much memory it holds beyond what it shares. */
    public long bytes() {
        return image.bytes() + trace.bytes();
    }
}
