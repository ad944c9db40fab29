package dev.plumbline.debug.why;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.geometry.CharacterSolid;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What stands where at one moment. It puts just the bodies that a question is about into a world of their own. */
public final class Stage {
    /** Bounds this near a query's way count as in it, so that rounding leaves out no hit. */
    private static final double MARGIN = 0.01;

    final Scene scene;
    final Frame frame;
    private final Map<String, Body> added = new LinkedHashMap<>();
    private final Map<String, Frame.BodyState> changed = new HashMap<>();
    private final Set<String> gone = new HashSet<>();

    /** Whether the static bodies of unloaded groups count as there. */
    private boolean allLoaded;

    /** The end of a frame's tick. */
    public Stage(Scene scene, Frame frame) {
        this.scene = scene;
        this.frame = frame;
        added.putAll(frame.addedBodies());
    }

    /** The moment at which a game asked a query. */
    Stage(Scene scene, Frame frame, CodeQuery asked) {
        this(scene, frame);
        asked.added().forEach(body -> added.put(body.id(), body));
        asked.changed().forEach(state -> changed.put(state.id(), state));
        gone.addAll(asked.gone());
    }

    /** The same moment, with the scenery of unloaded groups where it would be. */
    Stage withUnloaded() {
        if (!hasUnloaded()) {
            return this;
        }
        Stage all = new Stage(scene, frame);
        all.added.putAll(added);
        all.changed.putAll(changed);
        all.gone.addAll(gone);
        all.allLoaded = true;
        return all;
    }

    boolean hasUnloaded() {
        return scene.groups().stream().anyMatch(group -> !frame.loadedGroups().contains(group.id()));
    }

    /** Whether it is a body that is out of the world only because its group is. */
    boolean isUnloaded(String id) {
        Body body = definition(id);
        return body != null
                && !body.reference()
                && body.group() != null
                && !frame.loadedGroups().contains(body.group())
                && !frame.removedBodies().contains(id);
    }

    /** The event by which two things are in contact or overlap at this tick, if they have one. */
    Frame.@Nullable Event meeting(String one, String other) {
        return frame.events().stream()
                .filter(event -> event.kind() != EventKind.EXIT
                        && ((event.a().equals(one) && event.b().equals(other))
                                || (event.a().equals(other) && event.b().equals(one))))
                .findFirst()
                .orElse(null);
    }

    /** The ids of the things that are nearest to one, by their bounds, nearest first. */
    List<String> nearest(String id, int most) {
        Body subject = standing(id);
        return subject == null
                ? List.of()
                : ids().filter(other -> !other.equals(id))
                        .map(other -> Map.entry(other, distance(other, subject.position())))
                        .filter(entry -> Double.isFinite(entry.getValue()))
                        .sorted(Map.Entry.comparingByValue())
                        .limit(most)
                        .map(Map.Entry::getKey)
                        .toList();
    }

    /** From a point to the box around a thing, in the thing's own frame. */
    private double distance(String id, Vec3 point) {
        Placed placed = place(id);
        if (placed == null) {
            return Double.POSITIVE_INFINITY;
        }
        Bounds box = placed.shape().bounds();
        Vec3 local = placed.pose().inverse().apply(point);
        return local.distanceTo(local.zip(box.min(), Math::max).zip(box.max(), Math::min));
    }

    /** A body or a character as a body with no path, spin or group. Null if it is not in the world. */
    @Nullable
    Body standing(String id) {
        if (gone.contains(id)) {
            return null;
        }
        SceneCharacter character = scene.characters().find(id);
        if (character != null) {
            Frame.CharacterState now = frame.characters().get(id);
            return standing(
                    now == null ? character : character.withLayer(now.layer()).withMask(now.mask()));
        }
        Body body = definition(id);
        Frame.BodyState state = body == null ? null : state(body);
        return body == null || state == null
                ? null
                : placed(body, state).withGroup(null).withPath(null).withSpin(Vec3.ZERO);
    }

    /** A body's definition with the values of a state. An unknown velocity becomes zero. */
    public static Body placed(Body body, Frame.BodyState state) {
        return body.withPosition(state.position())
                .withRotation(
                        state.rotation().equals(body.rotation().quat())
                                ? body.rotation()
                                : Rotation.of(state.rotation()))
                .withVelocity(orZero(state.velocity()))
                .withAngularVelocity(orZero(state.angularVelocity()))
                .withType(state.type())
                .withLayer(state.layer())
                .withMask(state.mask());
    }

    /** A velocity for the engine, which takes no unknown one. */
    public static Vec3 orZero(Vec3 velocity) {
        return velocity.isFinite() ? velocity : Vec3.ZERO;
    }

    /** Whether another engine made the tick, so that ours may disagree with it. */
    boolean isTraced() {
        return frame.traceEngine() != null;
    }

    /** Whether it is a character that no query, sensor or dynamic body meets. */
    boolean lacksInnerBody(String id) {
        SceneCharacter character = scene.characters().find(id);
        return character != null && !character.innerBody();
    }

    /** What a result of {@link #standing} stands for: itself, or a character with its layer and mask. */
    Item item(Body standing) {
        SceneCharacter character = scene.characters().find(standing.id());
        return character == null
                ? standing
                : character.withLayer(standing.layer()).withMask(standing.mask());
    }

    /** Throws IllegalArgumentException for an id that no body or character of the run has. */
    public void requireKnown(String id) {
        if (place(id) == null) {
            absence(id);
        }
    }

    /** Why something is not in the world. */
    Explanation absence(String id) {
        Body body = definition(id);
        String name = Words.name(id);
        if (body != null && body.reference()) {
            return Answer.blaming("unloaded", name + " is a reference body, which is not simulated", id, "reference");
        } else if (body != null && body.group() != null && isUnloaded(id)) {
            String text = name + " is in the group " + Words.name(body.group()) + ", which is unloaded";
            ColliderGroup group = scene.groups().find(body.group());
            Streaming streaming = scene.streaming();
            if (group == null || !group.streamed() || streaming == null) {
                return Answer.blaming("unloaded", text, body.group(), "loaded");
            }
            text += ": it is streamed in within " + Words.length(streaming.radius()) + " of "
                    + Words.name(streaming.follow());
            return Answer.measured(
                    Answer.blaming("unloaded", text, body.group(), "streamed"), "radius", streaming.radius());
        } else if (body != null) {
            return Answer.of("unloaded", name + " has been taken out of the world, or switched off", null);
        } else if (scene.characters().has(id)
                || scene.addedBodies().stream().anyMatch(added -> added.id().equals(id))) {
            return Answer.of("unloaded", name + " is not in the world at tick " + frame.tick(), null);
        }
        List<String> known =
                Stream.concat(ids(), scene.bodies().stream().map(Body::id)).toList();
        throw new IllegalArgumentException(
                "no body or character has the id " + Words.quote(id) + new Suggestions().suggest(id, known));
    }

    /** A world of these bodies alone, under the scene's matrix. */
    Simulation worldOf(List<Body> bodies) {
        return Simulation.of(Scene.empty()
                .withLayers(scene.layers())
                .withMatrix(scene.matrix())
                .withShapes(scene.shapes())
                .withBodies(Items.of(bodies)));
    }

    /** Asks a query of this moment. */
    public Frame.QueryResult ask(SceneQuery query) {
        SceneQuery aimed = query;
        if (query.attach() != null) {
            Frame.CharacterState character = frame.characters().get(query.attach());
            Body carrier = standing(query.attach());
            if (carrier == null) {
                return new Frame.QueryResult(
                        query.id(),
                        query.origin(),
                        query.direction().normalized(),
                        query.rotation().quat(),
                        null,
                        List.of(),
                        false);
            }
            Vec3 place = character == null ? carrier.position() : character.position();
            Quat turn = character == null ? carrier.rotation().quat() : character.rotation();
            aimed = carried(query, new Pose(place, turn));
        }
        List<Body> near = inTheWay(aimed).keySet().stream()
                .filter(id -> !lacksInnerBody(id))
                .flatMap(id -> Stream.ofNullable(standing(id)))
                .toList();
        return worldOf(near).ask(aimed);
    }

    /** An attached query in world space, given the pose of its carrier. */
    public static SceneQuery carried(SceneQuery query, Pose carrier) {
        Quat turn = carrier.rotation();
        return aimed(
                query,
                carrier.apply(query.origin()),
                turn.rotate(query.direction()),
                turn.times(query.rotation().quat()));
    }

    /** A query in world space, which still ignores what it was attached to. */
    static SceneQuery aimed(SceneQuery query, Vec3 origin, Vec3 direction, Quat rotation) {
        return query.withOrigin(origin)
                .withDirection(direction)
                .withRotation(Rotation.of(rotation))
                .withIgnore(Stream.concat(query.ignore().stream(), Stream.ofNullable(query.attach()))
                        .toList())
                .withAttach(null);
    }

    /** How far along a query in world space it reaches the bounds of each body in its way, in the order of adding. */
    Map<String, Double> inTheWay(SceneQuery query) {
        Bounds own = query.shape() == null || query.type() == SceneQuery.Type.RAY
                ? new Bounds(Vec3.ZERO, Vec3.ZERO)
                : Shapes.build(scene, query.shape())
                        .bounds()
                        .transformed(new Pose(Vec3.ZERO, query.rotation().quat()));
        Vec3 start = query.origin().plus(own.centre());
        Vec3 reach = own.size().times(0.5).plus(new Vec3(MARGIN, MARGIN, MARGIN));
        Vec3 direction = query.direction().normalized();
        double length = query.type() == SceneQuery.Type.OVERLAP ? 0 : query.distance();
        Map<String, Double> found = new LinkedHashMap<>();
        ids().forEach(id -> {
            Bounds box = bounds(id);
            double entry = box == null ? -1 : entry(box.expanded(reach), start, direction, length);
            if (entry >= 0) {
                found.put(id, entry);
            }
        });
        return found;
    }

    private @Nullable Bounds bounds(String id) {
        Placed placed = place(id);
        return placed == null ? null : placed.bounds();
    }

    /** The solid of a body or a character, or null if it is not in the world. It is cheaper than {@link #standing}. */
    @Nullable
    Placed place(String id) {
        Body body = definition(id);
        body = body == null ? standing(id) : body;
        if (body == null || gone.contains(id)) {
            return null;
        } else if (scene.characters().has(id)) {
            return new Placed(
                    Shapes.build(scene, body.shape()),
                    new Pose(body.position(), body.rotation().quat()));
        }
        Frame.BodyState state = state(body);
        return state == null
                ? null
                : new Placed(Shapes.build(scene, body.shape()), new Pose(state.position(), state.rotation()));
    }

    Stream<String> ids() {
        return Stream.of(
                        scene.bodies().stream().map(Body::id).filter(id -> !added.containsKey(id)),
                        scene.characters().stream().map(SceneCharacter::id),
                        added.keySet().stream())
                .flatMap(ids -> ids);
    }

    @Nullable
    Body definition(String id) {
        return added.getOrDefault(id, scene.bodies().find(id));
    }

    private Frame.@Nullable BodyState state(Body body) {
        Frame.BodyState state = changed.get(body.id());
        if (state != null) {
            return state;
        }
        boolean ghost = allLoaded && body.type() == BodyType.STATIC && isUnloaded(body.id());
        return frame.stateOf(ghost ? body.withGroup(null) : body);
    }

    /** A character as a plain body. */
    private @Nullable Body standing(SceneCharacter character) {
        Frame.CharacterState state = frame.characters().get(character.id());
        Frame.BodyState since = changed.get(character.id());
        if (state == null && since == null) {
            return null;
        }
        Pose pose = since != null
                ? new Pose(since.position(), since.rotation())
                : new Pose(Objects.requireNonNull(state).position(), state.rotation());
        Leaf solid = CharacterSolid.of(character, pose, state == null ? character.height() : state.height());
        return Body.of(character.id(), solid.shape())
                .withType(character.type() == SceneCharacter.Type.RIGID ? BodyType.DYNAMIC : BodyType.KINEMATIC)
                .withPosition(solid.pose().position())
                .withRotation(Rotation.of(solid.pose().rotation()))
                .withLayer(since == null ? character.layer() : since.layer())
                .withMask(since == null ? character.mask() : since.mask());
    }

    /** How far a segment goes before it is in a box, or -1 if it never is. */
    private static double entry(Bounds box, Vec3 start, Vec3 direction, double length) {
        double enter = 0;
        double leave = length;
        for (Vec3 axis : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
            double low = box.min().minus(start).dot(axis);
            double high = box.max().minus(start).dot(axis);
            double rate = direction.dot(axis);
            if (rate != 0) {
                enter = Math.max(enter, Math.min(low / rate, high / rate));
                leave = Math.min(leave, Math.max(low / rate, high / rate));
            } else if (low > 0 || high < 0) {
                return -1;
            }
        }
        return enter <= leave ? enter : -1;
    }
}
