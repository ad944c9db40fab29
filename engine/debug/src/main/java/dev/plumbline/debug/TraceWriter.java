package dev.plumbline.debug;

import dev.plumbline.core.Ground;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.trace.LineSink;
import dev.plumbline.debug.trace.WrittenTicks;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.io.NamedOutput;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a trace ({@code .pltrace}) of a game on any engine. Tell it how everything stands in each tick, and then call
 * {@link #endTick}: it writes only what has changed. All is in world space, in metres and seconds, with Y up. A vector
 * that is null and a number that is NaN are unknown.
 *
 * <p>No call ends the game. What a trace cannot hold, such as a flat hull or a hit on a body that was never added, is
 * left out with a warning in the trace. A write that fails ends the trace, and {@link #failure} gives it. Any thread may
 * call.
 */
public final class TraceWriter implements Closeable {
    private final LineSink sink;
    private final WrittenTicks ticks;

    /**
     * Where a query met a body or a character.
     *
     * @param distance along the query, in metres; 0 for an overlap
     * @param normal out of the body that was hit
     */
    public record Hit(
            String body,
            double distance,
            @Nullable Vec3 point,
            @Nullable Vec3 normal) {
        public Hit(String body, double distance) {
            this(body, distance, null, null);
        }
    }

    /**
     * How two bodies press on each other in one tick.
     *
     * @param points empty if they are unknown
     * @param normal from the first body towards the second
     * @param depth how far they overlap, in metres; less than 0 if they are that far apart
     * @param impulse along the normal during the tick, in newton seconds
     */
    public record Contact(List<Vec3> points, @Nullable Vec3 normal, double depth, double impulse) {
        public Contact {
            points = List.copyOf(points);
        }
    }

    private TraceWriter(OutputStream out, String engine, Scene scene) {
        sink = new LineSink(out);
        ticks = new WrittenTicks(sink, engine, scene);
    }

    /**
     * Replaces the file, and gzips it if its name ends in {@code .gz}.
     *
     * @param engine the engine's name and version, for people
     * @param scene the world at tick 0, which may be empty. Its tick rate is the trace's
     */
    public static TraceWriter start(Path file, String engine, Scene scene) throws IOException {
        OutputStream out = new NamedOutput(file);
        try {
            boolean zipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
            return new TraceWriter(zipped ? new GZIPOutputStream(out, 1 << 16, true) : out, engine, scene);
        } catch (IOException | RuntimeException e) {
            out.close();
            throw e;
        }
    }

    /** Writes to a stream, which is flushed after each line and closed by {@link #close}. */
    public static TraceWriter start(OutputStream out, String engine, Scene scene) {
        return new TraceWriter(out, engine, scene);
    }

    /** The tick that the next calls are about. The first is 1. */
    public synchronized int tick() {
        return ticks.tick();
    }

    /** Names a layer. A body, a character, a query or the matrix that uses a new layer names it too. */
    public synchronized void layer(String name) {
        ticks.world.layer(name);
    }

    /** Sets how two layers deal with each other from this tick on. */
    public synchronized void matrix(String layerA, String layerB, Response response) {
        ticks.world.matrix(layerA, layerB, response);
    }

    /** Names a shape, for bodies to share through {@link ShapeDef.Named}. A name keeps its first shape. */
    public synchronized void shape(String name, ShapeDef shape) {
        ticks.world.shape(name, shape);
    }

    public synchronized void gravity(Vec3 gravity) {
        ticks.gravity(gravity);
    }

    /**
     * Adds a body. If one of its id is in the world, that one changes to be like this, as by a new shape, layer or mask,
     * and keeps its contacts. A dynamic mesh is written as kinematic, with a warning.
     */
    public synchronized void add(Body body) {
        ticks.world.add(body);
    }

    /** Adds a character, or replaces the one of its id. */
    public synchronized void add(SceneCharacter character) {
        ticks.world.add(character);
    }

    /** Adds a joint, or replaces the one of its id. Its anchors are for its bodies as they were when they were added. */
    public synchronized void add(Joint joint) {
        ticks.world.add(joint);
    }

    /** Removes a body or a character, with its joints and contacts, or a joint. The id may be added again. */
    public synchronized void remove(String id) {
        ticks.world.remove(id);
    }

    /**
     * Says how a body stands at the end of this tick. One that is not mentioned is unchanged.
     *
     * @param position of its origin, which need not be its centre of mass
     * @param angularVelocity in radians a second
     */
    public synchronized void body(
            String id,
            Vec3 position,
            Quat rotation,
            @Nullable Vec3 velocity,
            @Nullable Vec3 angularVelocity,
            boolean asleep) {
        ticks.body(id, position, rotation, velocity, angularVelocity, asleep);
    }

    /**
     * Says how a character stands at the end of this tick.
     *
     * @param position its lowest point
     * @param ground null if it is unknown
     */
    public synchronized void character(
            String id,
            Vec3 position,
            Quat rotation,
            @Nullable Vec3 velocity,
            double height,
            @Nullable Ground ground,
            @Nullable String groundBody) {
        ticks.character(id, position, rotation, velocity, height, ground, groundBody);
    }

    /**
     * Says how a joint stands at the end of this tick.
     *
     * @param position degrees for a hinge, and metres for a slider or a distance joint
     * @param force in newtons
     * @param torque in newton metres
     */
    public synchronized void joint(String id, double position, double force, double torque, boolean broken) {
        ticks.joint(id, position, force, torque, broken);
    }

    /**
     * Says that two touch in this tick, or that one is inside a sensor. Call it in every tick for as long as they do,
     * asleep or not: the first gives an enter, and the first tick without it an exit.
     */
    public synchronized void touching(String a, String b) {
        ticks.touching(a, b, null);
    }

    /** The same, with what is known of the contact. Of two calls for one pair in a tick, the later holds. */
    public synchronized void touching(String a, String b, Contact contact) {
        ticks.touching(a, b, contact);
    }

    /**
     * Says what the game asked in this tick, and what its engine answered. A second query of one id in a tick is
     * {@code shot #2}.
     *
     * @param block null if nothing blocked it, and for an overlap
     */
    public synchronized void query(SceneQuery query, @Nullable Hit block, List<Hit> touches) {
        ticks.query(query, block, touches);
    }

    /** Sets one of the game's own values, which holds until it changes. NaN or an infinity leaves it without a value. */
    public synchronized void value(String name, double value) {
        ticks.value(name, value);
    }

    public synchronized void value(String name, String value) {
        ticks.value(name, value);
    }

    public synchronized void value(String name, boolean value) {
        ticks.value(name, value);
    }

    public synchronized void note(String text) {
        ticks.note(text, null, false);
    }

    public synchronized void note(String text, Vec3 position) {
        ticks.note(text, position, false);
    }

    /** A note that is also a bookmark on the timeline. */
    public synchronized void bookmark(String text) {
        ticks.note(text, null, true);
    }

    /** Says what the recorder could not keep. Each text is written once. */
    public synchronized void warning(String text) {
        ticks.world.warn(text);
    }

    /** Writes this tick's line and hands it to the operating system, so a window can follow the file. */
    public synchronized void endTick() {
        ticks.endTick();
    }

    /** Leaves a gap of this many ticks before the present one. */
    public synchronized void skip(int missingTicks) {
        ticks.skip(Math.max(0, missingTicks));
    }

    /** Why it stopped early, such as a full disk. The file opens up to its last whole tick. */
    public synchronized Optional<IOException> failure() {
        return Optional.ofNullable(sink.failure());
    }

    /** Ends the tick if anything was said about it, and closes the file. It throws the {@link #failure}, if any. */
    @Override
    public synchronized void close() throws IOException {
        ticks.close();
    }
}
