package dev.plumbline.core;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What {@link World#load} could not bring back. Bytes hold no object of the game, so each list has the bodies that had one
 * when they were saved and have none now. A body that was in this world before the load has kept its own.
 *
 * @param exact whether the run goes on bit for bit, as it does if this release saved it
 */
public record LoadReport(
        boolean exact, List<BodyId> withoutUserData, List<BodyId> withoutContactFilter, List<BodyId> withoutListener) {
    private static final int NAMED = 5;

    public LoadReport {
        withoutUserData = List.copyOf(withoutUserData);
        withoutContactFilter = List.copyOf(withoutContactFilter);
        withoutListener = List.copyOf(withoutListener);
    }

    /** All of it as sentences, for a log. It is empty if nothing is missing. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (!exact) {
            warnings.add(
                    "This engine did not write the saved contacts, so it found them anew: the run does not go on bit"
                            + " for bit, and the last tick's events, breaks, blocked moves and warnings are not there to read.");
        }
        warn(warnings, "user data", withoutUserData);
        warn(warnings, "contact filter", withoutContactFilter);
        warn(warnings, "listener", withoutListener);
        return List.copyOf(warnings);
    }

    private static void warn(List<String> warnings, String what, List<BodyId> bodies) {
        if (!bodies.isEmpty()) {
            String names = bodies.stream().limit(NAMED).map(BodyId::toString).collect(Collectors.joining(", "));
            String more = bodies.size() > NAMED ? " and " + (bodies.size() - NAMED) + " more" : "";
            warnings.add("Set the " + what + " of " + names + more + " again: a saved world does not hold it.");
        }
    }
}
