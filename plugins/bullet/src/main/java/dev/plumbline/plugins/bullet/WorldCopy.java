package dev.plumbline.plugins.bullet;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.TraceWriter;
import dev.plumbline.plugins.bullet.binding.ShapeKey;
import dev.plumbline.plugins.bullet.binding.WorldReader;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.format.Loss;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An engine's world as a scene's bodies, and what has changed in it since it was last read. */
final class WorldCopy<B> {
    private static final String NAMELESS = "body";

    /** Beyond this many, static bodies take turns to be read, which is otherwise most of what a large level costs. */
    private static final int SCENERY_PER_STEP = 1000;

    final ReadLayers layers;
    /** What is shown roughly or not at all, and has not yet been told. */
    final Set<Loss> losses = new LinkedHashSet<>();

    private final WorldReader<B> reader;
    private final @Nullable BulletLevel<B, ?> level;
    private final Function<B, @Nullable String> names;
    private final ReadShapes<B> shapes;
    private final IdentityHashMap<B, BodyCopy> copies = new IdentityHashMap<>();
    /** The ids of the level, and of the game's bodies so far. */
    private final UniqueNames ids = new UniqueNames(" #");

    /** The names whose first bearer has left. The next takes it over, so that a condition on it outlasts a respawn. */
    private final Set<String> vacant = new HashSet<>();
    /** The level's joints that are written, and still hold. */
    private final List<LevelJoint<B, ?>> joints = new ArrayList<>();

    private int layersWritten;
    private long arrived;
    private long steps;
    private double stepSeconds;
    private int scenery;

    /** The engine's objects at the last step, and how many of them have no copy. */
    private List<B> lastPresent = List.of();

    private int helpers;

    WorldCopy(WorldReader<B> reader, @Nullable BulletLevel<B, ?> level, Function<B, @Nullable String> names) {
        this.reader = reader;
        this.level = level;
        this.names = names;
        shapes = new ReadShapes<>(reader);
        layers = new ReadLayers(
                reader.rule(),
                level == null ? null : level.plan,
                text -> losses.add(new Loss(Loss.Kind.ROUGH, null, text)));
        if (level != null) {
            Scene scene = level.plan.scene;
            Stream.of(scene.bodies(), scene.joints(), scene.markers(), scene.characters(), scene.groups())
                    .forEach(items -> items.forEach(item -> ids.take(item.id())));
        }
    }

    /** The world as it stands, with a level's markers, and its joints if they have not yet moved. */
    Scene scene(double tickRate) {
        List<BodyCopy> all = arrivals(reader.bodies());
        List<Body> bodies = new ArrayList<>();
        for (BodyCopy copy : all) {
            copy.written = copy.describe(layers, reader.gravity(), losses);
            if (copy.written != null) {
                bodies.add(copy.written);
            }
        }
        layersWritten = layers.count();
        Scene scene = Scene.empty()
                .withSettings(Settings.defaults().withTickRate(tickRate).withGravity(gravity()))
                .withLayers(layers.names().stream().map(Layer::of).toList())
                .withShapes(new LinkedHashMap<>(shapes.named))
                .withBodies(Items.of(bodies));
        shapes.named.clear();
        if (level == null) {
            countJoints();
            return scene;
        }
        Scene source = level.plan.scene;
        List<Joint> joints = level.joints.values().stream()
                .filter(joint -> !joint.constraints.isEmpty())
                .map(joint -> joint.plan.joint)
                .filter(joint -> scene.bodies().has(joint.a())
                        && (joint.b() == null || scene.bodies().has(joint.b())))
                .toList();
        if (level.isFresh()) {
            joints.forEach(joint -> this.joints.add(Objects.requireNonNull(level.joints.get(joint.id()))));
        }
        countJoints();
        return scene.withName(source.name())
                .withMarkers(source.markers().map(marker -> marker.withGroup(null)))
                .withJoints(level.isFresh() ? Items.of(joints) : Items.empty());
    }

    /** A joint is written only as a level has it before its first step, because that is when its anchors are true. */
    private void countJoints() {
        if (reader.constraintCount()
                > joints.stream().mapToInt(joint -> joint.constraints.size()).sum()) {
            losses.add(new Loss(
                    Loss.Kind.LOST, null, "joints, but for those that a loaded level has before its first step"));
        }
    }

    Vec3 gravity() {
        return Rounding.toDecimals(reader.gravity(), 5);
    }

    /** Tells a trace of all that a step of so many seconds, and the game before it, changed. */
    void update(TraceWriter trace, double seconds) {
        List<B> present = reader.bodies();
        boolean same = present.size() == copies.size() + helpers && isSame(present, lastPresent);
        if (!same) {
            Set<B> staying = Collections.newSetFromMap(new IdentityHashMap<>(present.size()));
            staying.addAll(present);
            copies.keySet().stream()
                    .filter(object -> !staying.contains(object))
                    .map(this::copyOf)
                    .sorted(Comparator.comparing(copy -> copy.id))
                    .forEach(copy -> leave(copy, trace));
            copies.keySet().retainAll(staying);
        }
        steps++;
        stepSeconds = seconds;
        int turns = Math.max(1, (scenery + SCENERY_PER_STEP - 1) / SCENERY_PER_STEP);
        scenery = 0;
        List<BodyCopy> changed = new ArrayList<>();
        for (B object : present) {
            BodyCopy copy = copies.get(object);
            if (copy != null) {
                scenery += copy.isScenery() ? 1 : 0;
                boolean waits = copy.isScenery() && (copy.number + steps) % turns != 0 && steps - copy.readAt < turns;
                if (!waits && read(object, copy, trace)) {
                    changed.add(copy);
                }
            }
        }
        if (!same) {
            changed.addAll(arrivals(present));
            lastPresent = present;
            helpers = present.size() - copies.size();
        }
        write(changed, trace);
        joints.stream()
                .filter(joint -> joint.broken)
                .forEach(joint -> trace.joint(joint.plan.joint.id(), Double.NaN, Double.NaN, Double.NaN, true));
        joints.removeIf(joint -> joint.constraints.isEmpty());
        countJoints();
        for (List<B> pair : reader.ignoredPairs()) {
            // A level's own lists come from its joints and parents.
            pair.stream()
                    .map(copies::get)
                    .filter(copy -> copy != null && copy.authored == null && copy.traits.type() != BodyType.STATIC)
                    .forEach(copy ->
                            losses.add(new Loss(Loss.Kind.LOST, copy.id, "the list of objects that it ignores")));
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static <B> boolean isSame(List<B> a, List<B> b) {
        return a == b || (a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> a.get(i) == b.get(i)));
    }

    /** Tells the trace of a body's motion, and gives whether anything else about it has changed. */
    private boolean read(B object, BodyCopy copy, TraceWriter trace) {
        boolean wasScenery = copy.isScenery();
        Pose before = copy.motion.pose();
        copy.move(reader.motion(object), trace, stepSeconds);
        WorldReader.Traits traits = reader.traits(object);
        boolean changed =
                !traits.equals(copy.traits) || !reader.shapeKey(object).equals(copy.key);
        if (changed) {
            copy.traits = traits;
            readShape(object, copy);
        }
        if (wasScenery && (changed || !before.equals(copy.motion.pose()))) {
            copy.hasChanged = true;
            if (steps - copy.readAt > 1) {
                losses.add(new Loss(
                        Loss.Kind.ROUGH,
                        copy.id,
                        "its change at tick " + trace.tick() + " may date from tick "
                                + (trace.tick() - (steps - copy.readAt - 1))
                                + ", since so many static bodies are looked at in turn"));
            }
        }
        copy.readAt = steps;
        return changed;
    }

    /** The id under which a trace has an object, which is added if the game made it after the last step. */
    @Nullable
    String id(B object, TraceWriter trace) {
        if (!copies.containsKey(object)) {
            write(arrivals(List.of(object)), trace);
        }
        BodyCopy copy = copies.get(object);
        // What is hit or touched does not wait for its turn.
        if (copy != null && copy.readAt < steps && read(object, copy, trace)) {
            write(List.of(copy), trace);
        }
        return copy == null || copy.written == null ? null : copy.id;
    }

    /** Whether it was neither moving nor awake at the last step. */
    boolean rests(B object) {
        BodyCopy copy = copyOf(object);
        return copy.traits.type() == BodyType.DYNAMIC ? copy.motion.asleep() : copy.raw != null;
    }

    /** In an event the sensor comes first, or else the one that was added first. */
    boolean isInOrder(B a, B b) {
        return isSensor(a) == isSensor(b) ? copyOf(a).number < copyOf(b).number : isSensor(a);
    }

    boolean isMovingSolid(B object) {
        return !isSensor(object) && copyOf(object).traits.type() != BodyType.STATIC;
    }

    boolean isSensor(B object) {
        return copyOf(object).traits.sensor();
    }

    /** Writes bodies anew. After a new layer, it also writes those whose masks it changes. */
    void write(List<BodyCopy> changed, TraceWriter trace) {
        shapes.named.forEach(trace::shape);
        shapes.named.clear();
        changed.forEach(copy -> layers.layer(copy.bits()));
        Set<BodyCopy> all = new LinkedHashSet<>(changed);
        if (layersWritten != layers.count()) {
            layersWritten = layers.count();
            layers.names().forEach(trace::layer);
            copies.values().stream()
                    .filter(copy ->
                            copy.written != null && !Objects.equals(copy.written.mask(), layers.mask(copy.bits())))
                    .sorted(Comparator.comparing(copy -> copy.id))
                    .forEach(all::add);
        }
        for (BodyCopy copy : all) {
            Body body = copy.describe(layers, reader.gravity(), losses);
            if (body != null) {
                trace.add(body);
                copy.tell(trace);
            } else if (copy.written != null) {
                trace.remove(copy.id);
            }
            copy.written = body;
        }
    }

    private BodyCopy copyOf(B object) {
        return Objects.requireNonNull(copies.get(object));
    }

    private void leave(BodyCopy copy, TraceWriter trace) {
        if (copy.written != null) {
            trace.remove(copy.id);
        }
        shapes.release(copy.key, copy.frame);
        if (copy.hasOwnName) {
            vacant.add(copy.id);
        }
    }

    /** Copies the objects that are new: a level's in its order, and then the game's by name. */
    private List<BodyCopy> arrivals(List<B> objects) {
        record Arrival<B>(B object, @Nullable LevelBody<B> member, int place, String name) {}
        List<Arrival<B>> arrivals = new ArrayList<>();
        for (B object : objects) {
            if (!copies.containsKey(object) && !reader.isHelper(object)) {
                LevelBody<B> member = level == null ? null : level.byObject.get(object);
                String name = member == null ? names.apply(object) : member.body.id();
                name = name == null || name.isEmpty() ? reader.label(object) : name;
                arrivals.add(new Arrival<>(
                        object,
                        member,
                        level == null || member == null
                                ? Integer.MAX_VALUE
                                : level.plan.scene.bodies().positionOf(member.body.id()),
                        name == null || name.isEmpty() ? NAMELESS : name));
            }
        }
        arrivals.sort(Comparator.<Arrival<B>>comparingInt(Arrival::place).thenComparing(Arrival::name));
        List<BodyCopy> made = new ArrayList<>();
        for (Arrival<B> arrival : arrivals) {
            LevelBody<B> member = arrival.member();
            Pose frame = member == null ? Pose.IDENTITY : member.frame;
            BodyCopy copy = new BodyCopy(
                    (member != null || vacant.remove(arrival.name())) ? arrival.name() : ids.take(arrival.name()),
                    frame,
                    member == null ? null : member.body,
                    reader.traits(arrival.object()),
                    reader.motion(arrival.object()));
            if (member == null) {
                copy.hasOwnName = copy.id.equals(arrival.name()) && !copy.id.equals(NAMELESS);
                reader.unread(arrival.object()).forEach(text -> losses.add(new Loss(Loss.Kind.LOST, copy.id, text)));
            }
            readShape(arrival.object(), copy);
            layers.layer(copy.bits());
            copy.number = arrived++;
            copy.readAt = steps;
            scenery += copy.isScenery() ? 1 : 0;
            copies.put(arrival.object(), copy);
            made.add(copy);
        }
        return made;
    }

    private void readShape(B object, BodyCopy copy) {
        ShapeKey key = reader.shapeKey(object);
        if (copy.shape == null || !key.equals(copy.key)) {
            if (copy.shape != null) {
                shapes.release(copy.key, copy.frame);
            }
            copy.key = key;
            copy.shape = shapes.take(object, key, copy.frame);
            copy.shape.losses().forEach(loss -> losses.add(new Loss(loss.kind(), copy.id, loss.text())));
        }
    }
}
