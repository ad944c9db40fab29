package dev.plumbline.debug.history;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Ground;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.why.Stage;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.check.Report;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.parent.Parents;
import dev.plumbline.scene.prefab.Flattening;
import dev.plumbline.scene.reference.Reference.Section;
import dev.plumbline.scene.reference.References;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a scene that starts where a run stands at one tick, and is given the input that followed. */
public final class Excerpt {
    /** Metres. A path's key is dropped if it is this near to the line of its neighbours. */
    private static final double STRAIGHT = 1e-7;

    private static final int NAMES_LISTED = 5;

    private final Run run;
    private final Scene scene;
    private final Frame frame;
    private final HeldState held;
    private final Consumer<String> omissions;
    private final Map<String, Body> bodies = new LinkedHashMap<>();
    private final List<String> swung = new ArrayList<>();
    private final Map<String, Double> jointZeros = new HashMap<>();
    private final List<Action> actions = new ArrayList<>();

    private Excerpt(Run run, Scene document, int tick, Consumer<String> omissions) {
        this.run = run;
        this.omissions = omissions;
        // Parts have moved apart, and unlinking only some instances would change the order that settles ties.
        scene = run.frameAt(tick).rules().applyTo(Flattening.withData(document));
        frame = run.frameAt(tick);
        held = new HeldState(run, scene, frame);
    }

    /** Gives {@code omissions} a sentence for each kind of thing that the scene cannot carry. */
    public static Scene of(Run run, Scene document, int tick, int lastTick, Consumer<String> omissions) {
        return new Excerpt(run, document, tick, omissions).build(lastTick);
    }

    private Scene build(int lastTick) {
        Stream.concat(
                        scene.bodies().stream()
                                .filter(body -> !frame.removedBodies().contains(body.id())),
                        frame.addedBodies().values().stream())
                .forEach(body -> bodies.put(body.id(), held.moved(placed(body))));
        List<SceneCharacter> characters =
                frame.characters().values().stream().map(this::character).toList();
        List<Joint> joints = scene.joints().stream()
                .flatMap(joint -> Stream.ofNullable(joint(joint)))
                .toList();
        follow(lastTick);
        Clamping clamping = new Clamping();
        actions.replaceAll(action -> action.effect() instanceof Action.Add add
                ? action.withEffect(new Action.Add(clamping.noted(BodyFields.BODY, add.body(), add.target())))
                : action);
        Scene whole = scene.withName((scene.name().isEmpty() ? "Tick " : scene.name() + ", tick ") + frame.tick())
                .withBodies(Items.of(bodies.values()))
                .withCharacters(Items.of(characters))
                .withJoints(Items.of(joints))
                .withQueries(Items.of(queries()))
                .withActions(actions)
                .withChecks(List.of())
                .withImports(List.of());
        Scene excerpt = withoutDanglingReferences(withValidActions(withoutDanglingReferences(clamping.scene(whole))));
        listOmissions(excerpt, lastTick);
        omit("Set to the nearest value that a scene allows", clamping.changes().stream());
        return excerpt.withGroups(excerpt.groups()
                .map(group -> group.streamed()
                        ? group
                        : group.withLoaded(frame.loadedGroups().contains(group.id()))));
    }

    private void listOmissions(Scene excerpt, int lastTick) {
        omit(
                "Awake again",
                frame.bodies().values().stream().filter(Frame.BodyState::asleep).map(Frame.BodyState::id));
        omit(
                "Springs that now rest where they are",
                excerpt.joints().stream()
                        .filter(joint -> joint.spring() != null)
                        .map(Item::id));
        omit(
                "Joints left out, since a scene cannot join a character",
                scene.joints().stream()
                        .filter(joint -> Stream.of(joint.a(), joint.b())
                                .anyMatch(id -> id != null && scene.characters().has(id)))
                        .map(Item::id));
        omit(
                "Broken joints left out",
                frame.joints().values().stream()
                        .filter(Frame.JointState::broken)
                        .map(Frame.JointState::id));
        omit("Cones that are now centred on where their joints have swung", swung.stream());
        omit("Behaviours that start anew", excerpt.behaviours().stream().map(Item::id));
        omit(
                "Paths that start anew, in unloaded groups",
                scene.bodies().stream()
                        .filter(body -> body.path() != null
                                && bodies.containsKey(body.id())
                                && !frame.bodies().containsKey(body.id()))
                        .map(Item::id));
        omit(
                "Looping paths whose jump back is now a plain move",
                scene.bodies().stream()
                        .filter(body -> frame.bodies().containsKey(body.id()) && jumpsBack(body.path()))
                        .map(Item::id));
        omit("Sets, impulses and swept moves left out, made in the tick of an unload", held.changedUnseen());
        omit(
                "Pairs that the game let pass, and that now collide",
                IntStream.rangeClosed(frame.tick(), run.can(Run.Ability.EDIT) ? frame.tick() : lastTick)
                        .boxed()
                        .flatMap(tick -> run.frameAt(tick).exemptions().stream())
                        .map(pair -> pair.a() + " and " + pair.b())
                        .distinct());
        omit(
                "Instances that are now their parts",
                run.scene().instances().stream().map(Item::id));
        omit("Checks left out", scene.checks().stream().map(Check::name));
        omit("Files that cannot be imported again", scene.imports().stream().map(ImportedFile::file));
        int dropped = actions.size() - excerpt.actions().size();
        if (dropped > 0) {
            omissions.accept("Left out, since a scene cannot say it: " + Words.count(dropped, "action") + ".");
        }
        IntStream.rangeClosed(frame.tick() + 1, lastTick)
                .filter(tick -> !hasSameSetup(run.sceneAt(tick)))
                .findFirst()
                .ifPresent(tick ->
                        omissions.accept("The game's changes to gravity, the matrix or joints are left out, from tick "
                                + tick + " on."));
    }

    private static boolean jumpsBack(@Nullable MotionPath path) {
        return path != null
                && path.mode() == MotionPath.Mode.LOOP
                && !path.teleport()
                && !path.keys()
                        .get(0)
                        .position()
                        .equals(path.keys().get(path.keys().size() - 1).position());
    }

    private boolean hasSameSetup(Scene later) {
        return later.settings().equals(scene.settings())
                && later.matrix().equals(scene.matrix())
                && later.joints().equals(scene.joints());
    }

    private void omit(String what, Stream<String> names) {
        List<String> all = names.toList();
        if (!all.isEmpty()) {
            omissions.accept(what + ": " + Words.some(all, NAMES_LISTED) + ".");
        }
    }

    /** What the run has removed may still be named by a query, a behaviour, an action or the streaming. */
    private static Scene withoutDanglingReferences(Scene scene) {
        Set<String> missing = References.ids(scene, EnumSet.allOf(Section.class));
        missing.removeIf(id -> scene.find(id) != null);
        scene.addedBodies().forEach(body -> missing.remove(body.id()));
        return References.without(scene, missing).rest();
    }

    /** A game can do what a scene cannot say, such as remove a character. */
    private static Scene withValidActions(Scene scene) {
        Scene result = scene;
        for (int before = -1; before != result.actions().size(); ) {
            before = result.actions().size();
            result = result.withActions(Report.sound(result.actions(), "actions", Validator.check(result)));
        }
        return result;
    }

    private Body placed(Body body) {
        Pose carried = body.reference() && body.parent() != null ? Parents.poseAt(scene, frame, body) : null;
        if (carried != null) {
            return body.withPosition(carried.position()).withRotation(Rotation.of(carried.rotation()));
        }
        Frame.BodyState state = held.state(body.id());
        // A path cannot be taken up halfway, and no frame shows where it leads while its group is unloaded.
        if (state == null || (body.path() != null && !frame.bodies().containsKey(body.id()))) {
            return body;
        }
        Body now = Stage.placed(body, state).withPath(null);
        if (now.type() != BodyType.KINEMATIC) {
            // A child that an action gave another type has let go of its parent.
            return now.withSpin(Vec3.ZERO)
                    .withParent(now.type() == BodyType.DYNAMIC || !now.sensor() ? null : now.parent());
        }
        // A kinematic body's velocity in a frame may be that of its moves, which would make a conveyor of it.
        Body given = held.given(body);
        return now.withVelocity(given.velocity()).withAngularVelocity(given.angularVelocity());
    }

    private SceneCharacter character(Frame.CharacterState state) {
        SceneCharacter character = scene.characters().require(state.id());
        Vec3 up = character.up().normalized();
        Vec3 walk = Objects.requireNonNullElse(
                held.walk(state.id()),
                state.velocity().minus(up.times(state.velocity().dot(up))));
        if (state.height() != character.height()) {
            actions.add(Action.at(1, new Action.Resize(state.id(), state.height())));
        }
        boolean rigid = character.type() == SceneCharacter.Type.RIGID;
        if (rigid || state.ground() == Ground.AIR) {
            // A mover adds its walk to the velocity that it is given.
            Vec3 velocity = rigid ? state.velocity() : state.velocity().minus(walk);
            actions.add(Action.at(1, new Action.Change(state.id(), null, velocity, null, null, null)));
        }
        if (walk.length() > 0) {
            actions.add(Action.at(1, new Action.Walk(state.id(), walk)));
        }
        boolean turned = !state.rotation().equals(character.rotation().quat());
        return character
                .withPosition(state.position())
                .withRotation(turned ? Rotation.of(state.rotation()) : character.rotation())
                .withLayer(state.layer())
                .withMask(state.mask());
    }

    private @Nullable Joint joint(Joint joint) {
        JointPoses.Shift a = shift(joint.a());
        JointPoses.Shift b = joint.b() == null ? JointPoses.Shift.NONE : shift(joint.b());
        if (a == null || b == null || !frame.holds(joint)) {
            return null;
        }
        Joint now = held.changed(joint);
        double zero = JointPoses.travel(now, a, b, expectedPosition(now));
        jointZeros.put(joint.id(), zero);
        if (JointPoses.hasSwung(now, a, b)) {
            swung.add(joint.id());
        }
        return JointPoses.countedFrom(JointPoses.placed(now, a, b), zero);
    }

    /** Poses do not tell how many whole turns a joint has made. */
    private double expectedPosition(Joint joint) {
        Frame.JointState state = frame.joints().get(joint.id());
        Joint.Limits range = joint.type() == JointType.BALL ? joint.twist() : joint.limits();
        if (state != null && state.position() != null) {
            return state.position();
        }
        return range == null ? 0 : (range.min() + range.max()) / 2;
    }

    /** An action with its angles and travels counted from the pose that the joint starts in now. */
    private Action.Effect restated(Action.Effect effect) {
        Double zero = jointZeros.get(effect.target());
        if (zero == null || !(effect instanceof Action.ChangeJoint set)) {
            return effect;
        }
        Joint moved = JointPoses.countedFrom(HeldState.with(scene.joints().require(set.target()), set), zero);
        return new Action.ChangeJoint(set.target(), moved.motor(), moved.limits(), moved.twist(), moved.spring());
    }

    private JointPoses.@Nullable Shift shift(String id) {
        Body before = frame.definition(scene, id);
        Body now = bodies.get(id);
        return before == null || now == null ? null : JointPoses.Shift.between(before, now);
    }

    /** A game's queries become the scene's. A behaviour asks its own again. */
    private List<SceneQuery> queries() {
        if (!scene.behaviours().isEmpty()) {
            return scene.queries();
        }
        return frame.queries().keySet().stream()
                .map(id -> {
                    CodeQuery code = frame.codeQueries().get(id);
                    return code == null ? scene.queries().require(id) : code.query();
                })
                .toList();
    }

    /** Takes over the later actions, and gives a path to each kinematic body that moves without any. */
    private void follow(int lastTick) {
        Map<String, List<MotionPath.Key>> paths = new HashMap<>();
        frame.bodies().values().stream()
                .filter(state ->
                        state.type() == BodyType.KINEMATIC && !mayBeScripted(state.id()) && !isChild(state.id()))
                .forEach(state -> paths.put(state.id(), new ArrayList<>()));
        for (int tick = frame.tick(); tick <= lastTick; tick++) {
            int since = tick - frame.tick();
            for (Action.Effect effect : since == 0 ? List.<Action.Effect>of() : run.actionsAt(tick)) {
                actions.add(Action.at(since, restated(effect)));
                if (effect instanceof Action.Move || drivesStillBody(effect)) {
                    paths.remove(effect.target());
                }
            }
            Map<String, Frame.BodyState> states =
                    paths.isEmpty() ? Map.of() : run.frameAt(tick).bodies();
            paths.forEach((id, keys) -> {
                Frame.BodyState state = states.get(id);
                if (state != null) {
                    extend(
                            keys,
                            new MotionPath.Key(
                                    since / scene.settings().tickRate(),
                                    state.position(),
                                    Rotation.of(state.rotation())));
                }
            });
        }
        paths.forEach((id, keys) -> bodies.computeIfPresent(id, (same, body) -> driven(body, keys)));
    }

    /** Whether an action sets a body going that has no path yet. A path made from its poses would be in the way. */
    private boolean drivesStillBody(Action.Effect effect) {
        Body body = frame.definition(scene, effect.target());
        return effect instanceof Action.Change set
                && (set.sets("spin") || set.sets("parent"))
                && body != null
                && body.path() == null;
    }

    private boolean isChild(String id) {
        Body body = bodies.get(id);
        return body != null && body.parent() != null;
    }

    /** A behaviour goes on moving what it moved, and a path would stop it. It cannot have moved a body that had one. */
    private boolean mayBeScripted(String id) {
        Body body = frame.definition(scene, id);
        return !scene.behaviours().isEmpty() && body != null && body.path() == null;
    }

    private Body driven(Body body, List<MotionPath.Key> keys) {
        MotionPath.Key first = keys.get(0);
        boolean turns = body.spin().length() == 0
                && keys.stream().anyMatch(key -> !Objects.equals(key.rotation(), first.rotation()));
        if (!turns && keys.stream().allMatch(key -> key.position().equals(first.position()))) {
            return body;
        }
        List<MotionPath.Key> kept = new ArrayList<>();
        keys.forEach(key -> extend(kept, turns ? key : new MotionPath.Key(key.time(), key.position(), null)));
        MotionPath authored =
                Objects.requireNonNull(frame.definition(scene, body.id())).path();
        return body.withPath(MotionPath.of(kept)
                .withMode(MotionPath.Mode.ONCE)
                .withTeleport(authored != null && authored.teleport()));
    }

    /** Adds a key, in place of the last if the path goes straight through that. */
    private static void extend(List<MotionPath.Key> keys, MotionPath.Key next) {
        if (keys.size() >= 2) {
            MotionPath.Key first = keys.get(keys.size() - 2);
            MotionPath.Key middle = keys.get(keys.size() - 1);
            double share = (middle.time() - first.time()) / (next.time() - first.time());
            Vec3 onLine = first.position().lerp(next.position(), share);
            if (onLine.distanceTo(middle.position()) < STRAIGHT
                    && Objects.equals(first.rotation(), middle.rotation())
                    && Objects.equals(middle.rotation(), next.rotation())) {
                keys.remove(keys.size() - 1);
            }
        }
        keys.add(next);
    }
}
