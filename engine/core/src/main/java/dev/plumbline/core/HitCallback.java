package dev.plumbline.core;

/** Has the last word on each hit that a query's filter lets through. */
@FunctionalInterface
public interface HitCallback {
    /**
     * Answers for the nearest hit on one body. Bodies come in no fixed order, and some beyond the final block may be
     * among them, so the answer should depend on the hit alone. It must not change the world.
     *
     * @param hit valid only during the call
     * @param proposed what the filter made of the body: touch or block
     */
    Response respond(Hit hit, Response proposed);
}
