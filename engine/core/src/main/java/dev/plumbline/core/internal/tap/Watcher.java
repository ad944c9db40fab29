package dev.plumbline.core.internal.tap;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Hits;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import org.jspecify.annotations.Nullable;

/** Hears of each call that changes a world, just after it has taken effect, and of each named query. */
@SuppressWarnings("exports")
public interface Watcher {
    /** What was set on a body. */
    enum Property {
        TYPE,
        VELOCITY,
        ANGULAR_VELOCITY,
        LAYER,
        MASK
    }

    void stepping();

    void stepped();

    void restored();

    void added(BodyId body);

    void removed(BodyId body);

    void changed(BodyId body, Property property);

    void moved(BodyId body, Vec3 target, @Nullable Quat rotation, MoveKind kind);

    void pushed(BodyId body, Vec3 impulse, @Nullable Vec3 point);

    void walked(BodyId character, Vec3 velocity);

    void jumped(BodyId character, double speed);

    void resized(BodyId character, double height);

    void loaded(String group, boolean loaded);

    /** The matrix or a joint has changed. */
    void rulesChanged();

    /** Any of the threads that query may call this. */
    void asked(Facts.Asked query, Hits answer);
}
