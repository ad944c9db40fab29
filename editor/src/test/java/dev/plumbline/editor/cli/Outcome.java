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
import picocli.CommandLine;

/** What a command printed, and its exit status. */
record Outcome(int status, String out, String err) {
    static final Path ROOT = Path.of(System.getProperty("plumbline.root"));

    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Runs a command in this process. */
    static Outcome of(Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(
                new Console(out, err, () -> false),
                Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Waits for a process that prints little on standard error. */
    static Outcome of(Process process) throws IOException, InterruptedException {
        process.getOutputStream().close();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Outcome(process.waitFor(), out, err);
    }

    /** Runs a command in a JVM of its own, with these options. A shell line before it may set limits. */
    static Outcome apart(String shell, List<String> options, Object... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("sh", "-c", shell + "\nexec \"$@\"", "sh"));
        command.addAll(java());
        command.addAll(options);
        command.add(Main.class.getName());
        Arrays.stream(args).map(Object::toString).forEach(command::add);
        return of(new ProcessBuilder(command).start());
    }

    /** What starts a JVM with this one's class path. */
    static List<String> java() {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"));
    }

    /** The outermost command, with all others under it. */
    static CommandLine commands() {
        OutputStream nowhere = OutputStream.nullOutputStream();
        return Main.commandLine(new Console(nowhere, nowhere, () -> false), "");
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
