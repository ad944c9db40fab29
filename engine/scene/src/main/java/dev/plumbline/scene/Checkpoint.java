package dev.plumbline.scene;

import dev.plumbline.scene.simulation.SceneWorld;

/** A simulation's whole state at the end of a tick. Immutable. */
public final class Checkpoint {
    /** A guess at what one changed entry of the registry takes. */
    private static final int ENTRY_BYTES = 48;

    final SceneWorld.Saved saved;

    Checkpoint(SceneWorld.Saved saved) {
        this.saved = saved;
    }

    public int tick() {
        return Math.toIntExact(saved.world().tick());
    }

    /** About how much memory it holds beyond what it shares with the checkpoint before. */
    public long bytes() {
        return saved.world().bytes()
                + saved.scripts().bytes()
                + (long) ENTRY_BYTES * saved.registry().size();
    }
}
