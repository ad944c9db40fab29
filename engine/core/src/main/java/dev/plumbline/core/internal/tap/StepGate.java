package dev.plumbline.core.internal.tap;

/** Stands around each step, and may hold the next one up. Unlike a {@link Watcher}, it makes no other call cost more. */
public interface StepGate {
    /** Called before the watcher hears of the step. */
    void beforeStep();

    /** Called after the watcher has heard of the step. */
    void afterStep();
}
