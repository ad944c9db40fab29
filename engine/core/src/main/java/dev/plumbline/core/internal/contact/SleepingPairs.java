package dev.plumbline.core.internal.contact;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.state.State;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** A stay for each pair that is meeting and had no event in the last tick, as one that sleeps. */
public final class SleepingPairs {
    /** No pair has this key, since bodies are numbered from 1. */
    private static final long FREE = 0;

    public final EventLog log;

    private final EventLog events;

    private final IntPredicate quiet;

    /** The keys of the tick's events, as a hash set with open addressing. */
    private long[] reported = new long[16];

    public SleepingPairs(Bodies bodies, Pairs pairs, EventLog events) {
        this.events = events;
        log = new EventLog(new State(), bodies, pairs);

        quiet = pair -> reported[placeOf(pairs.key(pair))] == FREE;
    }

    /** Lists them anew. Once warm, it allocates nothing. */
    public void update() {
        if (reported.length < 2 * events.size()) {
            reported = new long[4 * Integer.highestOneBit(events.size())];
        }
        Arrays.fill(reported, FREE);
        for (int event = 0; event < events.size(); event++) {
            reported[placeOf(events.key(event))] = events.key(event);
        }
        log.listMeetings(quiet);
    }

    private int placeOf(long key) {
        int last = reported.length - 1;
        int place = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(last));
        while (reported[place] != FREE && reported[place] != key) {
            place = (place + 1) & last;
        }
        return place;
    }
}
