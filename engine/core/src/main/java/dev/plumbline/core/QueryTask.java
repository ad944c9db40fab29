package dev.plumbline.core;

/** One of the many queries of {@link World#queryBatch}. It may run on any of the world's threads, and in any order. */
@FunctionalInterface
public interface QueryTask {
    /** Asks the query with this index into the thread's own buffer, and copies out what it needs of the answer. */
    void ask(int index, Hits hits);
}
