package dev.plumbline.core.internal.tap;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Hits;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import java.util.Locale;
import java.util.regex.Pattern;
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
        MASK,
        SHAPE,
        SENSOR,
        GROUP,
        DENSITY,
        MASS,
        CENTRE_OF_MASS,
        FRICTION,
        RESTITUTION,
        FRICTION_COMBINE,
        RESTITUTION_COMBINE,
        ROLLING_RESISTANCE,
        LINEAR_DAMPING,
        ANGULAR_DAMPING,
        GRAVITY_SCALE,
        LOCK_ROTATION,
        CCD,
        SPIN,
        PATH,
        ENABLED;

        /** Its key in a scene file. */
        public String key() {
            return Pattern.compile("_(.)")
                    .matcher(name().toLowerCase(Locale.ROOT))
                    .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
        }
    }

    void stepping();

    void stepped();

    void restored();

    void added(BodyId body);

    void removed(BodyId body);

    void changed(BodyId body, Property property);

    void moved(BodyId body, Vec3 target, @Nullable Quat rotation, MoveKind kind);

    /** A body has been teleported without what is joined to it. */
    void placed(BodyId body);

    void pushed(BodyId body, Vec3 impulse, @Nullable Vec3 point);

    void spun(BodyId body, Vec3 angularImpulse);

    void forced(BodyId body, @Nullable Vec3 force, @Nullable Vec3 point, @Nullable Vec3 torque);

    void walked(BodyId character, Vec3 velocity);

    void jumped(BodyId character, double speed);

    void resized(BodyId character, double height);

    void loaded(String group, boolean loaded);

    /** The matrix or a joint has changed. */
    void rulesChanged();

    /** Any of the threads that query may call this. */
    void asked(Facts.Asked query, Hits answer);
}
