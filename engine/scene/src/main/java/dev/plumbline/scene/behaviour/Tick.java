package dev.plumbline.scene.behaviour;

import dev.plumbline.core.Ground;
import dev.plumbline.core.Journal;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.SceneQuery;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a behaviour sees and does during one call. The world is as the last tick left it, changed by this tick's actions
 * and by the behaviours before this one. Plumbline implements it, and later releases may add methods.
 */
public interface Tick {
    /** The point of a collider that is nearest to a place. From inside, the distance and the normal are zero. */
    record Nearest(String body, Vec3 point, Vec3 normal, double distance) {}

    /** From 1. */
    int number();

    /** The seconds from tick 0 to the end of this tick. */
    double time();

    /** The seconds that a tick lasts. */
    double length();

    /** The document as it was loaded, without its actions and checks. */
    Scene scene();

    /** The scene's use of the behaviour, with its id and its settings as JSON. */
    SceneBehaviour self();

    /** A setting's value, or its default. */
    <T> T get(Setting<T> setting);

    /** Keeps a Double, Integer, Long, Boolean, String or Vec3 for later ticks of this use. Null forgets it. */
    void remember(String key, @Nullable Object value);

    /** What was last remembered under a key, or else the fallback, which must be of the same class. */
    <T> T recall(String key, T fallback);

    /** A body, or a character's body, as it is now. Null if it is unloaded, removed or unknown. */
    Frame.@Nullable BodyState body(String id);

    /** What a character stands on, or null if no character has this id. */
    @Nullable
    Ground ground(String character);

    boolean isLoaded(String group);

    /** The events of the last step, with a stay for every pair that meets, asleep or not. */
    List<Frame.Event> events();

    /** Asks a ray, sweep or overlap. The tick's frame lists it as the behaviour's id, a slash and the query's id. */
    Frame.QueryResult ask(SceneQuery query);

    /** Asks a collider set of the loaded solid static convex shapes for the nearest one. Null if none is in reach. */
    @Nullable
    Nearest nearest(Vec3 point, double maxDistance);

    /**
     * Does at once what an action would: moves, pushes, adds or removes a body, drives a character, or loads or unloads
     * a group. What cannot be done changes nothing, and gives a warning.
     *
     * @return whether it was done
     */
    boolean apply(Action.Effect effect);

    /** Adds bodies that {@link #removeGroup} takes away together. The name is this use's own, and may be added to. */
    void addGroup(String name, List<Body> bodies);

    /** Removes what is left of the bodies that were added under a name. */
    void removeGroup(String name);

    /** Adds to the tick's warnings. */
    void warn(String text);

    /**
     * Takes values, notes and drawings for this tick's frame, as it does for a game. All of a scene's behaviours share its
     * names. A stand-in for a test that does not implement this gets a journal that nothing records.
     */
    default Journal journal() {
        return new World().journal();
    }
}
