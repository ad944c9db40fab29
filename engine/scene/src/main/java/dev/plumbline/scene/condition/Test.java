package dev.plumbline.scene.condition;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A condition, or a part of one. */
interface Test {
    /** If it is true, it adds the ids that its patterns stood for. */
    Truth at(TickView tick, Set<String> matched);

    /** Each part is tried, so that all that hold give their ids. */
    static Test any(List<Test> parts) {
        return parts.size() == 1
                ? parts.get(0)
                : (tick, matched) ->
                        parts.stream().map(part -> part.at(tick, matched)).reduce(Truth.FALSE, Truth::or);
    }

    static Test all(List<Test> parts) {
        if (parts.size() == 1) {
            return parts.get(0);
        }
        return (tick, matched) -> {
            Set<String> found = new LinkedHashSet<>();
            Truth truth = Truth.TRUE;
            for (int i = 0; i < parts.size() && truth != Truth.FALSE; i++) {
                truth = truth.and(parts.get(i).at(tick, found));
            }
            if (truth == Truth.TRUE) {
                matched.addAll(found);
            }
            return truth;
        };
    }

    /** It is true when no thing fits, so its patterns stand for none. */
    default Test not() {
        return (tick, matched) -> at(tick, new LinkedHashSet<>()).not();
    }
}
