package dev.plumbline.core;

import dev.plumbline.core.internal.Require;

/** The calls of a {@link World} that decide and tell how two bodies deal with each other. */
abstract sealed class WorldPairs extends WorldMotion permits WorldJoints {
    WorldPairs(double tickRate) {
        super(tickRate);
    }

    /** What happens when two bodies or characters meet, and why. It needs no tick, and they may be anywhere. */
    public PairRuling ruling(BodyId first, BodyId second) {
        int a = slot(first);
        int b = slot(second);
        if (a == b) {
            throw Require.refusal("second", "another body than the first", second);
        }
        return physics.filter.ruling(a, physics.characters.type(a), b, physics.characters.type(b));
    }
}
