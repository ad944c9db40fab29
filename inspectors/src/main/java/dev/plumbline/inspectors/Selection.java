package dev.plumbline.inspectors;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The ids of the selected things, in the order in which they were picked. Immutable. */
public record Selection(Set<String> ids) {
    public static final Selection NONE = new Selection(Set.of());

    public Selection {
        ids = Collections.unmodifiableSet(new LinkedHashSet<>(ids));
    }

    public static Selection of(String... ids) {
        return of(List.of(ids));
    }

    public static Selection of(Collection<String> ids) {
        return new Selection(new LinkedHashSet<>(ids));
    }

    public boolean contains(String id) {
        return ids.contains(id);
    }

    public boolean isEmpty() {
        return ids.isEmpty();
    }

    public int size() {
        return ids.size();
    }

    /** This selection with the id added, or taken out if it is there. */
    public Selection toggled(String id) {
        Set<String> next = new LinkedHashSet<>(ids);
        if (!next.remove(id)) {
            next.add(id);
        }
        return new Selection(next);
    }
}
