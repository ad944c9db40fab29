package dev.plumbline.scene;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.field.SceneFields;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What holds for a whole scene. Immutable. */
public final class Settings {
    private final Fields fields;

    private Settings(Fields fields) {
        this.fields = fields;
    }

    /** The settings of a scene that gives none. */
    public static Settings defaults() {
        return new Settings(new Fields());
    }

    public Vec3 gravity() {
        return fields.gravity;
    }

    public Settings withGravity(Vec3 gravity) {
        return changed(copy -> copy.gravity = gravity);
    }

    /** Ticks a second. */
    public double tickRate() {
        return fields.tickRate;
    }

    public Settings withTickRate(double tickRate) {
        return changed(copy -> copy.tickRate = tickRate);
    }

    /** Whether bodies at rest fall asleep. */
    public boolean sleep() {
        return fields.sleep;
    }

    public Settings withSleep(boolean sleep) {
        return changed(copy -> copy.sleep = sleep);
    }

    /** Bodies that stay slower than this, in m/s, may fall asleep. */
    public double sleepSpeed() {
        return fields.sleepSpeed;
    }

    public Settings withSleepSpeed(double sleepSpeed) {
        return changed(copy -> copy.sleepSpeed = sleepSpeed);
    }

    /** Impacts slower than this, in m/s, do not bounce. */
    public double bounceSpeed() {
        return fields.bounceSpeed;
    }

    public Settings withBounceSpeed(double bounceSpeed) {
        return changed(copy -> copy.bounceSpeed = bounceSpeed);
    }

    /**
     * Whether an action is skipped, with a warning, if its body is out of the world or cannot take it. Otherwise each is
     * handed to the engine, as a game's calls are.
     */
    public boolean guardActions() {
        return fields.guardActions;
    }

    public Settings withGuardActions(boolean guardActions) {
        return changed(copy -> copy.guardActions = guardActions);
    }

    private Settings changed(Consumer<Fields> change) {
        return new Settings(fields.changed(change));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Settings that && SceneFields.SETTINGS.equal(this, that));
    }

    @Override
    public int hashCode() {
        return SceneFields.SETTINGS.hash(this);
    }

    @Override
    public String toString() {
        return SceneFields.SETTINGS.describe(this);
    }

    private static final class Fields extends Copyable<Fields> {
        Vec3 gravity = new Vec3(0, -9.81, 0);
        double tickRate = 60;
        boolean sleep = true;
        double sleepSpeed = 0.05;
        double bounceSpeed = 1;
        boolean guardActions = true;
    }
}
