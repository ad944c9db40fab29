package dev.plumbline.core.internal.tap;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.JointId;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The calls that change a world. Each is told just after it has taken effect, unless it says otherwise. */
@SuppressWarnings("exports")
public interface Calls {
    /** What was set on a body. */
    enum Property {
        TYPE,
        PARENT,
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

    void launched(BodyId body, @Nullable Vec3 velocity, @Nullable Vec3 angularVelocity);

    void woke(BodyId body);

    void pathTimeSet(BodyId body, double seconds);

    void ignored(BodyId first, BodyId second, boolean ignored);

    void advanced(BodyId character);

    /** A character has taken back a state. */
    void restored(BodyId character);

    /** A body has been given a contact filter, or a character a listener. */
    void callbackSet(BodyId body);

    void streamed(BodyId follow, double radius);

    /** Takes the setting's key in a scene file. */
    void settingChanged(String key);

    /** It is told just before the cell changes. */
    void responding(int layerA, int layerB, Response response);

    void added(JointId joint);

    void removed(JointId joint);

    /** Takes the key in a scene file of what was set or taken away. */
    void changed(JointId joint, String key);
}
