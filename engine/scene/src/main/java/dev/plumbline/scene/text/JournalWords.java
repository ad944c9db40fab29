package dev.plumbline.scene.text;

import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.Note;
import java.util.List;
import java.util.Map;

/** What a game has written in its journal, and its rollbacks, in words. */
public final class JournalWords {
    private static final String RESTORED = "the game restored a snapshot of its tick ";

    private JournalWords() {}

    /** A text is in quotes, so that it cannot pass for a number or a truth. */
    public static String value(GameValue value) {
        if (value instanceof GameValue.Numeric number) {
            return Words.number(number.value());
        }
        return value instanceof GameValue.Text text
                ? JsonText.quote(text.value())
                : value.boxed().toString();
    }

    public static String kind(Note note) {
        return note.bookmark() ? "bookmark" : "note";
    }

    /** A game's text on one line, with a space for each line break or other control character. */
    public static String line(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ");
    }

    /** The warning that a recording has in the tick after a restore. */
    public static String restored(long gameTick) {
        return RESTORED + gameTick;
    }

    public static boolean isRestored(String warning) {
        return warning.startsWith(RESTORED);
    }

    /** A sentence, after a space, on the first few values that two runs both have and that differ. Empty if none does. */
    public static String differing(Map<String, GameValue> ours, Map<String, GameValue> theirs) {
        List<String> all = ours.entrySet().stream()
                .filter(own -> !own.getValue().equals(theirs.getOrDefault(own.getKey(), own.getValue())))
                .sorted(Map.Entry.comparingByKey())
                .map(own -> line(own.getKey()) + " is " + value(own.getValue()) + " against "
                        + value(theirs.getOrDefault(own.getKey(), own.getValue())))
                .toList();
        return all.isEmpty() ? "" : " The values differ: " + Words.some(all, 3) + ".";
    }
}
