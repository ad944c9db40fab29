package dev.plumbline.editor.exchange;

import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One line of a list of losses: a loss, or several that differ only in the thing that they are about. */
public record LossLine(List<Loss> losses) {
    /** Fewer like losses than this keep a line each. */
    private static final int LEAST_FOLDED = 3;

    private static final int MOST_NAMED = 5;

    /** Characters. More would push what happened out of a row of the window, as the ids of a prefab's parts do. */
    private static final int LONGEST_NAMES = 45;

    /** The lines, in the order of their first losses. */
    public static List<LossLine> fold(List<Loss> losses) {
        return fold(losses, Set.of());
    }

    /** The same, where some losses keep a line each because the user decides about each. */
    static List<LossLine> fold(List<Loss> losses, Set<Loss> apart) {
        Map<Object, List<Loss>> alike = new LinkedHashMap<>();
        for (Loss loss : losses) {
            Object key = loss.id() == null || apart.contains(loss) ? loss : List.of(loss.kind(), loss.text());
            alike.computeIfAbsent(key, unseen -> new ArrayList<>()).add(loss);
        }
        return alike.values().stream()
                .flatMap(
                        like -> like.size() < LEAST_FOLDED ? like.stream().map(List::of) : Stream.of(List.copyOf(like)))
                .map(LossLine::new)
                .toList();
    }

    Loss first() {
        return losses.get(0);
    }

    List<String> ids() {
        return losses.stream().flatMap(loss -> Stream.ofNullable(loss.id())).toList();
    }

    /** The first few ids and how many more there are, then what happened. */
    String describe() {
        int named = MOST_NAMED;
        while (named > 1 && Words.some(ids(), named).length() > LONGEST_NAMES) {
            named--;
        }
        return (ids().isEmpty() ? "" : Words.some(ids(), named) + ": ") + first().text();
    }

    /** The line for a terminal, in the form of {@link Loss#toString}. */
    @Override
    public String toString() {
        return losses.size() == 1
                ? first().toString()
                : Words.of(first().kind()) + ": "
                        + Words.some(ids().stream().map(Words::quote).toList(), MOST_NAMED) + ": " + first().text();
    }
}
