package dev.plumbline.plugins.bullet;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.bullet.binding.WorldBuilder;
import dev.plumbline.plugins.bullet.binding.WorldReader;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A level in another engine's world. It moves its paths, carries its children and streams its groups whenever that world
 * steps. Use it on the thread that steps the world. An id that it does not know is an IllegalArgumentException.
 *
 * @param <B> the engine's collision object
 * @param <J> the engine's constraint
 */
public abstract class BulletLevel<B, J> implements AutoCloseable {
    final LevelPlan plan;
    final Map<String, LevelBody<B>> bodies = new LinkedHashMap<>();
    final Map<String, LevelJoint<B, J>> joints = new LinkedHashMap<>();
    final IdentityHashMap<B, LevelBody<B>> byObject = new IdentityHashMap<>();

    private final WorldBuilder<B, J> builder;
    private final WorldReader<B> reader;
    private final PathFollower paths;
    private final Map<String, LevelGroup<B>> groups = new LinkedHashMap<>();
    /** Those that have no parent, and a path, a velocity or children. */
    private final List<LevelBody<B>> movers = new ArrayList<>();

    private final List<LevelJoint<B, J>> breakable = new ArrayList<>();
    private final Runnable stopListening;
    private Supplier<Vec3> followed = () -> Vec3.ZERO;
    /** What is in each sensor, or null until it is asked for after a step. */
    private @Nullable IdentityHashMap<B, Set<B>> sensed;

    private double stepLength;
    private boolean stepped;
    private boolean floorsGone;
    private boolean closed;

    @SuppressWarnings("exports") // Only the bundled bindings extend it.
    protected BulletLevel(Scene source, WorldBuilder<B, J> builder, WorldReader<B> reader) throws SceneException {
        this.builder = builder;
        this.reader = reader;
        plan = new LevelPlan(source, reader.rule());
        Scene scene = plan.scene;
        paths = new PathFollower(scene);
        stepLength = 1 / scene.settings().tickRate();
        scene.groups().forEach(group -> groups.put(group.id(), new LevelGroup<>(group)));
        scene.bodies()
                .forEach(body -> bodies.put(
                        body.id(), new LevelBody<>(body, plan.mass(body.id()).frame())));
        bodies.values().forEach(this::relate);
        for (LevelBody<B> each : bodies.values()) {
            if (each.parent == null
                    && (paths.drives(each.body.id()) || !each.children.isEmpty() || isConveyor(each.body))) {
                movers.add(each);
            }
        }
        for (Joint joint : scene.joints()) {
            List<LevelBody<B>> ends =
                    joint.b() == null ? List.of(member(joint.a())) : List.of(member(joint.a()), member(joint.b()));
            joints.put(joint.id(), new LevelJoint<>(new JointPlan(plan, joint), ends, builder));
        }
        joints.values().stream().filter(LevelJoint::canBreak).forEach(breakable::add);
        Streaming streaming = scene.streaming();
        if (streaming != null) {
            SceneCharacter character = scene.characters().find(streaming.follow());
            followed = character == null
                    ? () -> member(streaming.follow()).pose(reader).position()
                    : character::position;
            if (character != null) {
                plan.losses().rough(character.id(), "streaming stays where it starts, until the game calls follow");
            }
        }
        stopListening = reader.listen(new Stepper());
        builder.setGravity(scene.settings().gravity());
        for (LevelGroup<B> group : groups.values()) {
            group.loaded = (streaming != null && group.group.streamed())
                    ? group.isNear(followed.get(), streaming, reader)
                    : group.group.loaded();
        }
        bodies.values().forEach(this::update);
    }

    /** The scene that was loaded, for its markers, characters, art and properties. */
    public Scene scene() {
        return plan.source;
    }

    /** What the engine does not hold, or holds only roughly. */
    public List<Loss> losses() {
        return plan.losses().losses();
    }

    /** The engine's object for a body, which is out of the world while its group is unloaded. */
    public B body(String id) {
        return object(member(id));
    }

    /** The id of one of the engine's objects, or null if it is no body of this level. */
    public @Nullable String id(B object) {
        LevelBody<B> member = byObject.get(object);
        return member == null ? null : member.body.id();
    }

    /** Where a body's origin is, for drawing it. The engine's own pose is that of its centre of mass. */
    public Pose pose(String id) {
        return member(id).pose(reader);
    }

    /** The group and mask for a body or a cast of the game's own on one of the level's layers. */
    public FilterBits bits(String layer) {
        return plan.filters.ofLayer(layer);
    }

    /**
     * The objects that were in a sensor at the last step, by their true shapes, without static bodies and other sensors.
     * The engine's own list for a ghost goes by bounding boxes.
     */
    public List<B> inside(String sensor) {
        B object = body(sensor);
        if (sensed == null) {
            sensed = new IdentityHashMap<>();
            for (WorldReader.Contact<B> contact : reader.contacts()) {
                if (contact.depth() >= 0) {
                    sense(sensed, contact.a(), contact.b());
                    sense(sensed, contact.b(), contact.a());
                }
            }
        }
        return List.copyOf(sensed.getOrDefault(object, Set.of()));
    }

    private void sense(IdentityHashMap<B, Set<B>> into, B sensor, B other) {
        LevelBody<B> member = byObject.get(sensor);
        if (member != null && member.body.sensor()) {
            WorldReader.Traits traits = reader.traits(other);
            if (traits.type() != BodyType.STATIC && !traits.sensor()) {
                into.computeIfAbsent(sensor, none -> new LinkedHashSet<>()).add(other);
            }
        }
    }

    /** The constraints that now make up a joint. It has none once it is broken, or while a body of it is unloaded. */
    public List<J> constraints(String joint) {
        return List.copyOf(find(joints, "joint", joint).constraints);
    }

    public boolean isBroken(String joint) {
        return find(joints, "joint", joint).broken;
    }

    public boolean isLoaded(String group) {
        return find(groups, "group", group).loaded;
    }

    /** Puts a group's bodies into the world as they left it, or takes them out. Streaming overrules it at the next step. */
    public void setLoaded(String group, boolean loaded) {
        LevelGroup<B> found = find(groups, "group", group);
        if (found.loaded != loaded) {
            found.loaded = loaded;
            found.bodies.forEach(this::update);
        }
    }

    /** Streams the groups around a point, which is asked for before and after each step. */
    public void follow(Supplier<Vec3> position) {
        followed = position;
    }

    /** Takes a body out of the world for good, with its joints and children. */
    public void remove(String id) {
        LevelBody<B> member = member(id);
        member.removed = true;
        update(member);
    }

    /**
     * The whole world as a scene, with the game's own bodies. Shapes, poses, filters and masses are read from the engine.
     * Markers, characters, paths, groups and joints are the level's. The losses say what is shown only roughly.
     */
    public Formats.Imported dump() {
        return LevelDump.of(reader, this, plan.scene.settings().tickRate());
    }

    /** Takes the level out of the world, and frees what it made. Call it before the world is destroyed. */
    @Override
    public void close() {
        if (!closed) {
            stopListening.run();
            bodies.keySet().forEach(this::remove);
            closed = true;
            byObject.clear();
            builder.dispose();
        }
    }

    /** Whether its joints are still as the scene has them. */
    boolean isFresh() {
        return !stepped;
    }

    private LevelBody<B> member(String id) {
        return find(bodies, "body", id);
    }

    private <T> T find(Map<String, T> among, String kind, String id) {
        if (closed) {
            throw new IllegalStateException("the level is closed");
        }
        T found = among.get(id);
        if (found == null) {
            throw new IllegalArgumentException("the level has no " + kind + " \"" + id + "\"");
        }
        return found;
    }

    private void relate(LevelBody<B> member) {
        LevelBody<B> parent = bodies.get(member.body.parent());
        if (parent != null) {
            member.parent = parent;
            parent.children.add(member);
        }
        LevelGroup<B> group = groups.get(member.body.group());
        if (group != null) {
            group.add(plan.scene, member);
        }
        paths.setPresent(member.body.id(), false);
    }

    private static boolean isConveyor(Body body) {
        return body.type() == BodyType.KINEMATIC
                && body.velocity().length() + body.angularVelocity().length() > 0;
    }

    private B object(LevelBody<B> member) {
        if (member.object == null) {
            member.plan = plan.body(member.body);
            B made = builder.create(member.plan);
            member.object = made;
            byObject.put(made, member);
            for (LevelBody<B> above = member.parent; above != null; above = above.parent) {
                builder.ignore(made, object(above), true);
            }
        }
        return member.object();
    }

    /** Puts a body into the world or takes it out, as its group and its parent now say. */
    private void update(LevelBody<B> member) {
        LevelGroup<B> group = groups.get(member.body.group());
        LevelBody<B> parent = member.parent;
        boolean wanted = !member.removed && (group == null || group.loaded) && (parent == null || parent.present);
        if (wanted == member.present) {
            return;
        }
        B object = object(member);
        member.present = wanted;
        sensed = null;
        paths.setPresent(member.body.id(), wanted);
        if (wanted && parent != null) {
            builder.place(object, member.ridingOn(parent.pose(reader)).times(member.frame));
        }
        if (wanted) {
            builder.add(object, Objects.requireNonNull(member.plan));
        }
        member.joints.forEach(joint -> joint.update(stepLength));
        member.children.forEach(this::update);
        if (!wanted) {
            builder.remove(object);
            floorsGone = true;
        }
    }

    /**
     * Bullet finds contacts before it moves anything. So a moved body has its velocity during a step and its new pose
     * after it, or what rides on it would be a step ahead.
     */
    private final class Stepper implements WorldReader.Steps {
        @Override
        public boolean setsVelocities() {
            return movers.stream().anyMatch(mover -> mover.body.type() == BodyType.KINEMATIC);
        }

        @Override
        public void before(double seconds) {
            stepped = true;
            if (Math.abs(seconds - stepLength) > 1e-5 * stepLength) {
                stepLength = seconds;
                joints.values().forEach(joint -> joint.setStep(seconds));
            }
            stream();
            if (floorsGone) {
                floorsGone = false;
                builder.wakeAll();
            }
            paths.advance(seconds);
            for (LevelBody<B> mover : movers) {
                if (mover.present && paths.drives(mover.body.id())) {
                    PathFollower.Stride stride = paths.stride(mover.body.id());
                    builder.drive(mover.object(), stride.velocity(), stride.angularVelocity());
                    driveChildren(mover, stride.pose(), seconds);
                } else if (mover.present && mover.body.type() == BodyType.KINEMATIC) {
                    if (isConveyor(mover.body)) {
                        builder.drive(mover.object(), mover.body.velocity(), mover.body.angularVelocity());
                    }
                    driveChildren(mover, mover.pose(reader), seconds);
                }
            }
        }

        @Override
        public void after(double seconds) {
            sensed = null;
            for (LevelBody<B> mover : movers) {
                if (mover.present) {
                    if (paths.drives(mover.body.id())) {
                        builder.place(
                                mover.object(), paths.stride(mover.body.id()).pose());
                    }
                    placeChildren(mover, mover.pose(reader));
                }
            }
            breakable.forEach(joint -> joint.checkBroken(stepLength));
            stream();
        }

        private void stream() {
            Streaming streaming = plan.scene.streaming();
            if (streaming != null) {
                Vec3 point = followed.get();
                for (LevelGroup<B> group : groups.values()) {
                    if (group.group.streamed()) {
                        setLoaded(group.group.id(), group.isNear(point, streaming, reader));
                    }
                }
            }
        }

        private void driveChildren(LevelBody<B> parent, Pose goal, double seconds) {
            for (LevelBody<B> child : parent.children) {
                if (child.present) {
                    PathFollower.Stride stride =
                            PathFollower.between(child.pose(reader), child.ridingOn(goal), seconds);
                    if (child.body.type() == BodyType.KINEMATIC) {
                        builder.drive(
                                child.object(),
                                stride.velocity().plus(child.body.velocity()),
                                stride.angularVelocity().plus(child.body.angularVelocity()));
                    }
                    driveChildren(child, stride.pose(), seconds);
                }
            }
        }

        private void placeChildren(LevelBody<B> parent, Pose pose) {
            for (LevelBody<B> child : parent.children) {
                if (child.present) {
                    builder.place(child.object(), child.ridingOn(pose).times(child.frame));
                    placeChildren(child, child.ridingOn(pose));
                }
            }
        }
    }
}
