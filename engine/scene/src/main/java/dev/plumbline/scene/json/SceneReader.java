package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.check.Limits;
import dev.plumbline.scene.check.Place;
import dev.plumbline.scene.check.Report;
import dev.plumbline.scene.check.SceneRules;
import dev.plumbline.scene.io.FileErrors;
import dev.plumbline.scene.io.FileKind;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.text.SyntaxErrors;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a scene file in a stream: nothing but the document itself is held in memory. */
public final class SceneReader {
    public static final long MAX_BYTES = 512L << 20;

    /** A smaller file cannot hold enough to use up the memory before its bodies have been counted. */
    private static final long COUNT_FIRST_BYTES = 16L << 20;

    public static final String TOO_LARGE = "the file is larger than the limit of 512 MB";

    private record Result(Scene scene, boolean hadComments) implements SceneFiles.Loaded {}

    private static final Set<FileKind> IMPORTED = Set.of(
            FileKind.GLTF,
            FileKind.OBJ,
            FileKind.STL,
            FileKind.MAP,
            FileKind.FBX,
            FileKind.COLLADA,
            FileKind.LEVEL_PACK);

    /** How much of a file is held to the rules, beyond its syntax. */
    private enum Rules {
        ALL,
        CHECKS,
        NONE
    }

    private final String name;
    private final JsonIn.Read<JsonParser> source;

    /** The folder that paths start from, if the text is a file's. */
    private final @Nullable Path folder;

    private SceneReader(String name, JsonIn.Read<JsonParser> source, @Nullable Path folder) {
        this.folder = folder;
        this.name = name;
        this.source = source;
    }

    public static SceneFiles.Loaded read(Path file) throws SceneException {
        return read(file, Rules.ALL);
    }

    /** Reads a file for its checks, whose ids are those of another run. Only the checks' form is validated. */
    public static SceneFiles.Loaded readChecks(Path file) throws SceneException {
        return read(file, Rules.CHECKS);
    }

    private static SceneFiles.Loaded read(Path file, Rules rules) throws SceneException {
        try {
            if (!Files.isRegularFile(file)) {
                return readPipe(file, rules);
            }
            try {
                return read(file.toString(), file, FilePaths.folderOf(file), rules);
            } catch (SceneException invalid) {
                FileKind kind = FileKind.of(file);
                throw IMPORTED.contains(kind)
                        ? new SceneException(
                                file.toString(), 0, "it holds " + kind.title() + ", not a scene; import it first")
                        : invalid;
            }
        } catch (IOException e) {
            throw FileErrors.unreadable(file, e);
        } catch (OutOfMemoryError e) {
            // All that was read is garbage by now, so there is room again.
            throw FileErrors.tooLargeForMemory(file);
        }
    }

    /** A pipe can be read only once, and finding lines takes a second pass. */
    private static Result readPipe(Path pipe, Rules rules) throws IOException {
        try (InputStream in = Files.newInputStream(pipe)) {
            Path copy = Files.createTempFile("plumbline", ".json");
            try {
                try (OutputStream out = Files.newOutputStream(copy)) {
                    byte[] block = new byte[1 << 16];
                    long total = 0;
                    for (int count = in.read(block); count >= 0 && total <= MAX_BYTES; count = in.read(block)) {
                        out.write(block, 0, count);
                        total += count;
                    }
                }
                return read(pipe.toString(), copy, Path.of("").toAbsolutePath(), rules);
            } finally {
                Files.delete(copy);
            }
        }
    }

    private static Result read(String name, Path file, Path folder, Rules rules) throws IOException {
        long size = Files.size(file);
        if (size > MAX_BYTES) {
            throw new SceneException(name, 0, TOO_LARGE);
        }
        SceneReader reader =
                new SceneReader(name, () -> JsonIn.FACTORY.createParser(Files.newInputStream(file)), folder);
        if (size > COUNT_FIRST_BYTES) {
            reader.countBodies();
        }
        return reader.read(rules);
    }

    public static Scene parse(String json, String name) throws SceneException {
        return parse(json, name, Rules.ALL, null);
    }

    /** Reads text as if it were a file in this folder. */
    public static Scene parse(String json, String name, Path folder) throws SceneException {
        return parse(json, name, Rules.ALL, folder);
    }

    /** Reads a part of a scene, which may refer to what it does not hold. Only its syntax is checked. */
    public static Scene parseFragment(String json, String name) throws SceneException {
        return parse(json, name, Rules.NONE, null);
    }

    private static Scene parse(String json, String name, Rules rules, @Nullable Path folder) throws SceneException {
        try {
            return new SceneReader(
                            name,
                            () -> JsonIn.FACTORY.createParser(json.startsWith("\uFEFF") ? json.substring(1) : json),
                            folder)
                    .read(rules)
                    .scene();
        } catch (SceneException e) {
            throw e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static ShapeDef parseShape(String json) throws SceneException {
        Report report = new Report();
        ShapeDef shape = ShapeJson.STAND_IN;
        try (JsonParser parser = JsonIn.FACTORY.createParser(json)) {
            JsonIn in = new JsonIn(parser, report);
            if (begin(in)) {
                shape = ShapeJson.read(in);
                end(in);
            }
        } catch (JsonProcessingException e) {
            report.add(Place.ROOT, SyntaxErrors.cause(e));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (!report.isEmpty()) {
            throw new SceneException("shape", report.problems(Scene.empty()));
        }
        return shape;
    }

    private static boolean begin(JsonIn in) throws IOException {
        if (in.parser.nextToken() == null) {
            in.report.add(Place.ROOT, "it is empty", 1);
        }
        return in.report.isEmpty();
    }

    private static void end(JsonIn in) throws IOException {
        if (in.parser.nextToken() != null) {
            in.report.add(Place.ROOT, "there is more text after the closing bracket", in.line());
        }
    }

    /** The parser does not tell of the comments that it skips, so it is allowed them only once it has met one. */
    private Result read(Rules rules) throws IOException {
        Result plain = read(rules, false);
        return plain != null ? plain : Objects.requireNonNull(read(rules, true));
    }

    /** Null if it meets a comment and may not. */
    private @Nullable Result read(Rules rules, boolean comments) throws IOException {
        Report report = new Report();
        try (JsonParser parser = source.read()) {
            parser.configure(JsonReadFeature.ALLOW_JAVA_COMMENTS.mappedFeature(), comments);
            JsonIn in = new JsonIn(parser, report);
            in.folder = folder;
            DocumentReader document = new DocumentReader(in);
            try {
                if (begin(in)) {
                    document.read();
                    if (rules == Rules.ALL) {
                        document.check();
                    } else if (rules == Rules.CHECKS) {
                        new SceneRules(document.scene(), report).checkFormOfChecks();
                    }
                    end(in);
                }
            } catch (JsonProcessingException e) {
                if (!comments && String.valueOf(e.getOriginalMessage()).contains("comment")) {
                    return null;
                }
                // The depth limit would otherwise be reported at a place 64 steps long.
                Place place = in.place().depth() > 12 || SyntaxErrors.isEncoding(e) ? Place.ROOT : in.place();
                JsonLocation at = e.getLocation() != null ? e.getLocation() : parser.currentLocation();
                report.add(place, SyntaxErrors.cause(e) + " (column " + at.getColumnNr() + ")", at.getLineNr());
            }
            if (!report.isEmpty()) {
                throw new SceneException(
                        name, report.problems(document.scene(), findLines(report.placesWithoutLines())::lineOf));
            }
            return new Result(document.scene(), comments);
        }
    }

    private LineFinder findLines(List<Place> places) throws IOException {
        LineFinder finder = new LineFinder(places);
        if (places.isEmpty()) {
            return finder;
        }
        try (JsonParser parser = source.read()) {
            if (parser.nextToken() != null) {
                finder.scan(parser);
            }
        } catch (JsonProcessingException e) {
            // The first pass has reported it, and every wanted place comes before it.
            return finder;
        }
        return finder;
    }

    /** Refuses too many bodies without holding any of them. */
    private void countBodies() throws IOException {
        try (JsonParser parser = source.read()) {
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            while (isObject && parser.nextToken() == JsonToken.FIELD_NAME) {
                if (parser.nextToken() != JsonToken.START_ARRAY
                        || !parser.currentName().equals("bodies")) {
                    parser.skipChildren();
                    continue;
                }
                for (int count = 1; parser.nextToken() != JsonToken.END_ARRAY; count++) {
                    if (count > Limits.BODIES) {
                        int line = parser.currentTokenLocation().getLineNr();
                        throw new SceneException(
                                name, List.of(new Problem("bodies", null, "bodies", Limits.TOO_MANY_BODIES, line)));
                    }
                    parser.skipChildren();
                }
                return;
            }
        } catch (JsonProcessingException e) {
            // Reading reports it, with whatever is wrong before it.
            return;
        }
    }
}
