package dev.plumbline.debug.history;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Difference;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.json.JsonObject;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the first difference between two frames: in bodies, then characters, groups, events, queries and joints. */
public final class FrameComparison {
    private record Field<T>(String key, Function<T, @Nullable Object> value) {}

    private static final List<Field<Frame.BodyState>> BODY = List.of(
            new Field<>("position", Frame.BodyState::position),
            new Field<>("rotation", Frame.BodyState::rotation),
            new Field<>("velocity", Frame.BodyState::velocity),
            new Field<>("angularVelocity", Frame.BodyState::angularVelocity),
            new Field<>("asleep", Frame.BodyState::asleep),
            new Field<>("type", Frame.BodyState::type),
            new Field<>("layer", Frame.BodyState::layer));
    private static final List<Field<Frame.CharacterState>> CHARACTER = List.of(
            new Field<>("position", Frame.CharacterState::position),
            new Field<>("rotation", Frame.CharacterState::rotation),
            new Field<>("velocity", Frame.CharacterState::velocity),
            new Field<>("height", Frame.CharacterState::height),
            new Field<>("ground", Frame.CharacterState::ground),
            new Field<>("groundBody", Frame.CharacterState::groundBody));
    private static final List<Field<Frame.QueryResult>> QUERY = List.of(
            new Field<>("block", result -> result.block() == null ? null : hit(result.block())),
            new Field<>(
                    "touches",
                    result ->
                            result.touches().stream().map(FrameComparison::hit).toList()),
            new Field<>("overflow", Frame.QueryResult::overflow));

    private static final List<Field<Frame.JointState>> JOINT = List.of(
            new Field<>("broken", Frame.JointState::broken),
            new Field<>("position", Frame.JointState::position),
            new Field<>("force", Frame.JointState::force),
            new Field<>("torque", Frame.JointState::torque));

    private final int tick;

    /** Whether either frame is a trace's. What that leaves unknown differs from nothing. */
    private final boolean traced;

    private FrameComparison(Frame a, Frame b) {
        tick = a.tick();
        traced = a.traceEngine() != null || b.traceEngine() != null;
    }

    public static Optional<Difference> first(Scene sceneA, Frame a, Scene sceneB, Frame b) {
        FrameComparison at = new FrameComparison(a, b);
        Set<String> listed = union(a.bodies().keySet(), b.bodies().keySet());
        if (!sceneA.settings().guardActions() && !sceneB.settings().guardActions()) {
            // Both repeat a game, which may build its level by calls. That is scenery too.
            listed.removeIf(id -> isScenery(sceneA, a, id) && isScenery(sceneB, b, id));
        }
        return at.among(listed, id -> a.stateOf(sceneA, id), id -> b.stateOf(sceneB, id), BODY)
                .or(() -> at.among(
                        union(a.removedBodies(), b.removedBodies()),
                        id -> a.stateOf(sceneA, id),
                        id -> b.stateOf(sceneB, id),
                        BODY))
                .or(() -> at.among(a.characters(), b.characters(), CHARACTER))
                .or(() -> at.groups(sceneA, a, sceneB, b))
                .or(() -> at.events(a, b))
                .or(() -> at.queries(a, b))
                .or(() -> at.joints(a, b));
    }

    public static Optional<Difference> inScenery(Scene sceneA, Frame a, Scene sceneB, Frame b) {
        FrameComparison at = new FrameComparison(a, b);
        Set<String> ids = union(
                sceneA.bodies().stream().map(Body::id).toList(),
                sceneB.bodies().stream().map(Body::id).toList());
        return at.among(ids, id -> a.stateOf(sceneA, id), id -> b.stateOf(sceneB, id), BODY)
                .or(() -> ids.stream()
                        .flatMap(id -> at.shapes(id, sceneA, sceneB).stream())
                        .findFirst());
    }

    private Optional<Difference> shapes(String id, Scene sceneA, Scene sceneB) {
        Body a = sceneA.bodies().find(id);
        Body b = sceneB.bodies().find(id);
        if (a == null || b == null || a.reference() || a.type() != BodyType.STATIC) {
            return Optional.empty();
        }
        ShapeDef one = Shapes.expand(sceneA, a.shape());
        ShapeDef other = Shapes.expand(sceneB, b.shape());
        return one.equals(other)
                ? Optional.empty()
                : Optional.of(new Difference(tick, id, "shape", brief(one), brief(other)));
    }

    private static String brief(ShapeDef shape) {
        String json = SceneFiles.shapeToJson(shape);
        return json.length() > 80 ? json.substring(0, 80) + "..." : json;
    }

    /** Whether it is a static body that stands where it was added, or is not there at all. */
    private static boolean isScenery(Scene scene, Frame frame, String id) {
        Body body = frame.definition(scene, id);
        Frame.BodyState state = frame.bodies().get(id);
        return body == null
                || (body.type() == BodyType.STATIC
                        && (state == null
                                || (state.type() == BodyType.STATIC
                                        && state.position().equals(body.startPosition()))));
    }

    private static Set<String> union(Collection<String> a, Collection<String> b) {
        Set<String> all = new LinkedHashSet<>(a);
        all.addAll(b);
        return all;
    }

    private <T> Optional<Difference> among(Map<String, T> a, Map<String, T> b, List<Field<T>> fields) {
        return among(union(a.keySet(), b.keySet()), a::get, b::get, fields);
    }

    private <T> Optional<Difference> among(
            Set<String> ids, Function<String, @Nullable T> a, Function<String, @Nullable T> b, List<Field<T>> fields) {
        for (String id : ids) {
            T one = a.apply(id);
            T other = b.apply(id);
            if (Objects.equals(one, other)) {
                continue;
            } else if (one == null || other == null) {
                return differ(id, "present", one != null, other != null);
            }
            for (Field<T> field : fields) {
                if (traced && isUnknown(field, one, other)) {
                    continue;
                }
                Optional<Difference> found = differ(id, field.key, field.value.apply(one), field.value.apply(other));
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    private static <T> boolean isUnknown(Field<T> field, T one, T other) {
        if (one instanceof Frame.CharacterState a
                && other instanceof Frame.CharacterState b
                && field.key.startsWith("ground")) {
            return Stream.of(a, b)
                    .anyMatch(state -> state.ground() == null
                            || (field.key.equals("groundBody")
                                    && state.ground() != Ground.AIR
                                    && state.groundBody() == null));
        }
        return Stream.of(one, other)
                .map(field.value)
                .anyMatch(value -> (value instanceof Double number && number.isNaN())
                        || (value instanceof Vec3 v && !v.isFinite()));
    }

    /** A trace's first line need not hold the queries that a scene asks as it loads. */
    private Optional<Difference> queries(Frame a, Frame b) {
        if (!traced) {
            return among(a.queries(), b.queries(), QUERY);
        }
        Set<String> ids = union(a.queries().keySet(), b.queries().keySet());
        if (tick == 0 && (a.traceEngine() == null || b.traceEngine() == null)) {
            ids.retainAll((a.traceEngine() != null ? a : b).queries().keySet());
        }
        return among(
                ids,
                id -> known(a.queries().get(id), b.queries().get(id)),
                id -> known(b.queries().get(id), a.queries().get(id)),
                QUERY);
    }

    /** An answer without the points and normals that the other leaves unknown. */
    private static Frame.@Nullable QueryResult known(
            Frame.@Nullable QueryResult own, Frame.@Nullable QueryResult other) {
        if (own == null || other == null) {
            return own;
        }
        List<Frame.QueryHit> touches = new ArrayList<>(own.touches());
        for (int i = 0; i < Math.min(touches.size(), other.touches().size()); i++) {
            touches.set(i, known(touches.get(i), other.touches().get(i)));
        }
        Frame.QueryHit block =
                own.block() == null || other.block() == null ? own.block() : known(own.block(), other.block());
        return new Frame.QueryResult(
                own.id(), own.origin(), own.direction(), own.rotation(), block, touches, own.overflow());
    }

    private static Frame.QueryHit known(Frame.QueryHit own, Frame.QueryHit other) {
        boolean same = own.body().equals(other.body());
        return new Frame.QueryHit(
                own.body(),
                own.child(),
                own.triangle(),
                same && !other.point().isFinite() ? other.point() : own.point(),
                same && !other.normal().isFinite() ? other.normal() : own.normal(),
                own.distance(),
                own.fraction(),
                own.startedInside(),
                own.depth());
    }

    /** A joint that one run never had counts once it moves a body. An old recording says nothing of its joints. */
    private Optional<Difference> joints(Frame a, Frame b) {
        Set<String> shared = union(a.joints().keySet(), a.removedJoints());
        shared.retainAll(union(b.joints().keySet(), b.removedJoints()));
        return among(shared, a.joints()::get, b.joints()::get, JOINT);
    }

    /** A group that only one scene has counts through its bodies, so putting bodies into a new group changes nothing. */
    private Optional<Difference> groups(Scene sceneA, Frame a, Scene sceneB, Frame b) {
        return union(a.loadedGroups(), b.loadedGroups()).stream()
                .filter(id -> sceneA.groups().has(id) && sceneB.groups().has(id))
                .flatMap(id ->
                        differ(
                                id,
                                "loaded",
                                a.loadedGroups().contains(id),
                                b.loadedGroups().contains(id))
                                .stream())
                .findFirst();
    }

    /** Which of a pair is first, and the order of pairs, follow from the order of the files, and are not compared. */
    private Optional<Difference> events(Frame a, Frame b) {
        return a.events().equals(b.events())
                ? Optional.empty()
                : lacking(a, b)
                        .map(event -> new Difference(tick, event.a(), "events", words(event), "none"))
                        .or(() -> lacking(b, a)
                                .map(event -> new Difference(tick, event.a(), "events", "none", words(event))));
    }

    /** A trace has a stay for a pair that sleeps, and our own runs may not. */
    private Optional<Frame.Event> lacking(Frame from, Frame in) {
        Set<List<Object>> known = in.events().stream()
                .map(event -> List.<Object>of(event.kind(), event.a(), event.b()))
                .collect(Collectors.toSet());
        return from.events().stream()
                .filter(event -> !traced || event.kind() != EventKind.STAY)
                .filter(event -> !known.contains(List.<Object>of(event.kind(), event.a(), event.b()))
                        && !known.contains(List.<Object>of(event.kind(), event.b(), event.a())))
                .findFirst();
    }

    private static String words(Frame.Event event) {
        return Words.of(event.kind()) + " with " + Words.name(event.b());
    }

    private static JsonObject hit(Frame.QueryHit hit) {
        return new JsonObject()
                .put("body", hit.body())
                .put("distance", hit.distance())
                .put("point", hit.point())
                .put("normal", hit.normal());
    }

    /** The text of a number reads back as the same bits, so texts differ exactly when values do. */
    private Optional<Difference> differ(String id, String field, @Nullable Object a, @Nullable Object b) {
        String first = JsonObject.text(a);
        String second = JsonObject.text(b);
        return first.equals(second) ? Optional.empty() : Optional.of(new Difference(tick, id, field, first, second));
    }
}
