package dev.plumbline.debug.recording;

import dev.plumbline.scene.binary.BytesIn;
import dev.plumbline.scene.binary.BytesOut;
import dev.plumbline.scene.binary.Damage;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Definitions by the numbers that {@link Numbering} gave them. Those that only dropped ticks used are absent. */
final class Numbered<T> {
    private final Map<Integer, T> items = new LinkedHashMap<>();
    private int next;

    /** Their numbers, and the number that the next definition will get. */
    record Numbers(List<Integer> each, int next) {
        static Numbers read(BytesIn in) throws Damage {
            return new Numbers(in.list(in::whole), in.whole());
        }
    }

    void addAll(Collection<T> more) {
        more.forEach(item -> items.put(next++, item));
    }

    void putAll(Numbers numbers, List<T> more) throws Damage {
        if (numbers.each.size() != more.size() || numbers.next < next) {
            throw new Damage("its definitions and their numbers do not match");
        }
        for (int i = 0; i < more.size(); i++) {
            items.put(numbers.each.get(i), more.get(i));
        }
        next = numbers.next;
    }

    T get(int number) throws Damage {
        T item = items.get(number);
        if (item == null) {
            throw new Damage("a row holds " + number + " where the number of a definition belongs");
        }
        return item;
    }

    void remove(List<Integer> numbers) {
        numbers.forEach(items::remove);
    }

    List<T> all() {
        return List.copyOf(items.values());
    }

    int next() {
        return next;
    }

    void skipTo(int number) {
        next = number;
    }

    void writeNumbers(BytesOut out) {
        out.list(items.keySet(), number -> out.whole(number)).whole(next);
    }
}
