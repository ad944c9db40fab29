package dev.plumbline.debug.capture;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.World;
import java.util.Arrays;

/** All that a query can tell of each listed body at the end of a step: where it is, and its filter. */
final class StepEndStates {
    private static final int POSE = 7;

    /** A pose, and then the layer, the mask, the body's serial number and the step in which it was noted. */
    private static final int STRIDE = POSE + 4;

    private final WorldDescriber describer;
    private final double[] pose = new double[POSE];
    private final long[] now = new long[STRIDE];
    private long[] noted = new long[16 * STRIDE];
    private long step;
    private long hash;

    StepEndStates(WorldDescriber describer) {
        this.describer = describer;
    }

    void clear() {
        step++;
        hash = 0;
    }

    void note(BodyId body) {
        int at = STRIDE * body.index();
        if (at >= noted.length) {
            noted = Arrays.copyOf(noted, 2 * at);
        }
        look(body, noted, at);
        long own = 1;
        for (int i = 0; i < POSE; i++) {
            own = Long.rotateLeft((own + noted[at + i]) * 0x9E3779B97F4A7C15L, 29);
        }
        hash = Long.rotateLeft((hash + own) * 0x9E3779B97F4A7C15L, 29);
    }

    /** Of the poses. The world's own hash covers much more, and would cost a game more than the rest of recording. */
    long hash() {
        return hash;
    }

    /** False too for a body that was not noted. */
    boolean looksTheSame(BodyId body) {
        int at = STRIDE * body.index();
        look(body, now, 0);
        return at < noted.length && Arrays.equals(noted, at, at + STRIDE, now, 0, STRIDE);
    }

    private void look(BodyId body, long[] to, int at) {
        World world = describer.world;
        world.readPose(body, pose, 0);
        for (int i = 0; i < POSE; i++) {
            to[at + i] = Double.doubleToRawLongBits(pose[i]);
        }
        long mask = world.mask(body);
        to[at + POSE] = world.layer(body);
        to[at + POSE + 1] = mask == -1L ? mask : mask & describer.naming.namedLayers();
        to[at + POSE + 2] = describer.tap.serial(body);
        to[at + POSE + 3] = step;
    }
}
