package dev.plumbline.debug.recording;

import dev.plumbline.debug.GameTicks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Collects a run's {@link GameTicks} as its ticks come. Its memory grows with the rollbacks, and not with the ticks. */
public final class GameTickLog {
    /**
     * Ticks that follow one another in both numberings.
     *
     * @param kept how many, from its first, no rollback has discarded
     */
    public record Stretch(int first, int firstInGame, int length, int kept) {}

    private final List<Stretch> stretches = new ArrayList<>();

    /** The places of those that have ticks left. */
    private final List<Integer> standing = new ArrayList<>();

    private @Nullable GameTicks built;

    public GameTickLog() {}

    /** The run's ticks must come in rising order. */
    public void add(int tick, int gameTick) {
        built = null;
        Stretch last = stretches.isEmpty() ? null : stretches.get(stretches.size() - 1);
        if (last != null && tick - last.first == last.length && gameTick - last.firstInGame == last.length) {
            stretches.set(
                    stretches.size() - 1, new Stretch(last.first, last.firstInGame, last.length + 1, last.kept + 1));
        } else {
            discardFrom(gameTick);
            standing.add(stretches.size());
            stretches.add(new Stretch(tick, gameTick, 1, 1));
        }
    }

    private void discardFrom(int gameTick) {
        while (!standing.isEmpty()) {
            int place = standing.get(standing.size() - 1);
            Stretch was = stretches.get(place);
            int kept = (int) Math.max(0, Math.min(was.kept, (long) gameTick - was.firstInGame));
            stretches.set(place, new Stretch(was.first, was.firstInGame, was.length, kept));
            if (kept > 0) {
                return;
            }
            standing.remove(standing.size() - 1);
        }
    }

    /** It must have been given a tick. The facade keeps the constructor to itself, and so hands it in. */
    public GameTicks build(Function<List<Stretch>, GameTicks> constructor) {
        if (stretches.isEmpty()) {
            throw new IllegalStateException("no tick has been added");
        }
        built = built == null ? constructor.apply(stretches) : built;
        return built;
    }
}
