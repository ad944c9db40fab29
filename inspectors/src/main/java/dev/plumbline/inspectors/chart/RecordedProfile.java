package dev.plumbline.inspectors.chart;

import dev.plumbline.core.Phase;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Timings;
import dev.plumbline.scene.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers the timings that a recording holds. */
final class RecordedProfile implements Scan<RecordedProfile.Found> {
    /**
     * Its maps are empty if no tick was timed.
     *
     * @param firstOrdinary the tick after the first that was timed, which may have set the world up
     */
    record Found(Map<String, Samples> micros, Map<String, Samples> counts, int firstOrdinary, String summary) {
        static final Found NOTHING = new Found(Map.of(), Map.of(), 0, "");
    }

    private final Map<String, Samples.Builder> micros = new LinkedHashMap<>();
    private final Map<String, Samples.Builder> counts = new LinkedHashMap<>();
    private int ticks;
    private int first;
    private double sum;
    private double worst;
    private int worstTick;

    @Override
    public void take(Scene scene, Frame frame) {
        Timings timings = frame.timings();
        if (timings == null) {
            return;
        }
        double total = 0;
        for (Phase phase : Phase.values()) {
            double time = timings.nanos().getOrDefault(phase, 0L) / 1e3;
            add(micros, Words.of(phase), frame, time);
            total += time;
        }
        List<Integer> figures = List.of(timings.awakeBodies(), timings.pairs(), timings.contacts());
        for (int i = 0; i < figures.size(); i++) {
            add(counts, Profile.COUNTS.get(i), frame, figures.get(i));
        }
        first = ticks++ == 0 ? frame.tick() : first;
        sum += total;
        if (total > worst) {
            worst = total;
            worstTick = frame.tick();
        }
    }

    private static void add(Map<String, Samples.Builder> to, String name, Frame frame, double figure) {
        to.computeIfAbsent(name, fresh -> new Samples.Builder()).add(frame.tick(), figure);
    }

    private static Map<String, Samples> built(Map<String, Samples.Builder> builders) {
        Map<String, Samples> all = new LinkedHashMap<>();
        builders.forEach((name, builder) -> all.put(name, builder.build()));
        return all;
    }

    @Override
    public Found result() {
        return ticks == 0
                ? Found.NOTHING
                : new Found(
                        built(micros),
                        built(counts),
                        first + 1,
                        "As recorded, " + Profile.summary(ticks, sum / ticks, worst, worstTick));
    }
}
