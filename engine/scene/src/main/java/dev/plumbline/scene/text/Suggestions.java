package dev.plumbline.scene.text;

import java.util.Arrays;
import java.util.Locale;

/** Finds the name that a typo most likely stands for. One instance serves one file or command. */
public final class Suggestions {
    /** Candidates left to look at. Without a budget, thousands of typos among a million ids would take hours. */
    private int budget = 3_000_000;

    /** A question that offers the nearest candidate, to add to a message. Empty if none is near. */
    public String suggest(String typo, Iterable<String> candidates) {
        if (typo.length() > Words.LONGEST_QUOTE) {
            return "";
        }
        String wrong = typo.strip().toLowerCase(Locale.ROOT);
        String best = null;
        int least = Math.min(3, Math.max(1, wrong.length() / 3)) + 1;
        for (String candidate : candidates) {
            if (budget <= 0) {
                break;
            }
            budget--;
            if (Math.abs(candidate.length() - wrong.length()) < least && !candidate.equals(typo)) {
                int distance = distance(wrong, candidate.toLowerCase(Locale.ROOT));
                if (distance < least) {
                    least = distance;
                    best = candidate;
                }
            }
        }
        return best == null ? "" : "; did you mean " + Words.quote(best) + "?";
    }

    /** The Damerau-Levenshtein distance, in its restricted form: a swap of neighbours is one slip. */
    private static int distance(String a, String b) {
        int[] older = new int[b.length() + 1];
        int[] previous = new int[b.length() + 1];
        int[] row = new int[b.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= a.length(); i++) {
            int[] spare = older;
            older = previous;
            previous = row;
            row = spare;
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int change = previous[j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                row[j] = Math.min(change, Math.min(previous[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    row[j] = Math.min(row[j], older[j - 2] + 1);
                }
            }
        }
        return row[b.length()];
    }
}
