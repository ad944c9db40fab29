package dev.plumbline.debug.trace;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.recording.CallList;
import dev.plumbline.debug.recording.GameState;
import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.debug.recording.TickWriter;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.json.TraceLine;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the lines so far have put in the world, and where. A tick costs what moves or was added, and not the scenery. */
final class TracedWorld {
    final Declarations declared;
    FilterMatrix matrix;

    private final Scene first;
    private final Set<String> loadedGroups = new LinkedHashSet<>();

    /** Every body and character that there has been, since later lines may still name one that is gone. */
    private final Map<String, TracedThing> things = new HashMap<>();

    private final Set<String> gone = new HashSet<>();

    /** What a frame lists: all but the static bodies that no line has changed. */
    private final Map<String, TracedThing> listed = new LinkedHashMap<>();

    private final Map<String, Body> added = new LinkedHashMap<>();
    private final Set<String> removedBodies = new LinkedHashSet<>();
    private final TracedJoints joints;
    private final List<Action.Effect> actions = new ArrayList<>();
    private final List<Joint> freshJoints = new ArrayList<>();
    private Scene gained = Scene.empty();
    private Vec3 gravity;
    private int definitions;

    TracedWorld(Scene first) {
        this.first = first;
        declared = new Declarations(first);
        matrix = first.matrix();
        gravity = first.settings().gravity();
        joints = new TracedJoints(first.joints());
        first.groups().stream().filter(ColliderGroup::loaded).forEach(group -> loadedGroups.add(group.id()));
        first.bodies().forEach(body -> enter(new TracedThing(body)));
        first.characters().forEach(character -> enter(new TracedThing(character)));
    }

    private void enter(TracedThing thing) {
        String id = thing.definition.id();
        things.put(id, thing);
        gone.remove(id);
        if (!(thing.definition instanceof Body body)
                || (body.type() != BodyType.STATIC
                        && !body.reference()
                        && (body.group() == null || loadedGroups.contains(body.group())))) {
            listed.put(id, thing);
        }
    }

    /** Whether a body or a character of this id is in the world. */
    boolean has(String id) {
        return things.containsKey(id) && !gone.contains(id);
    }

    /** A body or a character, which may have been removed. */
    TracedThing known(String id, String place, Faults faults) throws SceneException {
        TracedThing thing = things.get(id);
        if (thing == null) {
            throw faults.at(
                    place,
                    "no body or character has the id " + Words.quote(id)
                            + new Suggestions().suggest(id, things.keySet()));
        }
        return thing;
    }

    /** Takes in all of a line but its events, queries and journal. What it removes and adds again is removed first. */
    void take(TraceLine line, Faults faults) throws SceneException {
        declare(line, faults);
        Set<String> jointsBefore =
                line.joints.keySet().stream().filter(joints::has).collect(Collectors.toSet());
        List<String> later = new ArrayList<>();
        for (String id : new LinkedHashSet<>(line.remove)) {
            if (!remove(id)) {
                later.add(id);
            }
        }
        for (int i = 0; i < line.add.size(); i++) {
            add(line.add.get(i), "add[" + i + "]", faults);
        }
        for (int i = 0; i < line.addCharacters.size(); i++) {
            add(line.addCharacters.get(i), "addCharacters[" + i + "]", faults);
        }
        for (int i = 0; i < line.addJoints.size(); i++) {
            add(line.addJoints.get(i), "addJoints[" + i + "]", faults);
        }
        Set<String> leaving = Set.copyOf(line.remove);
        for (Map.Entry<String, TraceLine.State<Body>> entry : line.bodies.entrySet()) {
            change(entry.getKey(), entry.getValue(), Body.class, leaving, faults);
        }
        for (Map.Entry<String, TraceLine.State<SceneCharacter>> entry : line.characters.entrySet()) {
            change(entry.getKey(), entry.getValue(), SceneCharacter.class, leaving, faults);
        }
        joints.take(line.joints, jointsBefore, faults);
        for (String id : later) {
            // A joint may have gone with its body already.
            if (!remove(id) && !joints.knows(id)) {
                known(id, "remove", faults);
                throw faults.at("remove", Words.quote(id) + " has been removed already");
            }
        }
    }

    private void declare(TraceLine line, Faults faults) throws SceneException {
        int layers = declared.layers().size();
        for (String name : line.layers) {
            String refusal = declared.addLayer(name);
            if (refusal != null) {
                throw faults.at("layers", refusal);
            }
        }
        if (declared.layers().size() > layers) {
            gained = gained.withLayers(declared.layers());
        }
        for (Map.Entry<String, ShapeDef> shape : line.shapes.entrySet()) {
            List<String> problems = declared.addShape(shape.getKey(), shape.getValue());
            if (!problems.isEmpty()) {
                throw faults.at("shapes." + Words.name(shape.getKey()), problems.get(0));
            }
            count("shapes", faults);
        }
        gained = line.shapes.isEmpty() ? gained : gained.withShapes(line.shapes);
        for (FilterMatrix.Entry cell : line.matrix) {
            for (String layer : List.of(cell.a(), cell.b())) {
                if (!declared.hasLayer(layer)) {
                    throw faults.at("matrix", "unknown layer " + Words.quote(layer));
                }
            }
            matrix = matrix.with(cell.a(), cell.b(), cell.response());
            actions.add(new Action.ChangeMatrix(cell.a(), cell.b(), cell.response()));
        }
        gravity = Objects.requireNonNullElse(line.gravity, gravity);
    }

    /** Each definition stays in memory for as long as the trace is open. */
    void count(String place, Faults faults) throws SceneException {
        if (++definitions > TraceFormat.MOST_DEFINITIONS) {
            throw faults.at(place, TraceFormat.TOO_MANY_DEFINITIONS);
        }
    }

    private boolean remove(String id) {
        if (joints.remove(id)) {
            actions.add(new Action.RemoveJoint(id));
            return true;
        } else if (!has(id)) {
            return false;
        }
        gone.add(id);
        listed.remove(id);
        added.remove(id);
        joints.removeAllOn(id);
        if (first.bodies().has(id)) {
            removedBodies.add(id);
        }
        actions.add(
                Objects.requireNonNull(things.get(id)).definition instanceof Body
                        ? new Action.Remove(id)
                        : new Action.RemoveCharacter(id));
        return true;
    }

    private @Nullable Item inWorld(String id) {
        TracedThing thing = has(id) ? things.get(id) : null;
        return thing == null ? null : thing.definition;
    }

    private void add(Item item, String place, Faults faults) throws SceneException {
        String id = item.id();
        TracedThing before = things.get(id);
        if (has(id) || joints.has(id)) {
            throw faults.at(place, "duplicate id: " + Words.quote(id) + " is in the world already");
        } else if (before != null
                ? !before.definition.getClass().equals(item.getClass())
                : joints.knows(id) && !(item instanceof Joint)) {
            throw faults.at(place, "a thing of another kind has had the id " + Words.quote(id));
        }
        faults.requireNone(place, declared.problems(item, this::inWorld));
        count(place, faults);
        if (item instanceof Body body) {
            enter(new TracedThing(body));
            added.put(id, body);
            removedBodies.remove(id);
            actions.add(new Action.Add(body));
        } else if (item instanceof SceneCharacter character) {
            if (before != null
                    && before.definition instanceof SceneCharacter old
                    && old.radius() != character.radius()) {
                faults.warn(
                        Words.quote(id)
                                + " comes back with another radius, and is shown with its last in every tick; give it a new id");
            }
            enter(new TracedThing(character));
            gained = gained.with(character);
            actions.add(new Action.AddCharacter(id, null));
        } else if (item instanceof Joint joint) {
            joints.add(joint);
            freshJoints.add(joint);
            actions.add(new Action.AddJoint(id));
        }
    }

    private <T extends Item> void change(
            String id, TraceLine.State<T> state, Class<T> kind, Set<String> leaving, Faults faults)
            throws SceneException {
        String key = kind == Body.class ? "bodies" : "characters";
        TracedThing thing = known(id, key, faults);
        if (!kind.isInstance(thing.definition)) {
            throw faults.at(
                    key, Words.quote(id) + " belongs under " + (kind == Body.class ? "\"characters\"" : "\"bodies\""));
        } else if (gone.contains(id)) {
            if (leaving.contains(id)) {
                return;
            }
            throw faults.at(key, Words.quote(id) + " has been removed");
        } else if (state.groundBody != null) {
            known(state.groundBody, key + "." + Words.name(id) + ".groundBody", faults);
        }
        Item changed =
                state.definition == null ? thing.definition : state.definition.applyTo(kind.cast(thing.definition));
        changed = changed instanceof Body given ? TraceLine.withoutZeroMass(given) : changed;
        if (!changed.equals(thing.definition)) {
            // Its parent may be gone, and has been checked.
            Item alone = changed instanceof Body body ? body.withParent(null) : changed;
            faults.requireNone(key, declared.problems(alone, this::inWorld));
            thing.definition = changed;
            if (changed instanceof Body body) {
                count(key, faults);
                added.put(id, body);
            }
        }
        thing.take(state);
        if (!(changed instanceof Body body && body.reference())) {
            listed.putIfAbsent(id, thing);
        }
    }

    /** How many things each tick lists, whether or not its line names them. */
    int listedCount() {
        return listed.size() + added.size() + removedBodies.size() + loadedGroups.size() + joints.listedCount();
    }

    void write(RecordingWriter writer) {
        if (!gained.equals(Scene.empty())) {
            writer.gain(gained);
            gained = Scene.empty();
        }
        TickWriter tick = writer.tick;
        listed.values().forEach(thing -> thing.write(tick));
        added.values().forEach(tick::addedBody);
        removedBodies.forEach(tick::removedBody);
        loadedGroups.forEach(tick::loadedGroup);
        joints.write(tick);
        tick.game(new GameState(
                gravity, matrix, joints.all(), new CallList(actions, freshJoints, List.of()), null, CallList.NONE));
        actions.clear();
        freshJoints.clear();
    }
}
