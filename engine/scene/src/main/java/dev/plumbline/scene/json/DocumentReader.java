package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.AcceptedFinding;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.check.Place;
import dev.plumbline.scene.check.SceneRules;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads the outermost object of a scene file. */
final class DocumentReader {
    static final String FORMAT = "plumbline-scene";
    static final int VERSION = 1;

    private static final List<String> KEYS =
            Keys.of("format version name settings layers layerColors matrix shapes groups streaming bodies "
                    + "joints characters queries markers actions behaviours checks accepted imports");
    private static final List<String> SETTINGS_KEYS = Keys.of("gravity tickRate sleep");
    private static final List<String> ACCEPTED_KEYS = Keys.of("kind position note");
    private static final List<String> STREAMING_KEYS = Keys.of("follow radius");

    private final JsonIn in;
    private final ItemReader items;
    private Scene scene = Scene.empty();
    private List<Layer> layers = List.of();
    private List<FilterMatrix.Entry> matrix = List.of();
    private Map<String, String> colors = Map.of();

    DocumentReader(JsonIn in) {
        this.in = in;
        this.items = new ItemReader(in);
    }

    /** As much as has been read, with stand-ins for what could not be. */
    Scene scene() {
        return scene;
    }

    void read() throws IOException {
        Keys keys = new Keys(in, KEYS);
        while (keys.next()) {
            field(keys);
        }
        keys.require("format", "version");
        scene = scene.withLayers(layers).withMatrix(FilterMatrix.of(matrix));
        Set<String> names = new LinkedHashSet<>(scene.layerNames());
        for (String name : colors.keySet()) {
            if (!names.contains(name)) {
                in.report.add(
                        Place.ROOT.key("layerColors").key(name),
                        "unknown layer " + Words.quote(name) + in.report.suggest(name, names));
            }
        }
        scene = scene.withLayers(scene.layers().stream()
                .map(layer -> layer.withColor(colors.get(layer.name())))
                .toList());
    }

    void check() {
        new SceneRules(scene, in.report).checkAll(layers, matrix);
    }

    private void field(Keys keys) throws IOException {
        switch (keys.name()) {
            case "format" -> format();
            case "version" -> version();
            case "name" -> scene = scene.withName(in.text());
            case "settings" -> scene = scene.withSettings(settings());
            case "layers" -> layers = in.list(() -> Layer.of(in.name()));
            case "layerColors" -> colors = map(in::text);
            case "matrix" -> matrix = in.list(this::matrixEntry);
            case "shapes" -> scene = scene.withShapes(map(() -> ShapeJson.read(in)));
            case "groups" -> scene = scene.withGroups(Items.of(in.list(items::group)));
            case "streaming" -> scene = scene.withStreaming(in.optional(this::streaming));
            case "bodies" -> scene = scene.withBodies(Items.of(in.list(() -> BodyReader.read(in))));
            case "joints" -> scene = scene.withJoints(Items.of(in.list(items::joint)));
            case "characters" -> scene = scene.withCharacters(Items.of(in.list(items::character)));
            case "queries" -> scene = scene.withQueries(Items.of(in.list(items::query)));
            case "markers" -> scene = scene.withMarkers(Items.of(in.list(items::marker)));
            case "actions" -> scene = scene.withActions(in.list(() -> ActionReader.read(in)));
            case "checks" -> scene = scene.withChecks(in.list(() -> CheckReader.read(in)));
            case "accepted" -> scene = scene.withAccepted(in.list(this::accepted));
            case "behaviours" -> scene = scene.withBehaviours(Items.of(in.list(items::behaviour)));
            case "imports" -> scene = scene.withImports(in.list(() -> ImportedFileJson.read(in, () -> map(in::text))));
            default -> throw keys.unhandled();
        }
    }

    private void format() throws IOException {
        if (in.expect(JsonToken.VALUE_STRING, Words.quote(FORMAT)) && !in.text().equalsIgnoreCase(FORMAT)) {
            in.refuse("must be " + Words.quote(FORMAT) + ", but is " + Words.quote(in.text()));
        }
    }

    private void version() throws IOException {
        double version = in.parser.currentToken().isNumeric() ? in.number() : Double.NaN;
        if (version > VERSION) {
            in.refuse("version " + JsonText.number(version) + " is newer than this Plumbline reads (version " + VERSION
                    + "); update Plumbline");
        } else if (version != VERSION) {
            in.mismatch("the number " + VERSION);
        }
    }

    private Settings settings() throws IOException {
        Settings settings = Settings.defaults();
        Keys keys = new Keys(in, SETTINGS_KEYS);
        while (keys.next()) {
            settings = switch (keys.name()) {
                case "gravity" -> settings.withGravity(in.vector());
                case "tickRate" -> settings.withTickRate(in.number());
                case "sleep" -> settings.withSleep(in.flag());
                default -> throw keys.unhandled();
            };
        }
        return settings;
    }

    private AcceptedFinding accepted() throws IOException {
        String kind = "";
        Vec3 position = Vec3.ZERO;
        String note = "";
        Keys keys = new Keys(in, ACCEPTED_KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "kind" -> kind = in.text().toLowerCase(Locale.ROOT);
                case "position" -> position = in.vector();
                default -> note = in.text();
            }
        }
        keys.require("kind", "position");
        return new AcceptedFinding(kind, position, note);
    }

    private Streaming streaming() throws IOException {
        String follow = "";
        double radius = 0;
        Keys keys = new Keys(in, STREAMING_KEYS);
        while (keys.next()) {
            if (keys.name().equals("follow")) {
                follow = in.text();
            } else {
                radius = in.number();
            }
        }
        keys.require("follow", "radius");
        return new Streaming(follow, radius);
    }

    private FilterMatrix.Entry matrixEntry() throws IOException {
        String wanted = "[layer, layer, \"block\" | \"touch\" | \"ignore\"]";
        String[] pair = {"", ""};
        Response response = Response.BLOCK;
        if (in.expect(JsonToken.START_ARRAY, wanted)) {
            int count = 0;
            for (; in.nextElement(); count++) {
                if (count < 2) {
                    pair[count] = in.name();
                } else if (count == 2) {
                    response = in.choice(response);
                } else {
                    in.parser.skipChildren();
                }
            }
            if (count != 3) {
                in.refuse("must be " + wanted + ", but has " + count + " parts");
            }
        }
        return new FilterMatrix.Entry(pair[0], pair[1], response);
    }

    /** An object whose keys are the user's own names. */
    private <T> Map<String, T> map(JsonIn.Read<T> value) throws IOException {
        Map<String, T> map = new LinkedHashMap<>();
        if (in.expect(JsonToken.START_OBJECT, "an object in { }")) {
            while (in.parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = in.parser.currentName();
                in.parser.nextToken();
                if (map.containsKey(name)) {
                    in.refuse("duplicate name " + Words.quote(name));
                } else {
                    map.put(name, value.read());
                }
            }
        }
        return map;
    }
}
