package dev.plumbline.plugins.support;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Hands out names that differ from each other, by numbering repeats. */
public final class UniqueNames {
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> lastNumber = new HashMap<>();
    private final String separator;

    /** The separator stands between a repeated name and its number. */
    public UniqueNames(String separator) {
        this.separator = separator;
    }

    public String take(String wanted) {
        String name = wanted;
        while (!taken.add(name)) {
            name = wanted + separator + (lastNumber.merge(wanted, 1, Integer::sum) + 1);
        }
        return name;
    }
}
