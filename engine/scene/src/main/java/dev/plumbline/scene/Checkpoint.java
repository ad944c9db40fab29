package dev.plumbline.scene;

import dev.plumbline.core.Snapshot;
import dev.plumbline.scene.run.Roster;
import dev.plumbline.scene.script.Scripts;
import java.util.List;

/** A simulation's whole state at the end of a tick. Immutable. */
public final class Checkpoint {
    /** A guess at what one changed entry of the roster takes. */
    private static final int ENTRY_BYTES = 48;

    final Snapshot world;
    final Roster.Changes roster;
    final Scripts.Saved scripts;
    final List<String> warnings;

    Checkpoint(Snapshot world, Roster.Changes roster, Scripts.Saved scripts, List<String> warnings) {
        this.world = world;
        this.roster = roster;
        this.scripts = scripts;
        this.warnings = List.copyOf(warnings);
    }

    public int tick() {
        return Math.toIntExact(world.tick());
    }

    /** About how much memory it holds beyond what it shares with the checkpoint before. */
    public long bytes() {
        return world.bytes() + scripts.bytes() + (long) ENTRY_BYTES * roster.size();
    }
}
