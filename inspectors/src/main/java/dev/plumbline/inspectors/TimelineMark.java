package dev.plumbline.inspectors;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Something that happened at a tick, with a few words for its tooltip. */
public record TimelineMark(int tick, Kind kind, String text) {
    /** The track that a mark is drawn on. */
    public enum Kind {
        /** A pair entered or exited. */
        EVENT,
        /** A query's hits changed. */
        HIT,
        /** A group was loaded or unloaded. */
        LOAD,
        /** A recorded game did something that it had not done the tick before. */
        CALL,
        /** A check failed. */
        CHECK,
        /** The simulation gave a warning. */
        WARNING,
        /** A game or a behaviour made a note. */
        NOTE,
        /** A game or a behaviour made a bookmark. */
        BOOKMARK,
        /** A game went back to an earlier tick. */
        ROLLBACK
    }

    /** The place of the first mark at or after a tick, in a list by rising tick. Its size if there is none. */
    public static int firstFrom(List<TimelineMark> marks, int tick) {
        // Nothing compares as equal, so the search ends where the tick's marks begin.
        TimelineMark probe = new TimelineMark(tick, Kind.EVENT, "");
        return -1 - Collections.binarySearch(marks, probe, (mark, sought) -> mark.tick() < sought.tick() ? -1 : 1);
    }

    /** The tick of the nearest wanted mark after this tick, or before it if the direction is -1. */
    public static OptionalInt nearest(
            List<TimelineMark> marks, int tick, int direction, Predicate<TimelineMark> wanted) {
        int start = direction > 0 ? firstFrom(marks, tick + 1) : firstFrom(marks, tick) - 1;
        return IntStream.iterate(start, i -> i >= 0 && i < marks.size(), i -> i + direction)
                .filter(i -> wanted.test(marks.get(i)))
                .map(i -> marks.get(i).tick())
                .findFirst();
    }
}
