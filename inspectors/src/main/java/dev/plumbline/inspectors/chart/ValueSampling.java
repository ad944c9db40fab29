package dev.plumbline.inspectors.chart;

import dev.plumbline.inspectors.Scan;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.JournalWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Finds the names of all of a run's values, and samples some of them. */
final class ValueSampling implements Scan<ValueSampling.Found> {
    /**
     * One value over the run. At each tick it has a number, or the place of its words among the states, or neither.
     *
     * @param words what it was when it was a text, a truth or no finite number
     */
    record Track(Samples numbers, Samples states, List<String> words) {}

    record Found(List<String> names, Map<String, Track> tracks) {
        static final Found NOTHING = new Found(List.of(), Map.of());
    }

    private static final class Sampler {
        private final Samples.Builder numbers = new Samples.Builder();
        private final Samples.Builder states = new Samples.Builder();
        private final List<String> words = new ArrayList<>();
        private final Map<GameValue, Integer> places = new HashMap<>();

        void take(Frame frame, String name) {
            GameValue value = frame.values().get(name);
            double number = value instanceof GameValue.Numeric numeric ? numeric.value() : Double.NaN;
            numbers.add(frame.tick(), Double.isFinite(number) ? number : Double.NaN);
            states.add(frame.tick(), value == null || Double.isFinite(number) ? Double.NaN : place(value));
        }

        private int place(GameValue value) {
            return places.computeIfAbsent(value, fresh -> {
                words.add(JournalWords.value(fresh));
                return words.size() - 1;
            });
        }

        Track track() {
            return new Track(numbers.build(), states.build(), List.copyOf(words));
        }
    }

    private final SortedSet<String> names = new TreeSet<>();
    private final Map<String, Sampler> samplers = new HashMap<>();

    ValueSampling(Set<String> wanted) {
        wanted.forEach(name -> samplers.put(name, new Sampler()));
    }

    @Override
    public void take(Scene scene, Frame frame) {
        names.addAll(frame.values().keySet());
        samplers.forEach((name, sampler) -> sampler.take(frame, name));
    }

    @Override
    public Found result() {
        return new Found(
                List.copyOf(names),
                samplers.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, entry -> entry.getValue().track())));
    }
}
