package dev.plumbline.debug.history;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Difference;
import dev.plumbline.debug.Run;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Shapes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compares the frames of two recordings of a game that did not see the same history, as two peers do not.
 *
 * <p>A recording numbers things of one name as it first meets them. So the same bullet is "bullet #7" to one peer,
 * "bullet #9" to one that also fired two in ticks that it rolled back, and "bullet" to one that joined late. Here what
 * moves is paired by its name and the order in which the world got it, and scenery by its name and its pose.
 */
public final class PeerFrames {
    private final Side first = new Side();
    private final Side second = new Side();

    /** Where a static body stands. */
    private record Place(String name, Vec3 position, Quat rotation) {
        static Place of(Frame.BodyState state) {
            return new Place(PeerIds.name(state.id()), state.position(), state.rotation());
        }

        static Place of(Body body) {
            return new Place(
                    PeerIds.name(body.id()),
                    body.startPosition(),
                    body.startRotation().quat());
        }
    }

    /** One run's frame. It keeps an index of the scenery from tick to tick, so that a tick costs only what changed. */
    private static final class Side {
        Scene scene = Scene.empty();
        Frame frame = Frame.builder(0, 0).build();
        private Map<Place, List<String>> documented = Map.of();
        private final Map<Place, List<String>> changed = new LinkedHashMap<>();

        @SuppressWarnings("ReferenceEquality") // Comparing the bodies would cost what the index saves.
        void show(Scene nextScene, Frame nextFrame) {
            if (scene.bodies() != nextScene.bodies()) {
                documented = nextScene.bodies().stream()
                        .filter(body -> body.type() == BodyType.STATIC)
                        .collect(Collectors.groupingBy(
                                Place::of, LinkedHashMap::new, Collectors.mapping(Body::id, Collectors.toList())));
            }
            scene = nextScene;
            frame = nextFrame;
            changed.clear();
            for (String id : frame.removedBodies()) {
                Body body = scene.bodies().find(id);
                if (body != null && body.type() == BodyType.STATIC) {
                    changed.putIfAbsent(Place.of(body), new ArrayList<>());
                }
            }
            Stream.concat(frame.bodies().keySet().stream(), frame.addedBodies().keySet().stream())
                    .map(this::state)
                    .flatMap(Optional::stream)
                    .filter(state -> state.type() == BodyType.STATIC)
                    .forEach(state -> changed.computeIfAbsent(Place.of(state), place -> new ArrayList<>())
                            .add(state.id()));
        }

        Optional<Frame.BodyState> state(String id) {
            return Optional.ofNullable(frame.stateOf(scene, id));
        }

        List<Frame.BodyState> sceneryAt(Place place) {
            return Stream.concat(
                            documented.getOrDefault(place, List.of()).stream(),
                            changed.getOrDefault(place, List.of()).stream())
                    .distinct()
                    .map(this::state)
                    .flatMap(Optional::stream)
                    .filter(state -> state.type() == BodyType.STATIC && place.equals(Place.of(state)))
                    .toList();
        }

        List<Frame.BodyState> moving() {
            return frame.bodies().values().stream()
                    .filter(state -> state.type() != BodyType.STATIC)
                    .collect(Collectors.toCollection(ArrayList::new));
        }

        /** With its shape spelled out, since each recording names shapes for itself. */
        Optional<Body> definition(String id) {
            return Optional.ofNullable(frame.definition(scene, id))
                    .map(body -> body.withShape(Shapes.expand(scene, body.shape())));
        }
    }

    /** Whether the ids of two runs may differ for the same things. */
    public static boolean areNeeded(Run a, Run b) {
        return hasRollbacks(a, b)
                || (a.isOfGame()
                        && b.isOfGame()
                        && a.gameTicks().first() != b.gameTicks().first());
    }

    private static boolean hasRollbacks(Run a, Run b) {
        return a.gameTicks().discarded() > 0 || b.gameTicks().discarded() > 0;
    }

    /**
     * Whether the runs' queries at one of the game's ticks say anything. A query belongs to the step before it, so a
     * final tick may hold those of a predicted input, and a recording's first and last ticks hold only some.
     */
    public static boolean shareQueries(Run a, Run b, int gameTick) {
        return !hasRollbacks(a, b)
                && Stream.of(a.gameTicks(), b.gameTicks())
                        .allMatch(ticks -> gameTick > ticks.first() && gameTick < ticks.last());
    }

    /** Names things as the first run does, and gives the tick of its frame. */
    public Optional<Difference> first(Scene sceneA, Frame a, Scene sceneB, Frame b, boolean withQueries) {
        first.show(sceneA, a);
        second.show(sceneB, b);
        List<Frame.BodyState> ours = first.moving();
        List<Frame.BodyState> theirs = second.moving();
        addUnpairedScenery(places(first.changed, second.changed), ours, theirs);
        Map<String, String> ids = ids(ours, theirs);
        Frame.Builder one = renamed(a, ours, Map.of());
        Frame.Builder other = renamed(b, theirs, ids);
        unpaired(a.events(), b.events(), PeerFrames::eventKey).forEach(one::event);
        unpaired(b.events(), a.events(), PeerFrames::eventKey).forEach(other::event);
        if (withQueries) {
            a.queries().values().forEach(result -> one.query(byNames(result)));
            b.queries().values().forEach(result -> other.query(byNames(result)));
        }
        Frame here = one.build();
        Frame there = other.build();
        // A body that only one run has is the cause of whatever it has pushed.
        return missing(here, there, true)
                .or(() -> missing(there, here, false))
                .or(() -> FrameComparison.first(Scene.empty(), here, Scene.empty(), there));
    }

    private Optional<Difference> missing(Frame in, Frame from, boolean inFirst) {
        return in.bodies().keySet().stream()
                .filter(id -> !from.bodies().containsKey(id))
                .findFirst()
                .map(id -> new Difference(
                        first.frame.tick(), id, "present", String.valueOf(inFirst), String.valueOf(!inFirst)));
    }

    /** Compares all the static bodies, and their shapes. */
    public Optional<Difference> inScenery(Scene sceneA, Frame a, Scene sceneB, Frame b) {
        first.show(sceneA, a);
        second.show(sceneB, b);
        Set<Place> places = places(first.documented, second.documented);
        places.addAll(places(first.changed, second.changed));
        List<Frame.BodyState> ours = new ArrayList<>();
        List<Frame.BodyState> theirs = new ArrayList<>();
        addUnpairedScenery(places, ours, theirs);
        if (ours.isEmpty() && theirs.isEmpty()) {
            places.forEach(place -> ours.addAll(first.sceneryAt(place)));
            places.forEach(place -> theirs.addAll(second.sceneryAt(place)));
        }
        Map<String, String> ids = ids(ours, theirs);
        return FrameComparison.inScenery(
                sceneOf(first, ours, Map.of()),
                renamed(a, ours, Map.of()).build(),
                sceneOf(second, theirs, ids),
                renamed(b, theirs, ids).build());
    }

    /** The second frame's moving things under the ids that they have in the first, for drawing with the first's scene. */
    public Frame asSeenBy(Scene sceneA, Frame a, Scene sceneB, Frame b) {
        first.show(sceneA, a);
        second.show(sceneB, b);
        List<Frame.BodyState> theirs = second.moving();
        addUnpairedScenery(places(first.changed, second.changed), new ArrayList<>(), theirs);
        Map<String, String> ids = ids(first.moving(), theirs);
        Frame.Builder frame = renamed(b, theirs, ids);
        sceneOf(second, theirs, ids).bodies().forEach(frame::addedBody);
        return frame.build();
    }

    /** One peer's calls before a tick that the other did not make. */
    public static List<Action.Effect> only(List<Action.Effect> in, List<Action.Effect> notIn) {
        return unpaired(in, notIn, call -> PeerIds.withoutNumbers(call.toString()));
    }

    private static Set<Place> places(Map<Place, ?> a, Map<Place, ?> b) {
        Set<Place> places = new LinkedHashSet<>(a.keySet());
        places.addAll(b.keySet());
        return places;
    }

    private void addUnpairedScenery(Set<Place> places, List<Frame.BodyState> ours, List<Frame.BodyState> theirs) {
        for (Place place : places) {
            List<Frame.BodyState> here = first.sceneryAt(place);
            List<Frame.BodyState> there = second.sceneryAt(place);
            ours.addAll(unpaired(here, there, Frame.BodyState::layer));
            theirs.addAll(unpaired(there, here, Frame.BodyState::layer));
        }
    }

    /** The first run's id for each of the second's. */
    private Map<String, String> ids(List<Frame.BodyState> ours, List<Frame.BodyState> theirs) {
        Frame a = first.frame;
        Frame b = second.frame;
        PeerIds ids = new PeerIds();
        ids.pair(ours, theirs, Frame.BodyState::id, Frame.BodyState::position);
        ids.pair(
                a.characters().values(),
                b.characters().values(),
                Frame.CharacterState::id,
                Frame.CharacterState::position);
        ids.pair(
                a.joints().values(),
                b.joints().values(),
                Frame.JointState::id,
                joint -> new Vec3(joint.force(), joint.torque(), 0));
        return ids.result();
    }

    private static Scene sceneOf(Side side, List<Frame.BodyState> bodies, Map<String, String> ids) {
        return Scene.empty()
                .withBodies(Items.of(bodies.stream()
                        .flatMap(state -> side.definition(state.id()).stream())
                        .map(body -> body.withId(ids.getOrDefault(body.id(), body.id())))
                        .toList()));
    }

    private static Frame.Builder renamed(Frame frame, List<Frame.BodyState> bodies, Map<String, String> ids) {
        UnaryOperator<String> id = own -> ids.getOrDefault(own, own);
        Frame.Builder renamed = Frame.builder(frame.tick(), frame.hash()).gameTick(frame.gameTick());
        bodies.forEach(body -> renamed.body(RenamedStates.body(body, id, UnaryOperator.identity())));
        frame.characters()
                .values()
                .forEach(one -> renamed.character(RenamedStates.character(one, id.apply(one.id()), PeerIds::name)));
        frame.joints().values().forEach(joint -> renamed.joint(RenamedStates.joint(joint, id)));
        frame.loadedGroups().forEach(renamed::loadedGroup);
        return renamed;
    }

    private static Frame.QueryResult byNames(Frame.QueryResult result) {
        return RenamedStates.query(result, result.id(), PeerIds::name);
    }

    /** By the time that events are compared, all that moves is known to be alike, so names are enough. */
    private static Object eventKey(Frame.Event event) {
        return List.of(event.kind(), new HashSet<>(List.of(PeerIds.name(event.a()), PeerIds.name(event.b()))));
    }

    /** Those that are left once each of the others has taken one with its key. */
    private static <T> List<T> unpaired(Collection<T> some, Collection<T> others, Function<T, Object> key) {
        Map<Object, Integer> spare = new HashMap<>();
        others.forEach(other -> spare.merge(key.apply(other), 1, Integer::sum));
        Predicate<T> isLeft = one -> spare.merge(key.apply(one), -1, Integer::sum) < 0;
        return some.stream().filter(isLeft).toList();
    }
}
