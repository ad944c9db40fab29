package dev.plumbline.core.internal.save;

import dev.plumbline.core.internal.body.Bodies;
import java.util.Arrays;
import java.util.List;

/** The bodies that had objects of the game, which bytes cannot hold. Each list has their indices. */
public record Attachments(List<Integer> userData, List<Integer> contactFilters, List<Integer> listeners) {
    void write(PropertyWriter out) {
        out.wholes("withUserData", userData);
        out.wholes("withContactFilter", contactFilters);
        out.wholes("withListener", listeners);
    }

    static Attachments read(PropertyReader in, Bodies bodies) {
        return new Attachments(
                read(in, "withUserData", bodies),
                read(in, "withContactFilter", bodies),
                read(in, "withListener", bodies));
    }

    private static List<Integer> read(PropertyReader in, String name, Bodies bodies) {
        return Arrays.stream(in.indices(name, bodies.table.size()))
                .mapToObj(body -> SavedBodies.living(bodies, name, body))
                .toList();
    }
}
