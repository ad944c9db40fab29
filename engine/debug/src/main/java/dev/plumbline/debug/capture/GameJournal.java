package dev.plumbline.debug.capture;

import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.debug.recording.TickWriter;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.run.JournalPages;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each of a game's recorded ticks its page of the journal, its timings and the game's own number. */
final class GameJournal extends JournalPages {
    /** A rollback of fewer ticks than this takes the values back too. */
    private static final int TICKS_KEPT = 256;

    private final World world;
    private final Tap tap;

    /** The latest values of each recent tick, by the world's tick. A game may number its ticks anew, but the world cannot. */
    private final @Nullable Held[] recent = new Held[TICKS_KEPT];

    private record Held(long worldTick, Map<String, GameValue> values) {}

    /** Of the tick that is open. */
    private long worldTick;

    private long gameTick;
    private long confirmed;

    /** The open tick's page, once the world has left that tick by a step or a restore. */
    private @Nullable Page ended;

    GameJournal(World world) {
        this.world = world;
        tap = Tap.of(world);
        worldTick = world.tick();
        gameTick = world.journal().tick();
    }

    void open() {
        tap.addReader(this);
    }

    void close() {
        tap.removeReader(this);
    }

    /** What is written from now on belongs to the next tick. */
    Page endPage() {
        if (ended == null) {
            ended = turn();
            confirmed = tap.confirmedTick();
            recent[slot(worldTick)] = new Held(worldTick, ended.values());
        }
        return ended;
    }

    /** A value that was set in a tick that is now undone must not be held on into the tick's next version. */
    void restored() {
        endPage();
        Held earlier = recent[slot(world.tick())];
        if (earlier != null && earlier.worldTick() == world.tick()) {
            holdAgain(earlier.values());
        }
    }

    /** Completes the open tick. */
    void write(TickWriter tick) {
        tick.journal.page(endPage());
        tick.gameTick = Math.toIntExact(gameTick);
        if (confirmed != Long.MIN_VALUE) {
            tick.journal.confirmed((int) Math.max(Integer.MIN_VALUE, Math.min(gameTick, confirmed)));
        }
    }

    /** Opens the tick whose step has just ended. */
    void begin(TickWriter tick) {
        ended = null;
        worldTick = world.tick();
        gameTick = world.journal().tick();
        tick.journal.timings(world.profile());
    }

    @Override
    public void renumbered() {
        if (ended == null) {
            gameTick = world.journal().tick();
        }
    }

    private static int slot(long tick) {
        return Math.floorMod(tick, TICKS_KEPT);
    }
}
