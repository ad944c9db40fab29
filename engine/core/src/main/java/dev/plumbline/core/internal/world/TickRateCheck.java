package dev.plumbline.core.internal.world;

import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import java.util.Locale;
import java.util.function.Consumer;

/** Warns when ticks are too long for the gravity. It does so once, and again only if gravity grows. */
final class TickRateCheck {
    /**
     * The furthest that a body may fall from rest in one tick, in metres. Contacts are found once a tick, and past this a box
     * that lands on a corner turns so far on that corner that it is thrown into the air.
     */
    private static final double FURTHEST = 0.1;

    private final WorldSettings settings;
    private final Materials materials;
    private final Motion motion;
    private final Doubles warnedGravity;
    private final V3 scratch = new V3();

    TickRateCheck(Dynamics dynamics) {
        settings = dynamics.settings();
        materials = dynamics.materials();
        motion = dynamics.motion();
        warnedGravity = dynamics.bodies().state.singleRow().doubles(1);
    }

    void run(Consumer<String> warnings) {
        double gravity = settings.gravity(scratch).length();
        double fall = gravity * settings.tickLength() * settings.tickLength() / 2;
        if (fall <= FURTHEST || gravity <= warnedGravity.values[0]) {
            return;
        }
        double scale = 0;
        for (int i = 0; i < motion.awake.size(); i++) {
            scale = Math.max(scale, Math.abs(materials.gravityScale(motion.awake.get(i))));
        }
        if (fall * scale > FURTHEST) {
            warnedGravity.values[0] = gravity;
            warnings.accept(String.format(
                    Locale.ROOT,
                    "the tick rate is too low for the gravity: a body falls %.2f m in its first tick, and may jump when it"
                            + " lands. Use at least %.0f ticks a second",
                    fall * scale,
                    Math.ceil(Math.sqrt(gravity * scale / (2 * FURTHEST)))));
        }
    }
}
