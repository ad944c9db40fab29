package dev.plumbline.editor.cli;

import dev.plumbline.editor.exchange.LossLine;
import dev.plumbline.scene.format.Loss;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that import and export share. The format checks their values. */
final class FormatOptions {
    final Map<String, String> values = new LinkedHashMap<>();

    @Option(names = "--format", paramLabel = "NAME", description = "The format, if the file's extension does not say.")
    @Nullable
    String format;

    @Option(names = "--scale", paramLabel = "N", description = "Metres for each unit of the file.")
    void scale(String value) {
        values.put("scale", value);
    }

    @Option(names = "--up", paramLabel = "y|z", description = "The axis that points up in the file.")
    void up(String value) {
        values.put("up", value);
    }

    @Option(names = "--winding", paramLabel = "keep|flip", description = "Whether to turn every triangle over.")
    void winding(String value) {
        values.put("winding", value);
    }

    @Option(names = "--bodies", paramLabel = "each|one", description = "An object for each body, or one for all.")
    void bodies(String value) {
        values.put("bodies", value);
    }

    @Option(
            names = "--option",
            paramLabel = "NAME=VALUE",
            description = "Any option of the format. It may be repeated.")
    void options(Map<String, String> given) {
        values.putAll(given);
    }

    /** Losses are warnings: they go to standard error, and leave the exit status at 0. */
    static void report(List<Loss> losses, Console console) {
        LossLine.fold(losses).forEach(line -> console.error(line.toString()));
    }
}
