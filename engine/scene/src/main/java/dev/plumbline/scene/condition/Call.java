package dev.plumbline.scene.condition;

import dev.plumbline.core.EventKind;
import dev.plumbline.core.Ground;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.condition.Subject.Role;
import dev.plumbline.scene.text.Words;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words of a condition that take ids in brackets, and what each means. */
enum Call {
    ENTER(Role.THING, Role.THING),
    EXIT(Role.THING, Role.THING),
    TOUCHING(Role.THING, Role.THING),
    BLOCKED(Role.QUERY, Role.THING),
    TOUCHED(Role.QUERY, Role.THING),
    ASLEEP(Role.BODY, null),
    GROUNDED(Role.CHARACTER, null),
    LOADED(Role.GROUP, null),
    BROKEN(Role.JOINT, null),
    BREAKS(Role.JOINT, null),
    IMPULSE(Role.THING, Role.THING),
    DEPTH(Role.THING, Role.THING),
    DISTANCE(Role.QUERY, null),
    VALUE(Role.VALUE, null);

    static final List<String> NAMES = Arrays.stream(values()).map(Words::of).toList();

    final Role first;
    final @Nullable Role second;

    Call(Role first, @Nullable Role second) {
        this.first = first;
        this.second = second;
    }

    static @Nullable Call named(String word) {
        return Arrays.stream(values())
                .filter(call -> call.name().equalsIgnoreCase(word))
                .findFirst()
                .orElse(null);
    }

    boolean givesNumber() {
        return this == IMPULSE || this == DEPTH || this == DISTANCE || this == VALUE;
    }

    /**
     * For those that give no number: for each way in which it holds, the ids that its patterns stood for. One with a
     * single id ignores {@code b}.
     */
    Stream<List<String>> cases(TickView tick, Subject a, Subject b) {
        Frame frame = tick.frame;
        return switch (this) {
            case ENTER, EXIT, TOUCHING -> events(tick, a, b).map(event -> ids(tick, event, a, b));
            case BLOCKED, TOUCHED ->
                a.among(tick, frame.queries())
                        .flatMap(query -> hits(query.getValue())
                                .filter(hit -> b.matches(tick, hit.body()))
                                .map(hit -> ids(a, query.getKey(), b, hit.body())));
            case ASLEEP -> those(tick, a, frame.bodies(), Frame.BodyState::asleep);
            case GROUNDED -> those(tick, a, frame.characters(), state -> state.ground() == Ground.WALKABLE);
            case BROKEN -> those(tick, a, frame.joints(), Frame.JointState::broken);
            case LOADED -> those(tick, a, frame.loadedGroups());
            case BREAKS -> those(tick, a, frame.breaks());
            case IMPULSE, DEPTH, DISTANCE, VALUE -> throw new IllegalStateException(this + " gives a number");
        };
    }

    /** Whether it may hold for a thing of which a trace does not say. */
    boolean isOpen(TickView tick, Subject a) {
        return this == GROUNDED
                && those(tick, a, tick.frame.characters(), state -> state.ground() == null)
                        .findAny()
                        .isPresent();
    }

    /** For those that give a number. */
    Amount amount(Subject a, Subject b) {
        return switch (this) {
            case DISTANCE ->
                Amount.of(tick -> a.among(tick, tick.frame.queries())
                        .flatMap(query ->
                                hits(query.getValue()).map(hit -> Sample.of(hit.distance(), a, query.getKey())))
                        .toList());
            case VALUE ->
                Amount.of(tick -> a.among(tick, tick.frame.values())
                        .map(value -> Sample.ofValue(value.getValue().boxed(), a.stoodFor(value.getKey())))
                        .toList());
            default ->
                new Amount(
                        tick -> events(tick, a, b)
                                .map(event -> Sample.of(
                                        this == IMPULSE ? event.impulse() : event.depth(), ids(tick, event, a, b)))
                                .toList(),
                        true);
        };
    }

    private Stream<Frame.QueryHit> hits(Frame.QueryResult result) {
        return this == TOUCHED ? result.touches().stream() : Stream.ofNullable(result.block());
    }

    private Stream<Frame.Event> events(TickView tick, Subject a, Subject b) {
        return tick.eventsNear(a, b).stream()
                .filter(event -> this == ENTER
                        ? event.kind() == EventKind.ENTER
                        : (event.kind() == EventKind.EXIT) == (this == EXIT))
                .filter(event -> isInOrder(tick, event, a, b) || isInOrder(tick, event, b, a));
    }

    private static boolean isInOrder(TickView tick, Frame.Event event, Subject a, Subject b) {
        return a.matches(tick, event.a()) && b.matches(tick, event.b());
    }

    private static List<String> ids(TickView tick, Frame.Event event, Subject a, Subject b) {
        return isInOrder(tick, event, a, b) ? ids(a, event.a(), b, event.b()) : ids(a, event.b(), b, event.a());
    }

    private static List<String> ids(Subject a, String idOfA, Subject b, String idOfB) {
        return a.isPattern() && b.isPattern()
                ? List.of(idOfA, idOfB)
                : a.isPattern() ? List.of(idOfA) : b.stoodFor(idOfB);
    }

    private static <T> Stream<List<String>> those(
            TickView tick, Subject subject, Map<String, T> byId, Predicate<T> test) {
        return subject.among(tick, byId)
                .filter(entry -> test.test(entry.getValue()))
                .map(entry -> subject.stoodFor(entry.getKey()));
    }

    private static Stream<List<String>> those(TickView tick, Subject subject, Collection<String> ids) {
        return ids.stream().filter(id -> subject.matches(tick, id)).map(subject::stoodFor);
    }
}
