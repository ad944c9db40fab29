package dev.plumbline.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a command printed, and its exit status. */
record Outcome(int status, String out, String err) {
    static final Path ROOT = Path.of(System.getProperty("plumbline.root"));

    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Runs a command in this process. */
    static Outcome of(Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status =
                Main.run(out, err, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Waits for a process that prints little on standard error. */
    static Outcome of(Process process) throws IOException, InterruptedException {
        process.getOutputStream().close();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Outcome(process.waitFor(), out, err);
    }

    /** Each command, and each command with each name of each of its options. */
    static List<String> commandWords() {
        List<String> words = new ArrayList<>();
        Main.commandLine(new Console(OutputStream.nullOutputStream(), OutputStream.nullOutputStream()))
                .getSubcommands()
                .forEach((name, command) -> {
                    words.add(name);
                    command.getCommandSpec().optionsMap().keySet().forEach(option -> words.add(name + " " + option));
                });
        return words;
    }

    /** Reads one JSON value, strictly, with a parser that is not ours. */
    static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a scene around these keys, in which ' stands for ". They start on line 2. */
    static Path scene(Path file, String keys) throws IOException {
        return Files.writeString(
                file, ("{'format': 'plumbline-scene', 'version': 1,\n" + keys + "}").replace('\'', '"'));
    }

    /** The output of a command that must have succeeded without a complaint. */
    String fine() {
        assertThat(err).isEmpty();
        assertThat(status).isZero();
        return out;
    }

    /** The message of a command that must have been refused. */
    String refused() {
        assertThat(status).as(err).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).doesNotContain("Exception", "\tat ");
        return err;
    }
}
