package dev.plumbline.debug.history;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Ground;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.tap.Exact;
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
import dev.plumbline.scene.action.JointChanges;
import dev.plumbline.scene.check.Report;
import dev.plumbline.scene.parent.Parents;
import dev.plumbline.scene.prefab.Flattening;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a scene that starts where a run stands at one tick, and is given the input that followed. */
public final class Excerpt {
    private static final String IMPORTS = "Files that cannot be imported again";

    private final Run run;
    private final Scene scene;
    private final Frame frame;
    private final HeldState held;
    private final SwitchedOff off;
    private final Omissions omissions;
    /** Null unless a game made the run. */
    private final @Nullable GameCalls calls;
    /** With the run's own ticks. */
    private final List<Action> coming = new ArrayList<>();

    private final Map<String, SceneCharacter> characters = new LinkedHashMap<>();
    private final Map<String, Body> bodies = new LinkedHashMap<>();
    private final List<String> swung = new ArrayList<>();
    private final Map<String, Double> jointZeros = new HashMap<>();
    private final List<Action> actions = new ArrayList<>();

    private Excerpt(Run run, @Nullable GameCalls calls, int tick, int lastTick, Consumer<String> omissions) {
        this.run = run;
        this.calls = calls;
        this.omissions = new Omissions(omissions);
        frame = run.frameAt(tick);
        // Parts have moved apart, and unlinking only some instances would change the order that settles ties.
        scene = frame.ruleChanges().applyTo(Flattening.withData(run.scene()));
        List<Action> past = new ArrayList<>();
        for (Action action : calls != null ? calls.actions() : scheduled(run, lastTick)) {
            (action.tick() <= tick ? past : coming).add(action);
        }
        held = new HeldState(run, scene, frame, past);
        off = new SwitchedOff(run, scene, frame, past, coming);
    }

    /** All that a scene's run does through a tick, with an action for each time. What it does as it loads has tick 0. */
    private static List<Action> scheduled(Run run, int lastTick) {
        List<Action> all = new ArrayList<>();
        run.scene().actions().stream().filter(Action::atLoad).forEach(action -> all.add(Action.at(0, action.effect())));
        for (int tick = run.tickFrom(run.firstTick() + 1); tick <= lastTick; tick = run.tickFrom(tick + 1)) {
            for (Action.Effect effect : run.actionsAt(tick)) {
                all.add(Action.at(tick, effect));
            }
        }
        return all;
    }

    /**
     * Gives {@code omissions} a sentence for each kind of thing that the scene cannot carry.
     *
     * @param calls null unless a game made the run
     */
    public static Scene of(Run run, @Nullable GameCalls calls, int tick, int lastTick, Consumer<String> omissions) {
        return new Excerpt(run, calls, tick, lastTick, omissions).build(lastTick);
    }

    /** The scene itself, with its prefabs. Its imports go, since their paths start from the folder that it was in. */
    public static Scene ofSceneStart(Scene scene, Consumer<String> omissions) {
        new Omissions(omissions).add(IMPORTS, scene.imports().stream().map(ImportedFile::file));
        return scene.withImports(List.of());
    }

    /** The scene of a trace's first line, without what only its later lines give a meaning to. */
    public static Scene ofTraceStart(Scene first, Frame frame, Consumer<String> omissions) {
        // A range that was saved from a trace begins with all that the trace came to have.
        Scene scene = frame.ruleChanges().applyTo(first).withActions(List.of());
        List<String> later = scene.characters().stream()
                .map(Item::id)
                .filter(id -> !frame.characters().containsKey(id))
                .toList();
        scene = later.isEmpty() ? scene : scene.without(later);
        Omissions omitted = new Omissions(omissions);
        List<SceneQuery> asked = frame.codeQueries().values().stream()
                .map(CodeQuery::query)
                .filter(query -> !first.queries().has(query.id()))
                .toList();
        scene = omitted.withoutClashingQueries(
                asked.isEmpty() ? scene : scene.withQueries(scene.queries().withAll(asked)));
        if (scene.checks().isEmpty()) {
            return scene;
        }
        List<Check> sound = Report.sound(scene.checks(), "checks", Validator.check(scene));
        omitted.add(
                "Checks left out",
                scene.checks().stream().filter(check -> !sound.contains(check)).map(Check::name));
        return scene.withChecks(sound);
    }

    private Scene build(int lastTick) {
        Stream.of(
                        scene.bodies().stream()
                                .filter(body -> !frame.removedBodies().contains(body.id()) || off.has(body.id())),
                        frame.addedBodies().values().stream(),
                        off.definitions().values().stream())
                .flatMap(some -> some)
                .forEach(body -> bodies.put(body.id(), held.moved(placed(body))));
        frame.characters().values().forEach(state -> characters.put(state.id(), character(state)));
        for (String id : off.characters()) {
            Frame.CharacterState state = off.characterState(id);
            characters.put(id, state == null ? scene.characters().require(id) : character(state));
        }
        List<Joint> joints = scene.joints().stream()
                .flatMap(joint -> Stream.ofNullable(joint(joint)))
                .collect(Collectors.toCollection(ArrayList::new));
        carryHeldState(joints);
        List<SceneQuery> standing = standingQueries();
        follow(lastTick);
        for (Action action : coming) {
            String id = action.effect().target();
            if (action.effect() instanceof Action.AddJoint) {
                Stream.ofNullable(
                                calls != null
                                        ? calls.joints().get(id)
                                        : run.scene().joints().find(id))
                        .filter(joint -> !jointZeros.containsKey(id))
                        .forEach(joints::add);
            } else if (action.effect() instanceof Action.AddCharacter
                    && scene.characters().has(id)) {
                characters.putIfAbsent(id, scene.characters().require(id));
            }
        }
        Scene whole = scene.withName((scene.name().isEmpty() ? "Tick " : scene.name() + ", tick ") + frame.tick())
                .withBodies(Items.of(bodies.values()))
                .withCharacters(Items.of(characters.values()))
                .withJoints(Items.of(joints.stream().distinct().toList()))
                .withQueries(Items.of(standing))
                .withActions(actions)
                .withChecks(List.of())
                .withImports(List.of());
        if (calls != null) {
            whole = calls.withLateLayers(whole, frame.tick())
                    .withSettings(whole.settings().withGuardActions(false));
            calls.listOmissions(frame.tick(), omissions);
        }
        Scene excerpt = omissions.valid(omissions.withoutClashingQueries(whole));
        listOmissions(excerpt, lastTick);
        return excerpt.withGroups(excerpt.groups()
                .map(group -> group.streamed() && excerpt.streaming() != null
                        ? group
                        : group.withLoaded(frame.loadedGroups().contains(group.id()))));
    }

    /** Gives the scene, as it loads, the state that only actions can give. */
    private void carryHeldState(List<Joint> joints) {
        for (Joint joint : joints) {
            if (characters.containsKey(joint.a()) || characters.containsKey(joint.b())) {
                actions.add(Action.onLoad(new Action.AddJoint(joint.id())));
            }
        }
        for (Body child : List.copyOf(bodies.values())) {
            Body parent = child.parent() == null ? null : bodies.get(child.parent());
            if (parent != null && !Parents.canRide(child, parent)) {
                bodies.put(child.id(), child.withParent(null));
                Adoption.of(child, parent.id(), parent).forEach(effect -> actions.add(Action.onLoad(effect)));
            }
        }
        frame.exemptions().stream()
                .filter(pair -> !pair.byFilter())
                .forEach(pair -> actions.add(Action.onLoad(new Action.Ignore(pair.a(), pair.b(), true))));
        off.effects().forEach(effect -> actions.add(Action.onLoad(effect)));
        Action.Follow follow = held.follow();
        if (follow != null && (bodies.containsKey(follow.target()) || characters.containsKey(follow.target()))) {
            actions.add(Action.onLoad(follow));
        }
    }

    private void listOmissions(Scene excerpt, int lastTick) {
        omit(
                "At rest, since their velocities are unknown",
                Stream.concat(
                        frame.bodies().values().stream()
                                .filter(state -> state.type() == BodyType.DYNAMIC
                                        && !state.velocity()
                                                .plus(state.angularVelocity())
                                                .isFinite())
                                .map(Frame.BodyState::id),
                        frame.characters().values().stream()
                                .filter(state -> !state.velocity().isFinite())
                                .map(Frame.CharacterState::id)));
        omit(
                "Awake again",
                frame.bodies().values().stream().filter(Frame.BodyState::asleep).map(Frame.BodyState::id));
        omit(
                "Springs that now rest where they are",
                excerpt.joints().stream()
                        .filter(joint -> joint.spring() != null)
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
                "Pairs that a contact filter let pass, and that now collide",
                IntStream.rangeClosed(frame.tick(), calls != null && calls.hasCallbacks() ? lastTick : frame.tick())
                        .boxed()
                        .flatMap(tick -> run.frameAt(tick).exemptions().stream())
                        .filter(Frame.Exemption::byFilter)
                        .map(pair -> pair.a() + " and " + pair.b())
                        .distinct());
        omit(
                "Instances that are now their parts",
                run.scene().instances().stream().map(Item::id));
        omit("Checks left out", scene.checks().stream().map(Check::name));
        omit(IMPORTS, scene.imports().stream().map(ImportedFile::file));
        if (calls != null && !calls.whole) {
            IntStream.rangeClosed(frame.tick() + 1, lastTick)
                    .filter(tick -> !hasSameSetup(run.sceneAt(tick)))
                    .findFirst()
                    .ifPresent(tick -> omissions
                            .sentences()
                            .accept("The game's changes to gravity, the matrix or joints are left out, from tick "
                                    + tick + " on."));
        }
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
        omissions.add(what, names);
    }

    private Body placed(Body body) {
        Pose carried = body.reference() && body.parent() != null ? Parents.poseAt(scene, frame, body) : null;
        if (carried != null) {
            return body.withPosition(carried.position()).withRotation(Rotation.of(carried.rotation()));
        }
        Frame.BodyState state = off.has(body.id()) ? off.state(body.id()) : held.state(body.id());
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
        Vec3 known = Stage.orZero(state.velocity());
        Vec3 walk = Objects.requireNonNullElse(held.walk(state.id()), known.minus(up.times(known.dot(up))));
        if (state.height() != character.height()) {
            actions.add(Action.at(1, new Action.Resize(state.id(), state.height())));
        }
        boolean rigid = character.type() == SceneCharacter.Type.RIGID;
        if (rigid || state.ground() == Ground.AIR) {
            // A mover adds its walk to the velocity that it is given.
            Vec3 velocity = rigid ? known : known.minus(walk);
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
        Joint now = calls != null ? joint : held.changed(joint);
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
        if (state != null && state.position() != null && !state.position().isNaN()) {
            return state.position();
        }
        return range == null ? 0 : (range.min() + range.max()) / 2;
    }

    /** An action with its angles and travels counted from the pose that the joint starts in now. */
    private Action.Effect restated(Action action) {
        Double zero = jointZeros.get(action.effect().target());
        if (zero == null || !(action.effect() instanceof Action.ChangeJoint set)) {
            return action.effect();
        }
        // A game counts from the pose in which it added the joint, and its recording's joints from their bodies' first.
        Joint changed = (calls == null ? Stream.<Joint>empty() : calls.jointsAt(action.tick()).stream())
                .filter(joint -> joint.id().equals(set.target()))
                .findFirst()
                .filter(joint -> JointChanges.restated(set, joint).cleared().equals(set.cleared()))
                .orElseGet(() -> JointChanges.applied(set, scene.joints().require(set.target())));
        return JointChanges.restated(set, JointPoses.countedFrom(changed, zero));
    }

    private JointPoses.@Nullable Shift shift(String id) {
        if (characters.containsKey(id)) {
            return JointPoses.Shift.between(
                    scene.characters().require(id).pose(), characters.get(id).pose());
        }
        Body before = off.definitions().getOrDefault(id, frame.definition(scene, id));
        Body now = bodies.get(id);
        return before == null || now == null ? null : JointPoses.Shift.between(before.startPose(), now.startPose());
    }

    /**
     * The queries of the tick become the scene's own, where they can be edited. A later ask that is just the same is then not
     * needed, and one that differs answers in its place. A behaviour asks its own again.
     */
    private List<SceneQuery> standingQueries() {
        if (!scene.behaviours().isEmpty()) {
            return scene.queries();
        }
        Map<String, SceneQuery> standing = new LinkedHashMap<>();
        for (String id : frame.queries().keySet()) {
            CodeQuery code = frame.codeQueries().get(id);
            standing.put(
                    id,
                    code == null
                            ? scene.queries().require(id)
                            : code.query()
                                    .withDirection(Exact.direction(code.query().direction())));
        }
        coming.removeIf(action -> action.effect() instanceof Action.Ask ask
                && !ask.nearest()
                && ask.query().equals(standing.get(ask.target())));
        return List.copyOf(standing.values());
    }

    /** Takes over the later actions, and gives a path to each kinematic body that moves without any. */
    private void follow(int lastTick) {
        PosePaths paths = new PosePaths(scene, frame, bodies);
        int next = 0;
        for (int tick = frame.tick(); tick <= lastTick + 1; tick++) {
            for (; next < coming.size() && coming.get(next).tick() == tick; next++) {
                Action.Effect effect = restated(coming.get(next));
                if (paths.keeps(effect)) {
                    actions.add(Action.at(tick - frame.tick(), effect));
                }
            }
            if (tick <= lastTick && !paths.isIdle()) {
                paths.take(run.frameAt(tick));
            }
        }
        bodies.replaceAll((id, body) -> paths.driven(body));
    }
}
