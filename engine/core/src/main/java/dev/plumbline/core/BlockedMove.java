package dev.plumbline.core;

/** A swept move that was stopped after this fraction of its way. The normal points out of the blocker. */
public record BlockedMove(BodyId body, BodyId blockedBy, double fraction, Vec3 point, Vec3 normal) {}
