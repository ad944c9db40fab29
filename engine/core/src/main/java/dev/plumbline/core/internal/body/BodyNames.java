package dev.plumbline.core.internal.body;

import dev.plumbline.core.BodyId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The bodies by name. It is built when it is first asked, which any of the threads that query may do. */
public final class BodyNames {
    private final Bodies bodies;
    private @Nullable Map<String, NavigableSet<BodyId>> index;

    BodyNames(Bodies bodies) {
        this.bodies = bodies;
    }

    public @Nullable BodyId first(String name) {
        NavigableSet<BodyId> named = named(name);
        return named == null ? null : named.first();
    }

    public List<BodyId> all(String name) {
        NavigableSet<BodyId> named = named(name);
        return named == null ? List.of() : List.copyOf(named);
    }

    public void add(BodyId body) {
        if (index != null) {
            index.computeIfAbsent(body.name(), name -> new TreeSet<>()).add(body);
        }
    }

    void remove(BodyId body) {
        if (index != null) {
            index.computeIfPresent(body.name(), (name, named) -> named.remove(body) && named.isEmpty() ? null : named);
        }
    }

    void forget() {
        index = null;
    }

    private synchronized @Nullable NavigableSet<BodyId> named(String name) {
        if (index == null) {
            index = new HashMap<>();
            for (int body = 0; body < bodies.table.size(); body++) {
                if (bodies.is(body, Bodies.LIVE)) {
                    add(bodies.ids.get(body));
                }
            }
        }
        return index.get(name);
    }
}
