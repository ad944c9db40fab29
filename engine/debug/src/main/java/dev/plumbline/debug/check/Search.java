package dev.plumbline.debug.check;

import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.condition.Parsed;
import dev.plumbline.scene.condition.Parser;
import dev.plumbline.scene.condition.Sightings;
import dev.plumbline.scene.condition.TickView;
import dev.plumbline.scene.condition.Truth;
import dev.plumbline.scene.condition.Vocabulary;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the ticks at which a condition holds, in the frames of a run, which it is given in order. */
public final class Search {
    /**
     * Ticks in a row, both ends included.
     *
     * @param ids all that the patterns stood for in any of them
     * @param readings what the condition's parts came to at the first
     */
    public record Span(int from, int until, List<String> ids, String readings) {}

    /**
     * What has been found so far.
     *
     * @param unknown the ticks that lack a number on which the condition depends
     * @param mistake why an id, pattern or value has stood for nothing, or null
     */
    public record Found(
            List<Span> spans, List<Span> unknown, @Nullable ConditionException mistake) {
        public static final Found NOTHING = new Found(List.of(), List.of(), null);
    }

    private final Parsed condition;
    private final Spans holding = new Spans();
    private final Spans unknown = new Spans();
    private @Nullable Sightings sightings;
    private Scene scene = Scene.empty();

    /** @throws ConditionException if the text is no condition */
    public Search(String condition) {
        this.condition = Parser.parse(condition);
    }

    public void take(Scene current, Frame frame) {
        scene = current;
        if (sightings == null) {
            sightings = new Sightings(condition, new Vocabulary(scene));
        }
        TickView view = new TickView(scene, frame);
        sightings.take(view);
        Set<String> matched = new LinkedHashSet<>();
        Truth truth = condition.at(view, matched);
        if (truth != Truth.FALSE) {
            (truth == Truth.TRUE ? holding : unknown).add(view, frame.tick(), matched);
        }
    }

    /** Whether each id, pattern and value has stood for something. */
    public boolean hasSeenAll() {
        return sightings != null && sightings.isComplete();
    }

    public Found found() {
        return new Found(
                holding.all(),
                unknown.all(),
                sightings == null ? null : sightings.mistake(scene).orElse(null));
    }

    /** The spans that have ended, and the one that may go on. */
    private final class Spans {
        private final List<Span> ended = new ArrayList<>();
        private final Set<String> ids = new LinkedHashSet<>();
        private int from = -1;
        private int until;
        private String readings = "";

        void add(TickView view, int tick, Set<String> matched) {
            if (from < 0 || tick != until + 1) {
                addLastTo(ended);
                ids.clear();
                from = tick;
                readings = String.join("; ", condition.readings(view));
            }
            until = tick;
            ids.addAll(matched);
        }

        List<Span> all() {
            List<Span> all = new ArrayList<>(ended);
            addLastTo(all);
            return all;
        }

        private void addLastTo(List<Span> spans) {
            if (from >= 0) {
                spans.add(new Span(from, until, List.copyOf(ids), readings));
            }
        }
    }
}
