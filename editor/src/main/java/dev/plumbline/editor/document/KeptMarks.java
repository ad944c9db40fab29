package dev.plumbline.editor.document;

import dev.plumbline.inspectors.DebugState;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.ConditionException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Keeps the bookmarks and breakpoints of each recent file in the settings, since they are no part of a level. */
public final class KeptMarks {
    private static final String BOOKMARKS = "bookmarks";
    private static final String BREAKPOINTS = "breakpoints";
    private static final String ON = "on ";
    private static final String OFF = "off ";

    private final DebugState debug;
    private final Preferences preferences;
    private @Nullable Path file;

    private KeptMarks(DebugState debug, Preferences preferences) {
        this.debug = debug;
        this.preferences = preferences;
    }

    /** Follows the open file, which is null while one document gives way to the next. */
    public static void follow(ObservableValue<@Nullable Path> source, DebugState debug, Preferences preferences) {
        KeptMarks marks = new KeptMarks(debug, preferences);
        source.addListener((property, before, now) -> marks.turnTo(now));
        debug.bookmarks().addListener((property, before, now) -> marks.store());
        debug.breakpoints().addListener((property, before, now) -> marks.store());
    }

    /** Marks that are there already have come along with a save under another name. */
    private void turnTo(@Nullable Path next) {
        file = null;
        boolean unmarked = debug.bookmarks().getValue().isEmpty()
                && debug.breakpoints().get().isEmpty();
        if (next != null && unmarked) {
            Arrays.stream(preferences.about(next, BOOKMARKS).split("\\D+", -1))
                    .filter(tick -> tick.matches("\\d{1,9}"))
                    .map(Integer::valueOf)
                    .distinct()
                    .forEach(debug::toggleBookmark);
            debug.breakpoints()
                    .set(preferences
                            .about(next, BREAKPOINTS)
                            .lines()
                            .flatMap(KeptMarks::breakpoint)
                            .toList());
        }
        file = next;
        if (!unmarked) {
            store();
        }
    }

    private static Stream<DebugState.Breakpoint> breakpoint(String line) {
        try {
            Condition condition = Condition.parse(line.substring(line.indexOf(' ') + 1));
            return Stream.of(new DebugState.Breakpoint(condition, !line.startsWith(OFF)));
        } catch (ConditionException ofALaterRelease) {
            return Stream.empty();
        }
    }

    private void store() {
        if (file != null) {
            List<Integer> ticks = debug.bookmarks().getValue();
            preferences.putAbout(
                    file, BOOKMARKS, ticks.stream().map(String::valueOf).collect(Collectors.joining(" ")));
            preferences.putAbout(
                    file,
                    BREAKPOINTS,
                    debug.breakpoints().get().stream()
                            .map(each -> (each.enabled() ? ON : OFF) + each.condition())
                            .collect(Collectors.joining("\n")));
            preferences.store();
        }
    }
}
