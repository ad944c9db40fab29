package dev.plumbline.inspectors.ui;

import java.util.Arrays;
import java.util.List;

/** Matches what was typed in a search box against the text of a row. */
public final class TextSearch {
    private TextSearch() {}

    public static List<String> split(String typed) {
        return Arrays.stream(typed.split("\\s+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Whether the text holds each of the typed words, in any order. */
    public static boolean matchesAll(String text, String search) {
        return split(search).stream().allMatch(word -> matches(text, word));
    }

    /** Whether the text holds what was typed in a search box, whatever its case. */
    public static boolean matches(String text, String search) {
        for (int at = 0; at + search.length() <= text.length(); at++) {
            if (text.regionMatches(true, at, search, 0, search.length())) {
                return true;
            }
        }
        return false;
    }
}
