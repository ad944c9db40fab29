package dev.plumbline.debug.capture;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Group;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Facts;
import dev.plumbline.debug.recording.Tick;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.run.FrameParts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A tick of a game whose step is done. It takes in the game's queries until the next step ends. */
final class OpenTick {
    private final Describer describer;
    private final Census census;
    private final World world;
    private final Naming naming;
    private final FrameParts parts;
    private final Frame.Builder frame;
    private final List<Action.Effect> actions;
    private final Map<String, Frame.BodyState> states = new HashMap<>();
    private final Map<String, Boolean> loaded = new HashMap<>();
    private final Map<String, Integer> asked = new HashMap<>();
    private final List<Action.Change> characterFilters = new ArrayList<>();
    private final List<Joint> joints;
    private final Vec3 gravity;
    private FilterMatrix matrix;

    private final Map<String, Body> addedSince = new LinkedHashMap<>();
    private final Set<String> removedSince = new LinkedHashSet<>();
    /** The last query, for as long as nothing has changed since. */
    private @Nullable CodeQuery sameWorld;

    OpenTick(int tick, Describer describer, Census census, List<Action.Effect> actions, List<String> warnings) {
        this.describer = describer;
        this.census = census;
        this.actions = List.copyOf(actions);
        world = describer.world;
        naming = describer.naming;
        parts = new FrameParts(naming::body);
        List<BodyId> listed = census.listed().toList();
        frame = Frame.builder(tick, poseHash(world, listed));
        listed.forEach(this::list);
        census.added().forEach(frame::addedBody);
        census.removed().forEach(frame::removedBody);
        for (Group group : census.noteGroups()) {
            loaded.put(group.name(), group.isLoaded());
            if (group.isLoaded()) {
                frame.loadedGroup(naming.group(group.name()));
            }
        }
        parts.events(world).forEach(frame::event);
        world.blockedMoves().forEach(move -> frame.move(parts.move(move)));
        Stream.concat(warnings.stream(), world.warnings().stream()).forEach(frame::warning);
        gravity = world.gravity();
        matrix = census.matrix();
        joints = census.joints();
    }

    /** The world's own hash reads all of its scenery, which in a large level would cost a game more than the step. */
    private static long poseHash(World world, List<BodyId> bodies) {
        double[] pose = new double[7];
        long hash = bodies.size();
        for (BodyId body : bodies) {
            world.readPose(body, pose, 0);
            for (double value : pose) {
                hash = Long.rotateLeft((hash + Double.doubleToLongBits(value)) * 0x9E3779B97F4A7C15L, 29);
            }
        }
        return hash;
    }

    private void list(BodyId body) {
        Frame.BodyState state = describer.state(body);
        states.put(state.id(), state);
        if (world.isCharacter(body)) {
            frame.character(parts.character(world, body));
            characterFilters.add(new Action.Change(state.id(), null, null, null, state.layer(), state.mask()));
        } else {
            frame.body(state);
        }
    }

    void worldChanged() {
        sameWorld = null;
    }

    void added(Body body) {
        addedSince.put(body.id(), body);
    }

    void removed(String id) {
        addedSince.remove(id);
        removedSince.add(id);
    }

    void ask(Facts.Asked facts, Hits answer) {
        int layers = naming.knownLayers().size();
        if (facts.layer() >= 0) {
            census.noteLayer(facts.layer());
        }
        String id = naming.query(facts.name(), asked.merge(facts.name(), 1, Integer::sum));
        SceneQuery query = describer.query(id, facts);
        census.gain(query.withIgnore(List.of()));
        List<CodeQuery.Verdict> verdicts = facts.verdicts().entrySet().stream()
                .map(verdict -> new CodeQuery.Verdict(naming.body(verdict.getKey()), verdict.getValue()))
                .toList();
        CodeQuery code = sameWorld != null && layers == naming.knownLayers().size()
                ? new CodeQuery(query, verdicts, sameWorld.added(), sameWorld.changed(), sameWorld.gone())
                : afterChanges(query, verdicts);
        sameWorld = code;
        frame.codeQuery(code).query(parts.result(id, facts.origin(), facts.direction(), facts.rotation(), answer));
    }

    private CodeQuery afterChanges(SceneQuery query, List<CodeQuery.Verdict> verdicts) {
        matrix = census.matrix();
        Set<BodyId> suspects = census.listed().collect(Collectors.toCollection(TreeSet::new));
        Set<String> gone = new LinkedHashSet<>(removedSince);
        for (Group group : census.noteGroups()) {
            boolean before = loaded.getOrDefault(group.name(), false);
            if (group.isLoaded() && !before) {
                suspects.addAll(group.bodies());
            } else if (!group.isLoaded() && before) {
                group.bodies().forEach(body -> gone.add(naming.body(body)));
            }
        }
        List<Frame.BodyState> changed = suspects.stream()
                .map(describer::state)
                .filter(state -> !looksTheSame(states.get(state.id()), state))
                .toList();
        return new CodeQuery(query, verdicts, List.copyOf(addedSince.values()), changed, List.copyOf(gone));
    }

    /** A query cannot tell what moves from what stands still. */
    private static boolean looksTheSame(Frame.@Nullable BodyState before, Frame.BodyState now) {
        return before != null
                && before.position().equals(now.position())
                && before.rotation().equals(now.rotation())
                && before.layer().equals(now.layer())
                && Objects.equals(before.mask(), now.mask());
    }

    Tick close() {
        return new Tick(frame.build(), new Tick.Game(gravity, matrix, joints, characterFilters, actions));
    }
}
