package dev.plumbline.debug.recording;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers the texts of the ticks since the last whole one, so that rows hold only numbers. A tick carries the texts that
 * it is the first to use.
 */
final class Texts {
    private final Map<String, Text> known = new HashMap<>();
    private List<String> fresh = new ArrayList<>();
    private int count;
    private int era;

    /** A text that remembers its number, for callers that use it in every tick. */
    static final class Text {
        private final String value;
        private int number;
        private int era = -1;

        Text(String value) {
            this.value = value;
        }
    }

    /** Forgets all numbers. */
    void restart() {
        known.clear();
        count = 0;
        era++;
    }

    int number(String value) {
        return number(known.computeIfAbsent(value, Text::new));
    }

    int number(Text text) {
        if (text.era != era) {
            text.era = era;
            text.number = count++;
            fresh.add(text.value);
        }
        return text.number;
    }

    /** Hands over those that have got their numbers since the last call, for an empty list to go on with. */
    List<String> swapFresh(List<String> empty) {
        List<String> taken = fresh;
        fresh = empty;
        return taken;
    }
}
