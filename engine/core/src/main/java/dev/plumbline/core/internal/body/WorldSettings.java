package dev.plumbline.core.internal.body;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.Longs;
import dev.plumbline.core.internal.state.State;
import dev.plumbline.core.internal.state.Table;

/** What holds for a whole world: its clock, its gravity, and when bodies sleep and bounce. */
public final class WorldSettings {
    /** In m/s². */
    public static final double EARTH_GRAVITY = 9.81;

    private final Longs tick;
    private final Doubles tickRate;
    private final Doubles gravity;
    private final Ints sleepless;
    private final Doubles sleepSpeed;
    private final Doubles bounceSpeed;

    public WorldSettings(State state, double ticksPerSecond) {
        Table table = state.singleRow();
        tick = table.longs(1);
        tickRate = table.doubles(1);
        gravity = table.doubles(3);
        sleepless = table.ints(1);
        sleepSpeed = table.doubles(1);
        bounceSpeed = table.doubles(1);
        sleepSpeed.values[0] = Tolerances.SLEEP_SPEED;
        bounceSpeed.values[0] = Tolerances.BOUNCE_SPEED;
        tickRate.values[0] = ticksPerSecond;
        gravity.values[1] = -EARTH_GRAVITY;
    }

    public long tick() {
        return tick.values[0];
    }

    /** For a world that is being loaded. */
    public void setClock(long ticks, double ticksPerSecond) {
        tick.values[0] = ticks;
        tickRate.values[0] = ticksPerSecond;
    }

    public void countTick() {
        tick.values[0]++;
    }

    public double tickRate() {
        return tickRate.values[0];
    }

    /** Seconds. */
    public double tickLength() {
        return 1 / tickRate();
    }

    public V3 gravity(V3 out) {
        return out.load(gravity.values, 0);
    }

    public void setGravity(V3 value) {
        value.store(gravity.values, 0);
    }

    public double sleepSpeed() {
        return sleepSpeed.values[0];
    }

    public void setSleepSpeed(double speed) {
        sleepSpeed.values[0] = speed;
    }

    public double bounceSpeed() {
        return bounceSpeed.values[0];
    }

    public void setBounceSpeed(double speed) {
        bounceSpeed.values[0] = speed;
    }

    public boolean sleep() {
        return sleepless.values[0] == 0;
    }

    public void setSleep(boolean allowed) {
        sleepless.values[0] = allowed ? 0 : 1;
    }
}
