package dev.plumbline.debug.trace;

import dev.plumbline.core.EventKind;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.json.TraceLine;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pairs that touch. Each has an event in every tick from its enter to its exit, as in any run. */
final class TracedPairs {
    private final TracedWorld world;

    /** By their two ids in alphabetical order, the stay of a tick whose line says nothing of them. */
    private final Map<List<String>, Frame.Event> touching = new LinkedHashMap<>();

    TracedPairs(TracedWorld world) {
        this.world = world;
    }

    /** The events of a line that the world has taken in. */
    List<Frame.Event> take(TraceLine line, Faults faults) throws SceneException {
        List<Frame.Event> events = new ArrayList<>();
        Set<List<String>> told = new HashSet<>();
        Set<String> removed = Set.copyOf(line.remove);
        for (TraceLine.Event given : line.events) {
            List<String> pair =
                    given.a().compareTo(given.b()) < 0 ? List.of(given.a(), given.b()) : List.of(given.b(), given.a());
            Frame.Event event = event(given, "events[" + events.size() + "]", faults);
            events.add(event);
            told.add(pair);
            if (event.kind() == EventKind.EXIT) {
                touching.remove(pair);
            } else {
                touching.put(pair, bare(EventKind.STAY, event.a(), event.b(), event.meeting(), null));
            }
        }
        for (Iterator<Map.Entry<List<String>, Frame.Event>> all =
                        touching.entrySet().iterator();
                all.hasNext(); ) {
            Map.Entry<List<String>, Frame.Event> entry = all.next();
            Frame.Event stay = entry.getValue();
            boolean silent = !told.contains(entry.getKey());
            if (!world.has(stay.a())
                    || !world.has(stay.b())
                    || (silent && (removed.contains(stay.a()) || removed.contains(stay.b())))) {
                events.add(bare(EventKind.EXIT, stay.a(), stay.b(), stay.meeting(), ExitCause.REMOVED));
                all.remove();
            } else if (silent) {
                events.add(stay);
            }
        }
        return events;
    }

    private Frame.Event event(TraceLine.Event given, String place, Faults faults) throws SceneException {
        TracedThing a = world.known(given.a(), place + ".a", faults);
        TracedThing b = world.known(given.b(), place + ".b", faults);
        if (given.a().equals(given.b())) {
            throw faults.at(place, "a pair needs two ids, but both are " + Words.quote(given.a()));
        }
        Frame.Meeting meeting = a.isSensor() || b.isSensor()
                ? Frame.Meeting.SENSOR
                : world.matrix.get(a.layer(), b.layer()) == Response.TOUCH
                        ? Frame.Meeting.TOUCH
                        : Frame.Meeting.CONTACT;
        if (meeting == Frame.Meeting.CONTACT && given.kind() != EventKind.EXIT) {
            return new Frame.Event(
                    given.kind(),
                    given.a(),
                    given.b(),
                    meeting,
                    given.points(),
                    given.normal(),
                    given.depth(),
                    given.impulse(),
                    null,
                    given.kind() == EventKind.ENTER ? given.arrival() : null);
        }
        boolean swap = b.isSensor() && !a.isSensor();
        return bare(
                given.kind(),
                swap ? given.b() : given.a(),
                swap ? given.a() : given.b(),
                meeting,
                given.kind() == EventKind.EXIT ? given.cause() : null);
    }

    /** Without figures: a contact's are unknown, and anything else has none. */
    private static Frame.Event bare(
            EventKind kind, String a, String b, Frame.Meeting meeting, @Nullable ExitCause cause) {
        boolean unknown = meeting == Frame.Meeting.CONTACT && kind != EventKind.EXIT;
        double figure = unknown ? Double.NaN : 0;
        return new Frame.Event(
                kind, a, b, meeting, List.of(), unknown ? TraceLine.UNKNOWN : Vec3.ZERO, figure, figure, cause);
    }
}
