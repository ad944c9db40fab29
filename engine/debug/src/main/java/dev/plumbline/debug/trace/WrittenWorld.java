package dev.plumbline.debug.trace;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.trace.LineDraft.Part;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.check.Limits;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.json.OneLine;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The world as a reader of the lines so far has it. What differs from that goes into the draft, and nothing else. */
public final class WrittenWorld {
    private static final int MOST_WARNINGS = 1000;

    final LineDraft draft = new LineDraft();
    private final Declarations declared;
    private final Map<String, Item> items = new LinkedHashMap<>();
    private final Map<String, Map<String, @Nullable Object>> states = new HashMap<>();
    private final Map<String, List<String>> jointsOn = new HashMap<>();

    /** The kind of every id that there has been, since an id keeps its kind and later lines may still name it. */
    private final Map<String, Part> kinds = new HashMap<>();

    /** The ids that were not in the world when the tick began. */
    private final Set<String> fresh = new HashSet<>();

    private final Set<String> warned = new HashSet<>();
    private FilterMatrix matrix;

    /** Tick 0: the scene that was given, less what a trace cannot hold. */
    final Scene first;

    WrittenWorld(Scene given) {
        boolean valid = Validator.check(given).isEmpty();
        declared = new Declarations(valid ? given : Scene.empty().withGroups(given.groups()));
        matrix = valid ? given.matrix() : FilterMatrix.ALL_BLOCK;
        first = valid ? given : soundPart(given);
        Stream.of(first.bodies(), first.characters(), first.joints())
                .flatMap(Items::stream)
                .forEach(this::enter);
        fresh.clear();
    }

    private Scene soundPart(Scene given) {
        given.layerNames().forEach(this::layer);
        given.matrix().entries().forEach(entry -> matrix(entry.a(), entry.b(), entry.response()));
        Map<String, ShapeDef> shapes = new LinkedHashMap<>();
        // A shape may name one that stands after it, so those that are left are tried again.
        for (int known = -1; known < shapes.size(); ) {
            known = shapes.size();
            given.shapes().forEach((name, shape) -> {
                if (declared.addShape(name, shape).isEmpty()) {
                    shapes.put(name, shape);
                }
            });
        }
        Stream.of(given.bodies(), given.characters(), given.joints())
                .flatMap(Items::stream)
                .forEach(this::add);
        Scene sound = Scene.empty()
                .withName(given.name())
                .withGroups(given.groups())
                .withLayers(declared.layers())
                .withMatrix(matrix)
                .withShapes(shapes)
                .withBodies(all(Body.class))
                .withCharacters(all(SceneCharacter.class))
                .withJoints(all(Joint.class));
        draft.keepOnly(Part.WARNINGS);
        Scene full = sound.withSettings(given.settings()).withMarkers(given.markers());
        List<Problem> problems = Validator.check(full);
        problems.forEach(problem -> warn("the settings and markers are left out: " + problem));
        return problems.isEmpty() ? full : sound;
    }

    private <T extends Item> Items<T> all(Class<T> kind) {
        return Items.of(
                items.values().stream().filter(kind::isInstance).map(kind::cast).toList());
    }

    /** Each text is written once, so that a mistake in every tick does not fill the file. */
    public void warn(String text) {
        if (warned.size() < MOST_WARNINGS && warned.add(text)) {
            draft.append(Part.WARNINGS, LineDraft.json(text));
        }
    }

    public void layer(String name) {
        if (!declared.hasLayer(name)) {
            String refusal = declared.addLayer(name);
            if (refusal == null) {
                draft.append(Part.LAYERS, LineDraft.json(name));
            } else {
                warn("the layer " + Words.quote(name) + " is left out: " + refusal);
            }
        }
    }

    private void layers(@Nullable String layer, @Nullable List<String> mask) {
        Stream.concat(Stream.ofNullable(layer), Stream.ofNullable(mask).flatMap(List::stream))
                .forEach(this::layer);
    }

    public void matrix(String a, String b, Response response) {
        layers(a, List.of(b));
        if (declared.hasLayer(a) && declared.hasLayer(b) && matrix.get(a, b) != response) {
            matrix = matrix.with(a, b, response);
            draft.append(Part.MATRIX, JsonObject.text(List.of(a, b, response)));
        }
    }

    public void shape(String name, ShapeDef shape) {
        boolean known = declared.shape(name) != null;
        List<String> problems = declared.addShape(name, shape);
        if (!problems.isEmpty()) {
            warn("the shape " + Words.quote(name) + " is left out: " + problems.get(0));
        } else if (!known) {
            draft.put(Part.SHAPES, name, OneLine.of(shape));
        }
    }

    public void add(Item given) {
        Item item = given instanceof Body body ? body.withParent(null).withPath(null) : given;
        String id = item.id();
        Item before = items.get(id);
        if (item.equals(before)) {
            return;
        }
        item = sound(item);
        if (item == null) {
            remove(id);
        } else if (item instanceof Body body && before instanceof Body old && !draft.has(Part.ADD, id)) {
            redefine(old, body);
        } else if (item instanceof SceneCharacter character
                && before instanceof SceneCharacter old
                && character.equals(old.withPosition(character.position())
                        .withRotation(character.rotation())
                        .withLayer(character.layer())
                        .withMask(character.mask()))) {
            items.put(id, item);
            set(Part.CHARACTERS, id, "layer", character.layer());
            set(Part.CHARACTERS, id, "mask", character.mask());
            pose(Part.CHARACTERS, id, character.position(), character.rotation().quat());
        } else {
            remove(id);
            if (fresh.contains(id)) {
                draft.drop(Part.REMOVE, id);
            } else if (!draft.has(Part.REMOVE, id)) {
                fresh.add(id);
            }
            draft.put(addingPart(item), id, OneLine.of(item));
            enter(item);
        }
    }

    /** The item, or the nearest that a trace can hold, or null. */
    private @Nullable Item sound(Item item) {
        if (item instanceof Body body) {
            layers(body.layer(), body.mask());
        } else if (item instanceof SceneCharacter character) {
            layers(character.layer(), character.mask());
        }
        if (kinds.getOrDefault(item.id(), addingPart(item)) != addingPart(item)) {
            warn(Words.quote(item.id()) + " is left out: a thing of another kind has had that id");
            return null;
        }
        List<Problem> problems = declared.problems(item, items::get);
        if (problems.isEmpty()) {
            return item;
        }
        Problem problem = problems.get(0);
        String cause = problem.key() + ": " + problem.cause();
        if (item instanceof Body body
                && declared.problems(body.withType(BodyType.KINEMATIC), items::get)
                        .isEmpty()) {
            warn(Words.quote(item.id()) + " is written as kinematic: " + cause);
            return body.withType(BodyType.KINEMATIC);
        }
        warn(Words.quote(item.id()) + " is left out: " + cause);
        return null;
    }

    private void redefine(Body old, Body body) {
        String id = body.id();
        items.put(id, body);
        for (Field<Body, ?> field : BodyFields.BODY.differences(old, body)) {
            boolean weighed = field.key().equals("density") && body.mass() != null;
            if (!weighed && !TraceFormat.BODY_MOTION.contains(field.key())) {
                draft.putField(Part.BODIES, id, field.key(), OneLine.of(field, body));
            }
        }
        pose(Part.BODIES, id, body.position(), body.rotation().quat());
    }

    private void enter(Item item) {
        Map<String, @Nullable Object> state = new HashMap<>();
        if (item instanceof Body body) {
            state.put("position", body.startPosition());
            state.put("rotation", body.startRotation().quat());
            state.put("asleep", false);
            if (body.type() == BodyType.STATIC) {
                state.put("velocity", Vec3.ZERO);
                state.put("angularVelocity", Vec3.ZERO);
            }
        } else if (item instanceof SceneCharacter character) {
            state.put("position", character.position());
            state.put("rotation", character.rotation().quat());
            state.put("height", character.height());
            state.put("layer", character.layer());
            state.put("mask", character.mask());
        } else if (item instanceof Joint joint) {
            state.put("broken", false);
            Stream.of(joint.a(), joint.b())
                    .filter(Objects::nonNull)
                    .forEach(id -> jointsOn.computeIfAbsent(id, none -> new ArrayList<>())
                            .add(joint.id()));
        }
        items.put(item.id(), item);
        states.put(item.id(), state);
        kinds.put(item.id(), addingPart(item));
    }

    private static Part addingPart(Item item) {
        return item instanceof Body ? Part.ADD : item instanceof Joint ? Part.ADD_JOINTS : Part.ADD_CHARACTERS;
    }

    public void remove(String id) {
        Item item = items.remove(id);
        if (item == null) {
            return;
        }
        for (String joint : Objects.requireNonNullElse(jointsOn.remove(id), List.<String>of())) {
            if (items.get(joint) instanceof Joint on && on.joins(id)) {
                remove(joint);
            }
        }
        states.remove(id);
        Stream.of(Part.BODIES, Part.CHARACTERS, Part.JOINTS).forEach(part -> draft.drop(part, id));
        draft.put(Part.REMOVE, id, LineDraft.json(id));
        // One that came in this tick stays in the line, where the tick's hits may name it.
        if (!fresh.contains(id) || item instanceof Joint) {
            draft.drop(addingPart(item), id);
        }
        if (fresh.contains(id) && item instanceof Joint) {
            draft.drop(Part.REMOVE, id);
        }
    }

    /** Whether this id is in the world as that kind of thing. If not, the trace says so. */
    boolean requires(String id, Class<? extends Item> kind) {
        boolean there = kind.isInstance(items.get(id));
        if (!there) {
            warn("the state of " + Words.quote(id) + " is left out, since it is not in the trace's world");
        }
        return there;
    }

    boolean has(String id) {
        return items.get(id) instanceof Body || items.get(id) instanceof SceneCharacter;
    }

    /** Whether a body or a character has ever had this id. */
    boolean knows(String id) {
        return kinds.getOrDefault(id, Part.ADD_JOINTS) != Part.ADD_JOINTS;
    }

    void pose(Part part, String id, Vec3 position, Quat rotation) {
        double size = rotation.x() * rotation.x()
                + rotation.y() * rotation.y()
                + rotation.z() * rotation.z()
                + rotation.w() * rotation.w();
        if (TraceFormat.isInRange(position) && size > 1e-12 && size < Limits.COORDINATE) {
            set(part, id, "position", position);
            set(part, id, "rotation", rotation);
        } else {
            warn("the pose of " + Words.quote(id) + " is no number or is out of range, so it keeps its last one");
        }
    }

    void set(Part part, String id, String key, @Nullable Object value) {
        Map<String, @Nullable Object> state = Objects.requireNonNull(states.get(id));
        if (!Objects.equals(state.get(key), value) || (value == null && !state.containsKey(key))) {
            state.put(key, value);
            draft.putField(part, id, key, LineDraft.json(value));
        }
    }

    /** Whether a trace can hold the query. If not, the trace says so. */
    boolean admits(SceneQuery query) {
        layers(query.layer(), query.mask());
        query.touch().forEach(this::layer);
        List<Problem> problems = declared.problems(query.withIgnore(List.of()), query.shape(), items::get);
        if (!problems.isEmpty()) {
            warn("the query " + Words.quote(query.id()) + " is left out: "
                    + problems.get(0).key() + ": " + problems.get(0).cause());
        }
        return problems.isEmpty();
    }

    void endTick() {
        fresh.clear();
    }
}
