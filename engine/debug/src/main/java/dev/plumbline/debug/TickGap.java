package dev.plumbline.debug;

/** Ticks in the middle of a run that it does not have, both ends included. Nothing is known of what happened in them. */
public record TickGap(int from, int until) {
    public TickGap {
        if (until < from) {
            throw new IllegalArgumentException("until must be at least " + from + ", but is " + until);
        }
    }

    public int ticks() {
        return until - from + 1;
    }

    /** The words that every panel and command uses, such as "ticks 40 to 71 are missing". */
    public String text() {
        return from == until ? "tick " + from + " is missing" : "ticks " + from + " to " + until + " are missing";
    }
}
