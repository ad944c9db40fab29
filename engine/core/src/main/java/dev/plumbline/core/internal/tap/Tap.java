package dev.plumbline.core.internal.tap;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Group;
import dev.plumbline.core.World;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The recorder's way into a world. It is kept out of the public API, which is a promise for good. */
@SuppressWarnings("exports")
public abstract class Tap {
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

    public abstract boolean tracesCharacters();

    public abstract boolean allowsSleep();

    /** A number that no other body of the world has. */
    public abstract long serial(BodyId body);

    public abstract Facts.OfBody body(BodyId body);

    public abstract Facts.OfCharacter character(BodyId body);

    public abstract List<Facts.OfJoint> joints();

    public abstract List<Group> groups();
}
