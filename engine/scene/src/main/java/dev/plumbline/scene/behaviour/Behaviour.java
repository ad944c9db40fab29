package dev.plumbline.scene.behaviour;

import java.util.List;

/**
 * The extension point for per-tick scripts. One instance serves every use in every run, on any thread, so all of its
 * fields must be final: what it has to carry from tick to tick goes through {@link Tick#remember}, and is then part of
 * each snapshot. It must do the same whenever it is given the same tick, so it reads no clock and no file.
 */
public interface Behaviour {
    /** What a scene's {@code use} calls it. By default it is the name of the class. */
    default String name() {
        return getClass().getSimpleName();
    }

    /** A sentence for the editor. */
    default String description() {
        return "";
    }

    /** The keys of its settings, which the editor offers as fields. With none, the settings may be any JSON. */
    default List<Setting<?>> settings() {
        return List.of();
    }

    /** Runs after the tick's actions, before anything moves. If it throws, that use is stopped with a warning. */
    void tick(Tick tick);
}
