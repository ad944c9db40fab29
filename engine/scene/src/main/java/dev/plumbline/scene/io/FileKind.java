package dev.plumbline.scene.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** What a file holds, told by its content and never by its name. The first kind that fits is taken. */
public enum FileKind {
    RECORDING("a recording", "\\A\\x89PLUMREC", "plrec"),
    LEVEL_PACK("a level pack", "\\A\\x89PLBPACK", "plpack"),
    PNG("a PNG picture", "\\A\\x89PNG", "png"),
    JPEG("a JPEG picture", "\\A\\xFF\\xD8\\xFF", "jpg", "jpeg"),
    USD("a USD file", "\\A(#usda|PXR-USDC)", "usda", "usd"),
    GODOT("a Godot scene", "\\A(\\s|;.*+)*+\\[gd_scene", "tscn"),
    JUNIT("a JUnit report", "\\A(\\s|<[?!][^>]*+>)*+<testsuite", "xml"),
    COLLADA("a Collada model", "\\A(\\s|<[?!][^>]*+>)*+<COLLADA", "dae"),
    FBX("an FBX model", "\\A(Kaydara FBX Binary|(\\s|;.*+)*+FBXHeaderExtension)", "fbx"),
    MAP("a Quake map", "\\A(\\s|//.*+|;.*+)*+\\{(\\s|//.*+)*+\"[^\"]*+\"[ \\t]++\"", "map"),
    XML("other XML", "\\A\\s*+<[?!\\w]"),
    GLTF("a glTF file", "\\AglTF", "gltf", "glb"),
    JSON("other JSON", "\\A(\\s|//.*+|/\\*(?s:.*?)\\*/)*+(\\{|\\[\\s*+[\\[{\"\\]])"),
    /** Its sign counts only in JSON that cannot be parsed, since a manual may quote it. */
    SCENE("a scene", "\"format\"\\s*+:\\s*+\"(?i:plumbline-scene)\"", "scene.json"),
    /** It may be gzipped, so {@link #isTrace} tells it, and no sign. */
    TRACE("a trace", "(?!)", "pltrace", "pltrace.gz"),
    STL("an STL mesh", "\\A\\s*+solid\\b(?s:.*?)\\b(facet|endsolid)", "stl"),
    OBJ("an OBJ mesh", "(?m)^[ \\t]*+v([ \\t]++[-+.\\deE]++){3}|\\A# Written by Plumbline", "obj"),
    BINARY("other binary data", "\\x00"),
    TEXT("other text", "");

    private static final int HEAD_BYTES = 1 << 16;
    private static final JsonFactory JSON_READER = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private static final JsonFactory FIRST_LINE_READER = JSON_READER
            .rebuild()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxDocumentLength(256L << 20)
                    .build())
            .build();

    private final String title;
    private final Pattern sign;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> extensions;

    FileKind(String title, String sign, String... extensions) {
        this.title = title;
        this.sign = Pattern.compile(sign);
        this.extensions = List.of(extensions);
    }

    /** With its article, as "a scene". */
    public String title() {
        return title;
    }

    /** Without the dot, and the usual one first. Empty for the kinds that are no one format. */
    public List<String> extensions() {
        return extensions;
    }

    public static FileKind of(Path file) throws IOException {
        byte[] head;
        try (InputStream in = Files.newInputStream(file)) {
            head = in.readNBytes(HEAD_BYTES);
        }
        FileKind kind = first(new String(head, StandardCharsets.ISO_8859_1));
        if (kind.compareTo(JPEG) <= 0) {
            return kind;
        } else if (isTrace(file)) {
            return TRACE;
        }
        StringWriter text = new StringWriter();
        TextFiles.decode(head).transferTo(text);
        kind = first(text.toString());
        return kind == JSON ? ofJson(file, text.toString()) : kind;
    }

    public static boolean isGzip(byte[] head) {
        return head.length >= 2 && head[0] == 0x1F && head[1] == (byte) 0x8B;
    }

    /** Whether its first JSON object, gzipped or not, says that it is a trace. A pipe is none, since looking would use it up. */
    public static boolean isTrace(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (PushbackInputStream in = new PushbackInputStream(Files.newInputStream(file), 2)) {
            byte[] head = in.readNBytes(2);
            in.unread(head);
            try (JsonParser parser = FIRST_LINE_READER.createParser(isGzip(head) ? new GZIPInputStream(in) : in)) {
                parser.nextToken();
                while (parser.nextToken() == JsonToken.FIELD_NAME) {
                    parser.nextToken();
                    if (parser.currentName().equals("format")) {
                        return "plumbline-trace".equalsIgnoreCase(parser.getText());
                    }
                    parser.skipChildren();
                }
                return false;
            }
        } catch (IOException another) {
            return false;
        }
    }

    private static FileKind first(String head) {
        for (FileKind kind : values()) {
            if (kind != SCENE && kind.sign.matcher(head).find()) {
                return kind;
            }
        }
        return TEXT;
    }

    /** Keys come in any order, so the one that tells may lie far beyond the head. */
    private static FileKind ofJson(Path file, String head) throws IOException {
        try (JsonParser parser = JSON_READER.createParser(Files.newInputStream(file))) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                if (parser.nextToken() == JsonToken.START_OBJECT && key.equals("asset")) {
                    return GLTF;
                } else if (key.equals("format") && parser.getText().equalsIgnoreCase("plumbline-scene")) {
                    return SCENE;
                }
                parser.skipChildren();
            }
            return JSON;
        } catch (JsonProcessingException damaged) {
            return SCENE.sign.matcher(head).find() ? SCENE : JSON;
        }
    }
}
