package dev.plumbline.debug.history;

import dev.plumbline.scene.Checkpoint;
import java.util.ArrayList;
import java.util.List;

/** Evenly spaced checkpoints from tick 0 on. Over its budget, it drops every other one. */
public final class Checkpoints {
    /** Doubled twice it is still under a second's ticks. */
    private static final int FIRST_SPACING = 14;

    private final long budget;
    private List<Kept> kept = new ArrayList<>();
    private int spacing = FIRST_SPACING;
    private long bytes;
    /** A copy holds {@link #kept} too. Most copies are dropped unused, so the list is copied only to change it. */
    private boolean shared;

    private record Kept(Checkpoint checkpoint, long bytes) {}

    public Checkpoints(long budgetBytes) {
        if (budgetBytes < 0) {
            throw new IllegalArgumentException("budgetBytes must not be negative, but is " + budgetBytes);
        }
        budget = budgetBytes;
    }

    public Checkpoints copy() {
        Checkpoints copy = new Checkpoints(budget);
        copy.kept = kept;
        copy.shared = true;
        shared = true;
        copy.spacing = spacing;
        copy.bytes = bytes;
        return copy;
    }

    public long bytes() {
        return bytes;
    }

    public int spacing() {
        return spacing;
    }

    /** Whether the next checkpoint is due at this tick. */
    public boolean wants(int tick) {
        return tick == (long) kept.size() * spacing;
    }

    public void add(Checkpoint checkpoint) {
        own().add(new Kept(checkpoint, checkpoint.bytes()));
        bytes += checkpoint.bytes();
        while (bytes > budget && kept.size() > 1 && spacing <= Integer.MAX_VALUE / 2) {
            thin();
        }
    }

    /** There must be one at tick 0. */
    public Checkpoint atOrBefore(int tick) {
        return kept.get(Math.min(tick / spacing, kept.size() - 1)).checkpoint;
    }

    public void forgetFrom(int tick) {
        while (!kept.isEmpty() && kept.get(kept.size() - 1).checkpoint.tick() >= tick) {
            bytes -= own().remove(kept.size() - 1).bytes;
        }
        if (kept.size() <= 1) {
            spacing = FIRST_SPACING;
        }
    }

    private List<Kept> own() {
        if (shared) {
            kept = new ArrayList<>(kept);
            shared = false;
        }
        return kept;
    }

    private void thin() {
        List<Kept> thinned = new ArrayList<>(List.of(kept.get(0)));
        for (int i = 2; i < kept.size(); i += 2) {
            // What it shared with the one that goes is now its own to count.
            thinned.add(new Kept(kept.get(i).checkpoint, Math.max(kept.get(i).bytes, kept.get(i - 1).bytes)));
        }
        kept = thinned;
        spacing *= 2;
        bytes = kept.stream().mapToLong(Kept::bytes).sum();
    }
}
