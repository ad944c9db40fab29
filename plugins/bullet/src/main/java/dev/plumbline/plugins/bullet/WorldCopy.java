package dev.plumbline.plugins.bullet;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Combine;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.TraceWriter;
import dev.plumbline.plugins.bullet.binding.ReadShape;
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
import dev.plumbline.scene.ShapeDef;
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
            copy.written = describe(copy);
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
        move(object, copy, trace, stepSeconds);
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
        changed.forEach(copy -> layers.layer(bits(copy)));
        Set<BodyCopy> all = new LinkedHashSet<>(changed);
        if (layersWritten != layers.count()) {
            layersWritten = layers.count();
            layers.names().forEach(trace::layer);
            copies.values().stream()
                    .filter(copy ->
                            copy.written != null && !Objects.equals(copy.written.mask(), layers.mask(bits(copy))))
                    .sorted(Comparator.comparing(copy -> copy.id))
                    .forEach(all::add);
        }
        for (BodyCopy copy : all) {
            Body body = describe(copy);
            if (body != null) {
                trace.add(body);
                tell(copy, trace);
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
                    motion(reader.motion(arrival.object()), frame));
            if (member == null) {
                copy.hasOwnName = copy.id.equals(arrival.name()) && !copy.id.equals(NAMELESS);
                reader.unread(arrival.object()).forEach(text -> losses.add(new Loss(Loss.Kind.LOST, copy.id, text)));
            }
            readShape(arrival.object(), copy);
            layers.layer(bits(copy));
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
            copy.shape.doubts().forEach(doubt -> losses.add(new Loss(doubt.kind(), copy.id, doubt.text())));
        }
    }

    private static WorldReader.Motion motion(WorldReader.Motion motion, Pose frame) {
        return new WorldReader.Motion(
                ReadShape.round(motion.pose().times(frame.inverse())),
                motion.velocity().map(Rounding::tidy),
                motion.angularVelocity().map(Rounding::tidy),
                motion.asleep());
    }

    /** The velocity of a kinematic body is how far it went, as Bullet reckons it too. */
    private void move(B object, BodyCopy copy, TraceWriter trace, double seconds) {
        WorldReader.Motion raw = reader.motion(object);
        if (raw.equals(copy.raw)) {
            return;
        }
        copy.raw = raw;
        WorldReader.Motion motion = motion(raw, copy.frame);
        if (copy.traits.type() == BodyType.KINEMATIC && !motion.pose().equals(copy.motion.pose())) {
            copy.raw = null;
            Paths.Stride stride = Paths.between(copy.motion.pose(), motion.pose(), seconds);
            motion = new WorldReader.Motion(
                    motion.pose(),
                    Rounding.toDecimals(stride.velocity(), 3),
                    Rounding.toDecimals(stride.angularVelocity(), 3),
                    false);
        } else if (copy.traits.type() == BodyType.KINEMATIC && copy.authored != null) {
            motion = new WorldReader.Motion(
                    motion.pose(), copy.authored.velocity(), copy.authored.angularVelocity(), false);
        }
        if (!motion.equals(copy.motion) || !copy.told) {
            copy.motion = motion;
            if (copy.written != null) {
                tell(copy, trace);
            }
        }
    }

    private static void tell(BodyCopy copy, TraceWriter trace) {
        WorldReader.Motion motion = copy.motion;
        copy.told = true;
        trace.body(
                copy.id,
                motion.pose().position(),
                ReadShape.round(motion.pose().rotation()),
                motion.velocity(),
                motion.angularVelocity(),
                motion.asleep());
    }

    /** Bullet's is the origin of its frame for the body. Null stands for the shape's own. */
    private static @Nullable Vec3 centre(BodyCopy copy, ShapeDef shape) {
        boolean centred = shape instanceof ShapeDef.Box
                || shape instanceof ShapeDef.Sphere
                || shape instanceof ShapeDef.Capsule
                || shape instanceof ShapeDef.Cylinder;
        return (centred && copy.frame.position().length() == 0) ? null : Rounding.denoise(copy.frame.position());
    }

    /** A scene's damping is a rate of decay. One that stops a body at once has none, and gets a large one. */
    private static double rate(double lostInASecond) {
        return Rounding.toDecimals(-Math.log1p(-Math.min(lostInASecond, 1 - 1e-9)), 5);
    }

    private static FilterBits bits(BodyCopy copy) {
        return new FilterBits(copy.traits.group(), copy.traits.mask());
    }

    private @Nullable Body describe(BodyCopy copy) {
        ReadShapes.Taken shape = Objects.requireNonNull(copy.shape);
        if (shape.shape() == null) {
            return null;
        } else if (!copy.motion.pose().position().isFinite()
                || !copy.motion.pose().rotation().xyz().isFinite()) {
            losses.add(new Loss(Loss.Kind.LOST, copy.id, "the body, whose pose is not a number"));
            return null;
        }
        WorldReader.Traits traits = copy.traits;
        Body authored = copy.authored;
        BodyType type = traits.type();
        if (type == BodyType.DYNAMIC && shape.hasMesh()) {
            losses.add(new Loss(Loss.Kind.ROUGH, copy.id, "it is a dynamic mesh, and is shown as kinematic"));
            type = BodyType.KINEMATIC;
        } else if (type == BodyType.KINEMATIC && traits.sensor() && authored != null) {
            // A ghost has no type.
            type = authored.type();
        }
        // Bullet multiplies two frictions, where a scene takes the root of the product.
        Body body = Body.of(copy.id, shape.shape())
                .withType(type)
                .withSensor(traits.sensor())
                .withPosition(copy.motion.pose().position())
                .withRotation(ReadShape.rotation(copy.motion.pose().rotation()))
                .withLayer(layers.layer(bits(copy)))
                .withMask(layers.mask(bits(copy)))
                .withFriction(Rounding.tidy(traits.friction() * traits.friction()))
                .withRestitution(Math.max(0, Math.min(1, Rounding.tidy(traits.restitution()))))
                .withRestitutionCombine(traits.restitution() > 0 ? Combine.MULTIPLY : null);
        WorldReader.Drag drag = traits.drag();
        if (type == BodyType.DYNAMIC && drag != null) {
            Vec3 down = reader.gravity();
            body = body.withLinearDamping(rate(drag.linearDamping()))
                    .withAngularDamping(rate(drag.angularDamping()))
                    .withLockRotation(drag.lockRotation())
                    .withGravityScale(
                            down.length() == 0
                                    ? 1
                                    : Rounding.toDecimals(drag.gravity().dot(down) / down.dot(down), 5))
                    .withMass(Double.valueOf(Float.toString((float) traits.mass())))
                    .withCentreOfMass(centre(copy, shape.shape()))
                    .withVelocity(copy.motion.velocity())
                    .withAngularVelocity(copy.motion.angularVelocity());
        }
        return authored == null
                ? body
                : body.withKillZone(authored.killZone() && body.sensor()).withProperties(authored.properties());
    }
}
