package dev.plumbline.scene.condition;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** A condition that has been read. Immutable. */
public final class Parsed {
    private final String text;
    private final Test test;
    private final List<Subject> subjects;
    private final List<Function<TickView, String>> readings;

    Parsed(String text, Test test, List<Subject> subjects, List<Function<TickView, String>> readings) {
        this.text = text;
        this.test = test;
        this.subjects = List.copyOf(subjects);
        this.readings = List.copyOf(readings);
    }

    public Truth at(TickView tick) {
        return at(tick, new LinkedHashSet<>());
    }

    /** If it is true, it adds the ids that its patterns stood for. */
    public Truth at(TickView tick, Set<String> matched) {
        return test.at(tick, matched);
    }

    /** Its ids and patterns in order, without the bare *. */
    public List<Subject> subjects() {
        return subjects;
    }

    /** What each of its parts comes to. */
    public List<String> readings(TickView tick) {
        return readings.stream().map(reading -> reading.apply(tick)).distinct().toList();
    }

    @Override
    public String toString() {
        return text;
    }
}
