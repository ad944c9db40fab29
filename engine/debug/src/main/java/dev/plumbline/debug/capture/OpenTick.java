package dev.plumbline.debug.capture;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Group;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Facts;
import dev.plumbline.debug.recording.CallList;
import dev.plumbline.debug.recording.GameState;
import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.debug.recording.TickWriter;
import dev.plumbline.debug.recording.WorldRows;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.RuleChanges;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.run.Definitions;
import dev.plumbline.scene.run.FrameParts;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tick of a game whose step was done last. It takes in the game's queries until the next step ends. */
final class OpenTick {
    private final WorldDescriber describer;
    private final WorldInventory inventory;
    private final World world;
    private final SceneIds naming;
    private final FrameParts parts;
    private final RecordingWriter writer;
    private final TickWriter tick;
    private final WorldRows bulk;
    private final StepEndStates stepEnd;

    private final Set<String> loaded = new HashSet<>();
    private final Map<String, Integer> asked = new HashMap<>();
    private final Map<String, Body> addedSince = new LinkedHashMap<>();
    private final Set<String> removedSince = new LinkedHashSet<>();
    private CallList calls = CallList.NONE;
    private @Nullable CallList setup;
    private List<Joint> joints = List.of();
    private Vec3 gravity = Vec3.ZERO;
    private FilterMatrix matrix = FilterMatrix.ALL_BLOCK;

    /** How the world differs from the end of the step, or null if that must be worked out again. */
    private @Nullable Drift drift;

    private record Drift(List<Body> added, List<Frame.BodyState> changed, List<String> gone) {}

    OpenTick(WorldDescriber describer, WorldInventory inventory, RecordingWriter writer) {
        this.describer = describer;
        this.inventory = inventory;
        this.writer = writer;
        world = describer.world;
        naming = describer.naming;
        tick = writer.tick;
        parts = describer.parts;
        bulk = new WorldRows(world, naming, tick);
        stepEnd = new StepEndStates(describer);
    }

    /** Takes in the world as a step has left it, and what the game did before that step. */
    void begin(CallList done, @Nullable CallList start, List<String> warnings) {
        calls = done;
        setup = start;
        drift = null;
        addedSince.clear();
        removedSince.clear();
        listBodies();
        bulk.events();
        inventory.added().forEach(tick::addedBody);
        inventory.removed().forEach(tick::removedBody);
        loaded.clear();
        for (Group group : inventory.noteGroups()) {
            if (group.isLoaded()) {
                loaded.add(group.name());
                tick.loadedGroup(naming.group(group.name()));
            }
        }
        world.blockedMoves().forEach(move -> tick.move(parts.move(move)));
        describer
                .tap
                .exemptions()
                .forEach(pair -> tick.exemption(new Frame.Exemption(
                        naming.body(pair.a()),
                        naming.body(pair.b()),
                        pair.byFilter(),
                        Stream.of(pair.a(), pair.b())
                                .filter(body -> pair.byFilter() && world.contactFilter(body) != null)
                                .map(naming::body)
                                .toList())));
        warnings.forEach(tick::warning);
        world.warnings().forEach(tick::warning);
        gravity = world.gravity();
        matrix = inventory.matrix();
        joints = inventory.joints();
        Settings settings = Definitions.settings(world, inventory.first().settings());
        if (!settings.equals(inventory.first().settings())) {
            tick.rules(new RuleChanges(settings, null, null));
        }
        inventory.removedJoints().forEach(tick::removedJoint);
        inventory.jointHandles().forEach(joint -> tick.joint(FrameParts.joint(world, joint, naming.joint(joint))));
        world.breaks().forEach(joint -> tick.jointBreak(naming.joint(joint)));
    }

    private void listBodies() {
        stepEnd.clear();
        for (BodyId body : inventory.listed()) {
            if (!world.isLoaded(body)) {
                continue;
            }
            stepEnd.note(body);
            if (world.isCharacter(body)) {
                tick.character(
                        parts.character(world, body, naming.layer(world.layer(body)), naming.mask(world.mask(body))));
            } else {
                bulk.body(body);
            }
        }
    }

    void worldChanged() {
        drift = null;
    }

    void added(Body body) {
        addedSince.put(body.id(), body);
        removedSince.remove(body.id());
    }

    void removed(String id) {
        addedSince.remove(id);
        removedSince.add(id);
    }

    /** Returns the id that the query gets. */
    String ask(Facts.Asked facts, Hits answer) {
        long layers = naming.namedLayers();
        if (facts.layer() >= 0) {
            inventory.noteLayer(facts.layer());
        }
        String id = naming.query(facts.name(), asked.merge(facts.name(), 1, Integer::sum));
        SceneQuery query = describer.query(id, facts);
        inventory.gain(query.withIgnore(List.of()));
        List<CodeQuery.Verdict> verdicts = facts.verdicts().entrySet().stream()
                .map(verdict -> new CodeQuery.Verdict(naming.body(verdict.getKey()), verdict.getValue()))
                .toList();
        if (drift == null || layers != naming.namedLayers()) {
            matrix = inventory.matrix();
            drift = findDrift();
        }
        tick.codeQuery(new CodeQuery(query, verdicts, drift.added, drift.changed, drift.gone));
        tick.result(parts.result(id, facts.origin(), query.direction(), facts.rotation(), answer));
        return id;
    }

    private Drift findDrift() {
        Set<BodyId> changed = new TreeSet<>();
        for (BodyId body : inventory.listed()) {
            if (world.isLoaded(body) && !stepEnd.looksTheSame(body)) {
                changed.add(body);
            }
        }
        Set<String> gone = new LinkedHashSet<>(removedSince);
        for (Group group : inventory.noteGroups()) {
            boolean before = loaded.contains(group.name());
            if (group.isLoaded() && !before) {
                changed.addAll(group.bodies());
            } else if (!group.isLoaded() && before) {
                group.bodies().forEach(body -> gone.add(naming.body(body)));
            }
        }
        return new Drift(
                List.copyOf(addedSince.values()),
                List.copyOf(changed.stream().map(describer::state).toList()),
                List.copyOf(gone));
    }

    /** Takes the calls that have come since the step, if no other step is to follow them. */
    void write(CallList since) throws IOException {
        if (inventory.hasGained()) {
            writer.gain(inventory.takeGained());
        }
        tick.game(new GameState(gravity, matrix, joints, calls, setup, since));
        writer.endTick(stepEnd.hash());
        // A query that is asked before the next tick begins goes into that one, against which any body may differ.
        asked.clear();
        stepEnd.clear();
        drift = null;
    }
}
