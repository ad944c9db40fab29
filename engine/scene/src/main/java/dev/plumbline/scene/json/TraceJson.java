package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.async.ByteArrayFeeder;
import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.check.Place;
import dev.plumbline.scene.check.Report;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.field.CharacterFields;
import dev.plumbline.scene.field.JointFields;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.text.SyntaxErrors;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the lines of one trace. What a line shares with a scene file is read as it is there. */
public final class TraceJson {
    public static final String FORMAT = "plumbline-trace";
    public static final int VERSION = 1;
    public static final int MOST_VALUES = 10_000;
    public static final String TOO_MANY_VALUES = "there are more values than the limit of 10,000";

    private static final String STATES = "tick bodies characters joints events queries values notes warnings ";
    private static final String CHANGES = "gravity layers shapes matrix remove add addCharacters addJoints";
    private static final List<String> KEYS = Keys.of(STATES + CHANGES);
    private static final List<String> FIRST_KEYS = Keys.of("format version engine scene $schema " + STATES + CHANGES);
    private static final List<String> ADDITIONS = Keys.of("shapes add addCharacters addJoints");
    private static final int MOST_UNKNOWN_KEYS = 100;

    /** For passing over a line. Interning a million ids would take seconds. */
    private static final JsonFactory SKIMMING = JsonIn.FACTORY
            .rebuild()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .build();

    private final String name;
    private final Path folder;
    private final Consumer<Problem> warnings;
    private final Set<String> unknownKeys = new HashSet<>();

    /** @param warnings is told once of each unknown key */
    public TraceJson(Path file, Consumer<Problem> warnings) {
        name = file.toString();
        folder = FilePaths.folderOf(file);
        this.warnings = warnings;
    }

    /** Whether some UTF-8 is the start of a JSON object that goes on, and has nothing wrong so far. */
    public static boolean isCutShort(byte[] bytes, int length) throws IOException {
        try (JsonParser parser = SKIMMING.createNonBlockingByteArrayParser()) {
            ((ByteArrayFeeder) parser.getNonBlockingInputFeeder()).feedInput(bytes, 0, length);
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return false;
            }
            while (parser.nextToken() != JsonToken.NOT_AVAILABLE) {
                if (parser.getParsingContext().inRoot()) {
                    return false;
                }
            }
            return true;
        } catch (JsonProcessingException wrong) {
            return false;
        }
    }

    /** How many things a line adds, found without holding them. What is wrong with it is left for {@link #read}. */
    public static int countAdded(byte[] bytes, int length) throws IOException {
        int count = 0;
        try (JsonParser parser = SKIMMING.createParser(bytes, 0, length)) {
            parser.nextToken();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                if (parser.nextToken().isStructStart() && ADDITIONS.contains(key)) {
                    for (JsonToken next = parser.nextValue(); !next.isStructEnd(); next = parser.nextValue()) {
                        parser.skipChildren();
                        count++;
                    }
                }
                parser.skipChildren();
            }
            return count;
        } catch (JsonProcessingException | CharConversionException wrong) {
            return 0;
        }
    }

    /** Reads a line of UTF-8, or throws all that is wrong with its form. Null for one that holds nothing. */
    public @Nullable TraceLine read(byte[] bytes, int length, int number, boolean first) throws IOException {
        Report report = new Report();
        TraceLine line = new TraceLine();
        Map<String, Problem> unknown = new LinkedHashMap<>();
        try (JsonParser parser = JsonIn.FACTORY.createParser(bytes, 0, length)) {
            JsonIn in = new JsonIn(parser, report);
            in.folder = folder;
            in.traced = true;
            in.unknownKey = (key, cause) -> {
                if (!unknownKeys.contains(key) && unknownKeys.size() + unknown.size() < MOST_UNKNOWN_KEYS) {
                    unknown.computeIfAbsent(
                            key, fresh -> new Problem("", null, "", "passed over: " + cause.get(), number));
                }
            };
            try {
                if (parser.nextToken() == null) {
                    return null;
                } else if (in.at(JsonToken.START_ARRAY)) {
                    throw new SceneException(
                            name,
                            number,
                            "it must be an object in { }, but is a list; a trace has one object on each line, with no brackets around them all");
                }
                read(in, line, first, number);
                if (parser.nextToken() != null) {
                    report.add(
                            Place.ROOT,
                            "there is more text after the closing bracket; each tick needs a line of its own");
                }
            } catch (JsonProcessingException e) {
                report.add(
                        Place.ROOT,
                        SyntaxErrors.cause(e) + " (column "
                                + parser.currentLocation().getColumnNr()
                                + "); each line of a trace is one whole JSON object",
                        1);
            } catch (CharConversionException e) {
                report.add(Place.ROOT, "it is not text", 1);
            }
        }
        if (!report.isEmpty()) {
            throw failure(report, Scene.empty(), "", number);
        }
        unknownKeys.addAll(unknown.keySet());
        unknown.values().forEach(warnings);
        return line;
    }

    private SceneException failure(Report report, Scene scene, String within, int number) {
        return new SceneException(
                name,
                report.problems(scene).stream()
                        .map(problem -> new Problem(
                                within + problem.place(), problem.id(), problem.key(), problem.cause(), number))
                        .toList());
    }

    private void read(JsonIn in, TraceLine line, boolean first, int number) throws IOException {
        Keys keys = new Keys(in, first ? FIRST_KEYS : KEYS);
        DocumentReader document = null;
        while (keys.next()) {
            switch (keys.name()) {
                case "format" -> DocumentReader.format(in, FORMAT);
                case "version" -> DocumentReader.version(in, VERSION);
                case "engine" -> line.engine = in.text();
                case "$schema" -> in.text();
                case "scene" -> {
                    document = new DocumentReader(in);
                    document.read();
                }
                case "tick" -> line.tick = in.whole();
                default -> {
                    // Many languages write null for a list that has nothing.
                    if (!in.atNull()) {
                        part(in, keys.name(), line, number);
                    }
                }
            }
        }
        if (!first) {
            keys.require("tick");
            return;
        }
        keys.require("format", "version", "scene");
        Keys.of(CHANGES)
                .forEach(key -> keys.refuse(key, "is for later lines; what tick 0 starts with belongs in \"scene\""));
        if (line.tick != 0) {
            keys.refuse("tick", "the first line is tick 0, but this says " + line.tick);
        }
        if (document != null && in.report.isEmpty()) {
            line.scene = document.scene();
            document.checkForTrace();
            if (!in.report.isEmpty()) {
                throw failure(in.report, line.scene, "scene.", number);
            }
        }
    }

    private void part(JsonIn in, String key, TraceLine line, int number) throws IOException {
        TracedParts parts = new TracedParts(in);
        switch (key) {
            case "gravity" -> line.gravity = parts.vector();
            case "layers" -> line.layers = in.names();
            case "shapes" -> line.shapes = in.map(() -> ShapeJson.read(in));
            case "matrix" -> line.matrix = in.list(() -> DocumentReader.matrixEntry(in));
            case "remove" -> line.remove = in.list(in::text);
            case "add" -> line.add = in.list(() -> ItemReader.item(in, BodyFields.BODY));
            case "addCharacters" -> line.addCharacters = in.list(() -> ItemReader.item(in, CharacterFields.CHARACTER));
            case "addJoints" -> line.addJoints = in.list(() -> ItemReader.item(in, JointFields.JOINT));
            case "bodies" -> line.bodies = in.map(parts::body);
            case "characters" -> line.characters = in.map(parts::character);
            case "joints" -> line.joints = in.map(parts::joint);
            case "events" -> line.events = in.list(parts::event);
            case "queries" -> line.queries = in.map(parts::query);
            case "values" ->
                line.values = in.map(() -> {
                    // A line may forget all that there are, and give as many others.
                    if (in.parser.getParsingContext().getCurrentIndex() >= 2 * MOST_VALUES) {
                        throw new SceneException(name, number, "values: " + TOO_MANY_VALUES);
                    }
                    return parts.value();
                });
            case "notes" -> line.notes = in.list(parts::note);
            case "warnings" -> line.warnings = in.list(in::text);
            default -> throw new AssertionError("no case for the key " + key);
        }
    }
}
