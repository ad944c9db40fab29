package dev.plumbline.debug.explore;

import dev.plumbline.core.Bounds;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * The results of the real moves that were made in one level, each with the space that it depends on. After an edit, those
 * whose space it left alone still hold, bit for bit. So the search runs as it would from scratch, and moves the character
 * only near what changed. Any thread may use it.
 */
final class Trials {
    /**
     * A result.
     *
     * @param space in the grid's axes
     * @param lastSolid the highest index of a solid that a character's state in it, or in its question, names
     */
    record Trial(Object result, Bounds space, int lastSolid) {}

    private final @Nullable AuditLevel level;
    private final Map<Object, Trial> inherited;
    private final Map<Object, Trial> used;
    private final LongAdder made = new LongAdder();

    private Trials(@Nullable AuditLevel level, Map<Object, Trial> inherited) {
        this.level = level;
        this.inherited = inherited;
        used = new ConcurrentHashMap<>(inherited.size());
    }

    /** Ones that keep nothing. */
    static Trials none() {
        return new Trials(null, new ConcurrentHashMap<>());
    }

    /** Those that still hold in another level, and from now on all that are made there. */
    Trials carriedTo(AuditLevel next) {
        Map<Object, Trial> kept = new ConcurrentHashMap<>(used.size());
        if (level != null && level.hero.equals(next.hero) && level.gravity == next.gravity) {
            LevelChanges changes = new LevelChanges(level, next);
            for (Map<Object, Trial> trials : List.of(inherited, used)) {
                trials.forEach((question, trial) -> {
                    if (trial.lastSolid < changes.sameIndexes && !changes.touch(trial.space)) {
                        kept.put(question, trial);
                    }
                });
            }
        }
        return new Trials(next, kept);
    }

    boolean areKept() {
        return level != null;
    }

    @Nullable
    Trial find(Object question) {
        Trial trial = used.get(question);
        if (trial == null) {
            trial = inherited.get(question);
            if (trial != null) {
                used.put(question, trial);
            }
        }
        return trial;
    }

    void add(Object question, Trial trial) {
        made.increment();
        used.put(question, trial);
    }

    /** How many were made in this level, and not taken over. */
    long made() {
        return made.sum();
    }

    /** Forgets those that a whole search of this level has not asked for. */
    void dropUnused() {
        inherited.clear();
    }
}
