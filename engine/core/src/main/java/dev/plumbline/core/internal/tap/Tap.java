package dev.plumbline.core.internal.tap;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Events;
import dev.plumbline.core.Group;
import dev.plumbline.core.JointId;
import dev.plumbline.core.World;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** The way into a world for frames and the recorder. It is kept out of the public API, which is a promise for good. */
@SuppressWarnings("exports")
public abstract class Tap {
    public static final int MOTION = 13;

    private static volatile @Nullable Function<World, Tap> opener;

    /** The world's class calls this as it is loaded. */
    public static void openWith(Function<World, Tap> function) {
        opener = function;
    }

    public static Tap of(World world) {
        return Objects.requireNonNull(opener).apply(world);
    }

    public abstract @Nullable Watcher watcher();

    public abstract void setWatcher(@Nullable Watcher watcher);

    public abstract void addReader(JournalReader reader);

    public abstract void removeReader(JournalReader reader);

    /** The last of its ticks that the game has confirmed, or {@link Long#MIN_VALUE}. */
    public abstract long confirmedTick();

    /** Null unless the journal has named it. */
    public abstract Facts.@Nullable OfLayer layer(int layer);

    public abstract @Nullable StepGate gate();

    public abstract void setGate(@Nullable StepGate gate);

    public abstract boolean tracesCharacters();

    public abstract boolean allowsSleep();

    /** A number that no other body of the world has. */
    public abstract long serial(BodyId body);

    public abstract List<Facts.Exemption> exemptions();

    public abstract Facts.OfBody body(BodyId body);

    public abstract Facts.OfCharacter character(BodyId body);

    public abstract List<Facts.OfJoint> joints();

    public abstract Facts.OfJoint joint(JointId joint);

    public abstract List<Group> groups();

    /** What the world's streaming follows, or null. */
    public abstract Facts.@Nullable Streaming streaming();

    /** Whether it has a contact filter or a listener. */
    public abstract boolean hasCallback(BodyId body);

    /** What has been asked of a body or a character, and is still to act. */
    public abstract Facts.Input input(BodyId body);

    /** The numbers that no other call sets: all of a character's, or a body's place on its parent and its plain moves. */
    public abstract Facts.Inner inner(BodyId body);

    /** The same for a joint: where it sits in its two bodies. */
    public abstract Facts.Inner inner(JointId joint);

    /** Takes back what {@link #inner} gave, and refuses any other numbers. */
    public abstract void setInner(BodyId body, Facts.Inner inner);

    public abstract void setInner(JointId joint, Facts.Inner inner);

    /** Writes {@link #MOTION} values: a body's position, rotation, velocity and angular velocity. */
    public abstract void readMotion(BodyId body, double[] to);

    /** Writes five values: an event's normal, depth and impulse. */
    public abstract void readPush(Events events, int index, double[] to);

    public abstract void readPoint(Events events, int index, int point, double[] to);

    /** Visits the last tick's events, and a stay for each meeting pair that had none, all in pair order. */
    public abstract void eachEvent(ObjIntConsumer<Events> visitor);
}
