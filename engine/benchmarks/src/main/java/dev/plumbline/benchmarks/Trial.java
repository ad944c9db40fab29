package dev.plumbline.benchmarks;

/** One engine with one scene loaded. */
interface Trial extends AutoCloseable {
    /** Runs the next tick, with the scene's characters and their walks. */
    void step();

    /** Makes whatever a round of queries needs anew. It is not timed. */
    default void prepareQueries() {}

    /** Asks every query, reads the body and distance of each hit, and returns how many hits there were. */
    int ask();

    /** The mean height of the dynamic bodies or, if there are characters, of their lowest points. */
    double meanHeight();

    /** How many contact events have been read so far. */
    default long reports() {
        return 0;
    }

    /** The hash of the whole state, or 0 for a peer. */
    default long hash() {
        return 0;
    }

    @Override
    void close();
}
