package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Reads one check. */
final class CheckReader {
    private static final List<String> KEYS = Keys.of("name ticks always never eventually actions");

    private CheckReader() {}

    static Check read(JsonIn in) throws IOException {
        boolean isObject = in.at(JsonToken.START_OBJECT);
        int line = in.line();
        String name = "";
        int ticks = 0;
        Check.Kind kind = Check.Kind.ALWAYS;
        String condition = "tick >= 0";
        List<Action> actions = List.of();
        Keys keys = new Keys(in, KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "name" -> name = in.text();
                case "ticks" -> ticks = in.whole();
                case "actions" -> actions = in.list(() -> ActionReader.read(in));
                default -> {
                    kind = Check.Kind.valueOf(keys.name().toUpperCase(Locale.ROOT));
                    condition = in.text();
                }
            }
        }
        keys.require("name", "ticks");
        long given =
                Stream.of(Check.Kind.values()).map(Words::of).filter(keys::has).count();
        if (isObject && given != 1) {
            in.report.add(
                    in.place(), "a check needs exactly one of always, never and eventually, but has " + given, line);
        }
        return new Check(name, kind, condition, ticks, actions);
    }
}
