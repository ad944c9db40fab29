package dev.plumbline.scene.condition;

import dev.plumbline.core.EventKind;
import dev.plumbline.core.Ground;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.condition.Subject.Role;
import dev.plumbline.scene.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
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
    DISTANCE(Role.QUERY, null);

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
        return this == IMPULSE || this == DEPTH || this == DISTANCE;
    }

    /** For those that give no number. One with a single id ignores {@code b}. */
    boolean holds(Frame frame, Subject a, Subject b) {
        return switch (this) {
            case ENTER -> events(frame, a, b).anyMatch(event -> event.kind() == EventKind.ENTER);
            case EXIT -> events(frame, a, b).anyMatch(event -> event.kind() == EventKind.EXIT);
            case TOUCHING -> meetings(frame, a, b).findAny().isPresent();
            case BLOCKED -> blocks(frame, a).anyMatch(hit -> b.matches(hit.body()));
            case TOUCHED ->
                a.among(frame.queries())
                        .flatMap(result -> result.touches().stream())
                        .anyMatch(hit -> b.matches(hit.body()));
            case ASLEEP -> a.among(frame.bodies()).anyMatch(Frame.BodyState::asleep);
            case GROUNDED -> a.among(frame.characters()).anyMatch(state -> state.ground() == Ground.WALKABLE);
            case LOADED -> frame.loadedGroups().stream().anyMatch(a::matches);
            case BROKEN -> a.among(frame.joints()).anyMatch(Frame.JointState::broken);
            case BREAKS -> frame.breaks().stream().anyMatch(a::matches);
            case IMPULSE, DEPTH, DISTANCE -> throw new IllegalStateException(this + " gives a number");
        };
    }

    /** For those that give a number. */
    DoubleStream numbers(Frame frame, Subject a, Subject b) {
        if (this == DISTANCE) {
            return blocks(frame, a).mapToDouble(Frame.QueryHit::distance);
        }
        return DoubleStream.of(meetings(frame, a, b)
                .mapToDouble(this == IMPULSE ? Frame.Event::impulse : Frame.Event::depth)
                .reduce(0, Math::max));
    }

    private static Stream<Frame.QueryHit> blocks(Frame frame, Subject query) {
        return query.among(frame.queries()).map(Frame.QueryResult::block).filter(Objects::nonNull);
    }

    private static Stream<Frame.Event> meetings(Frame frame, Subject a, Subject b) {
        return events(frame, a, b).filter(event -> event.kind() != EventKind.EXIT);
    }

    private static Stream<Frame.Event> events(Frame frame, Subject a, Subject b) {
        return frame.events().stream()
                .filter(event -> (a.matches(event.a()) && b.matches(event.b()))
                        || (a.matches(event.b()) && b.matches(event.a())));
    }
}
