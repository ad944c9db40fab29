package dev.plumbline.inspectors.run;

import dev.plumbline.debug.TickGap;
import dev.plumbline.debug.Why;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every query of a run, as spans of ticks over which it met the same things. */
final class QueryHistory implements Scan<List<QueryHistory.Span>> {
    /**
     * @param kind "ray", "sweep" or "overlap", or the purpose of a character's cast
     * @param block what stopped it, or empty
     */
    record Span(int from, int to, String id, String kind, String block, List<String> touches, boolean ofCharacter) {
        boolean matches(List<String> words) {
            return words.stream()
                    .allMatch(word -> Stream.concat(Stream.of(id, kind, outcome()), touches.stream())
                            .anyMatch(text -> TextSearch.matches(text, word)));
        }

        String outcome() {
            return !block.isEmpty()
                    ? block + (touches.isEmpty() ? "" : " +" + touches.size())
                    : touches.isEmpty() ? "nothing" : Words.some(touches, 2);
        }

        private Span during(int first, int last) {
            return new Span(first, last, id, kind, block, touches, ofCharacter);
        }
    }

    private final List<Span> spans = new ArrayList<>();

    /** Where in the list each span that reached the last tick is, by the span without its ticks. */
    private Map<Span, Integer> open = Map.of();

    @Override
    public void take(Scene scene, Frame frame) {
        Set<Span> asked = new LinkedHashSet<>();
        for (Frame.QueryResult result : frame.queries().values()) {
            if (Why.notAsked(scene, frame, result.id()) != null) {
                continue;
            }
            SceneQuery query = Present.query(scene, frame, result.id());
            asked.add(new Span(
                    0,
                    0,
                    result.id(),
                    query == null ? "" : Words.of(query.type()),
                    bodyOf(result.block()),
                    result.touches().stream().map(Frame.QueryHit::body).toList(),
                    false));
        }
        for (Frame.CharacterState character : frame.characters().values()) {
            character
                    .casts()
                    .forEach(cast -> asked.add(new Span(
                            0, 0, character.id(), Words.of(cast.purpose()), bodyOf(cast.hit()), List.of(), true)));
        }
        Map<Span, Integer> next = new HashMap<>();
        for (Span key : asked) {
            Integer index = open.get(key);
            if (index == null) {
                next.put(key, spans.size());
                spans.add(key.during(frame.tick(), frame.tick()));
            } else {
                next.put(key, index);
                spans.set(index, key.during(spans.get(index).from(), frame.tick()));
            }
        }
        open = next;
    }

    @Override
    public void skip(TickGap gap) {
        open = Map.of();
    }

    private static String bodyOf(Frame.@Nullable QueryHit hit) {
        return hit == null ? "" : hit.body();
    }

    @Override
    public List<Span> result() {
        return List.copyOf(spans);
    }
}
