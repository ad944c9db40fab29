package dev.plumbline.plugins.bullet;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.TraceWriter;
import dev.plumbline.plugins.bullet.binding.Cast;
import dev.plumbline.plugins.bullet.binding.FilterRule;
import dev.plumbline.plugins.bullet.binding.ReadShape;
import dev.plumbline.plugins.bullet.binding.WorldReader;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes another engine's running world as a trace, one tick for each of its steps. What the game casts, sets and notes
 * belongs to the step before. Use it on the thread that steps the world.
 *
 * @param <B> the engine's collision object
 */
public abstract class BulletRecorder<B> implements Closeable {
    /** A pair touches from this gap on, in metres, and for as long as Bullet then keeps a point. */
    private static final double TOUCHING_GAP = 0.005;

    private record Pair(String a, String b) {}

    private final WorldReader<B> reader;
    private final @Nullable BulletLevel<B, ?> level;
    private final WorldCopy<B> copy;
    private final TraceWriter trace;
    private final double tickLength;
    private final Runnable stopListening;

    private Set<Pair> touching = Set.of();
    private boolean contacts = true;
    /** Whether the last step went without contacts. */
    private boolean silent;

    private boolean stepped;
    private boolean closed;

    @SuppressWarnings("exports") // Only the bundled bindings extend it.
    protected BulletRecorder(
            Path file,
            WorldReader<B> reader,
            @Nullable BulletLevel<B, ?> level,
            Function<B, @Nullable String> names,
            double tickRate)
            throws IOException {
        this.reader = reader;
        this.level = level;
        if (!(tickRate > 0 && Double.isFinite(tickRate))) {
            throw new IllegalArgumentException("the tick rate must be above 0, and is " + tickRate);
        }
        tickLength = 1 / tickRate;
        copy = new WorldCopy<>(reader, level, names);

        trace = TraceWriter.start(file, reader.engine(), copy.scene(tickRate));
        stopListening = reader.listen(new Stepper());
    }

    /** The world as a scene, with what is shown only roughly. */
    @SuppressWarnings("exports")
    protected static <B> Formats.Imported dump(WorldReader<B> reader, double tickRate) {
        return LevelDump.of(reader, null, tickRate);
    }

    /** Switches the reading of contacts, which can cost as much as the step. It is on at first. */
    public void setContacts(boolean on) {
        contacts = on;
    }

    /** The writer, for the game's own values and notes, and the reason why it stopped. The recorder ends its ticks. */
    public TraceWriter trace() {
        return trace;
    }

    /** Ends the trace. It throws if any write failed, as on a full disk. */
    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            stopListening.run();
            warn();
            if (stepped) {
                trace.endTick();
            }
            trace.close();
        }
    }

    /** Writes a cast with what the engine answered. The nearest hit that blocks it is its block. */
    @SuppressWarnings("exports")
    protected final void record(Cast cast, List<WorldReader.Hit<B>> hits) {
        if (closed) {
            return;
        }
        Vec3 from = cast.from().position();
        Vec3 way = cast.to().minus(from);
        double length = way.length();
        TraceWriter.Hit block = null;
        Set<String> casters = new LinkedHashSet<>();
        Map<String, TraceWriter.Hit> touches = new LinkedHashMap<>();
        for (WorldReader.Hit<B> met : hits.stream()
                .sorted(Comparator.comparingDouble(WorldReader.Hit::fraction))
                .toList()) {
            String id = copy.id(met.body(), trace);
            if (id != null
                    && cast.sensors() == Response.TOUCH
                    && met.fraction() == 0
                    && copy.isMovingSolid(met.body())) {
                // A game that is given every hit skips the body that it casts from, which would hide all the others.
                casters.add(id);
            } else if (id != null) {
                TraceWriter.Hit hit = new TraceWriter.Hit(
                        id,
                        Rounding.tidy(met.fraction() * length),
                        cast.shape() == null
                                ? from.plus(way.times(met.fraction())).map(Rounding::tidy)
                                : null,
                        met.normal() == null ? null : met.normal().map(Rounding::tidy));
                if (casters.contains(id)) {
                    continue;
                } else if (cast.sensors() == Response.BLOCK || !copy.isSensor(met.body())) {
                    block = hit;
                    break;
                }
                touches.putIfAbsent(id, hit);
            }
        }
        String layer = cast.group() == 0 || (level != null && cast.group() == FilterRule.NO_LAYER)
                ? null
                : copy.layers.layer(new FilterBits(cast.group(), cast.mask()));
        copy.write(List.of(), trace);
        SceneQuery query = SceneQuery.of(cast.id(), cast.shape() == null ? SceneQuery.Type.RAY : SceneQuery.Type.SWEEP)
                .withOrigin(from.map(Rounding::tidy))
                .withDirection(length == 0 ? Vec3.X : way.map(Rounding::tidy))
                .withDistance(Rounding.tidy(length))
                .withLayer(layer)
                .withMask(copy.layers.acceptedBy(cast.mask()))
                .withIgnore(List.copyOf(casters))
                .withSensors(cast.sensors());
        if (cast.shape() != null) {
            ReadShape shape = new ReadShape(Pose.IDENTITY);
            cast.shape().accept(shape);
            shape.losses().forEach(loss -> copy.losses.add(new Loss(loss.kind(), cast.id(), loss.text())));
            Quat turn = cast.from().rotation();
            ShapeDef swept = shape.result();
            if (swept instanceof ShapeDef.Compound lying) {
                // A capsule or a cylinder along X or Z.
                turn = turn.times(lying.children().get(0).pose().rotation());
                swept = lying.children().get(0).shape();
            }
            query = query.withShape(swept).withRotation(ReadShape.rotation(turn));
        }
        trace.query(query, block, List.copyOf(touches.values()));
    }

    private void warn() {
        copy.losses.forEach(loss -> trace.warning(loss.toString()));
        copy.losses.clear();
    }

    /** Joins the points of all the manifolds of each pair. */
    private void writeContacts() {
        Map<Pair, List<WorldReader.Contact<B>>> pairs = new LinkedHashMap<>();
        for (WorldReader.Contact<B> point : reader.contacts()) {
            String a = copy.id(point.a(), trace);
            String b = copy.id(point.b(), trace);
            if (a != null && b != null) {
                boolean ordered = copy.isInOrder(point.a(), point.b());
                Pair pair = ordered ? new Pair(a, b) : new Pair(b, a);
                boolean near = point.impulse() > 0 || point.depth() >= -TOUCHING_GAP || touching.contains(pair);
                if ((copy.isSensor(point.a()) || copy.isSensor(point.b())) ? point.depth() >= 0 : near) {
                    pairs.computeIfAbsent(pair, unused -> new ArrayList<>())
                            .add(
                                    ordered
                                            ? point
                                            : new WorldReader.Contact<>(
                                                    point.b(),
                                                    point.a(),
                                                    point.point(),
                                                    point.normal().negated(),
                                                    point.depth(),
                                                    point.impulse()));
                }
            }
        }
        Set<Pair> before = touching;
        touching = pairs.keySet();
        pairs.forEach((pair, points) -> {
            if (before.contains(pair)
                    && copy.rests(points.get(0).a())
                    && copy.rests(points.get(0).b())) {
                // Bullet no longer works on the pair, so its points are old.
                trace.touching(pair.a(), pair.b());
                return;
            }
            WorldReader.Contact<B> deepest =
                    Collections.max(points, Comparator.comparingDouble(WorldReader.Contact::depth));
            trace.touching(
                    pair.a(),
                    pair.b(),
                    new TraceWriter.Contact(
                            points.stream()
                                    .map(point -> Rounding.toDecimals(point.point(), 4))
                                    .toList(),
                            Rounding.toDecimals(deepest.normal(), 4),
                            Rounding.tidy(deepest.depth()),
                            Rounding.tidy(points.stream()
                                    .mapToDouble(WorldReader.Contact::impulse)
                                    .sum())));
        });
    }

    private final class Stepper implements WorldReader.Steps {
        @Override
        public void before(double seconds) {
            if (stepped) {
                warn();
                trace.endTick();
                stepped = false;
            }
        }

        @Override
        public void after(double seconds) {
            stepped = true;
            if (Math.abs(seconds - tickLength) > 1e-3 * tickLength) {
                trace.warning("the game's steps are not all of the trace's tick length, so times in seconds are off");
            }
            trace.gravity(copy.gravity());
            copy.update(trace, seconds);
            if (contacts) {
                writeContacts();
            } else if (!silent) {
                touching = Set.of();
                trace.warning("contacts are not recorded from tick " + trace.tick()
                        + " on: every pair exits there, whether it still touches or not");
            }
            if (contacts && silent) {
                trace.warning("contacts are recorded again from tick " + trace.tick() + " on");
            }
            silent = !contacts;
        }
    }
}
