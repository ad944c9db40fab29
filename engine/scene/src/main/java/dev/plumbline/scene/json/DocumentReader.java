package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.plumbline.core.Response;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.check.Place;
import dev.plumbline.scene.check.SceneRules;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.SceneFields;
import dev.plumbline.scene.parent.Parents;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reads the outermost object of a scene file. */
final class DocumentReader {
    static final String FORMAT = "plumbline-scene";
    static final int VERSION = 1;

    private static final List<String> KEYS = Keys.of(
            "format version name settings layers layerColors matrix shapes groups streaming bodies "
                    + "joints characters queries markers prefabs instances actions behaviours checks accepted imports $schema");

    private final JsonIn in;
    private final PrefabReader prefabs;
    private Scene scene = Scene.empty();
    /** They join the scene last, so that the lists read after them are taken as its own. */
    private Items<Instance> instances = Items.empty();

    private List<Layer> layers = List.of();
    private List<FilterMatrix.Entry> matrix = List.of();
    private Map<String, String> colors = Map.of();

    DocumentReader(JsonIn in) {
        this.in = in;
        this.prefabs = new PrefabReader(in);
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
        scene = Parents.fromFile(prefabs.withOverrides(scene.withInstances(instances)))
                .withLayers(layers)
                .withMatrix(FilterMatrix.of(matrix));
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

    /** A trace's checks may name what comes only in later lines, and its actions and behaviours are never run. */
    void checkForTrace() {
        new SceneRules(scene.withChecks(List.of()).withActions(List.of()).withBehaviours(Items.empty()), in.report)
                .checkAll(layers, matrix);
        new SceneRules(scene, in.report).checkFormOfChecks();
    }

    private void field(Keys keys) throws IOException {
        switch (keys.name()) {
            case "$schema" -> scene = scene.withSchema(in.optional(in::text));
            case "format" -> format(in, FORMAT);
            case "version" -> version(in, VERSION);
            case "name" -> scene = scene.withName(in.text());
            case "settings" -> scene = scene.withSettings(FieldReader.read(in, SceneFields.SETTINGS));
            case "layers" -> layers = in.list(() -> Layer.of(in.name()));
            case "layerColors" -> colors = in.map(in::text);
            case "matrix" -> matrix = in.list(() -> matrixEntry(in));
            case "shapes" -> scene = scene.withShapes(in.map(() -> ShapeJson.read(in)));
            case "prefabs" -> scene = scene.withPrefabs(in.map(prefabs::prefab));
            case "instances" -> instances = prefabs.instances();
            case "streaming" ->
                scene = scene.withStreaming(in.optional(() -> FieldReader.read(in, SceneFields.STREAMING)));
            case "actions" -> scene = scene.withActions(in.list(() -> ActionReader.read(in)));
            case "checks" -> scene = scene.withChecks(in.list(() -> CheckReader.read(in)));
            case "accepted" -> scene = scene.withAccepted(in.list(() -> FieldReader.read(in, SceneFields.ACCEPTED)));
            case "imports" ->
                scene = scene.withImports(in.list(() -> ImportedFileJson.read(in, () -> in.map(in::text))));
            default -> scene = ItemReader.list(in, Objects.requireNonNull(ItemKind.withKey(keys.name())), scene);
        }
    }

    static void format(JsonIn in, String format) throws IOException {
        if (in.expect(JsonToken.VALUE_STRING, Words.quote(format)) && !in.text().equalsIgnoreCase(format)) {
            in.refuse("must be " + Words.quote(format) + ", but is " + Words.quote(in.text()));
        }
    }

    static void version(JsonIn in, int newest) throws IOException {
        double version = in.parser.currentToken().isNumeric() ? in.number() : Double.NaN;
        if (version > newest) {
            in.refuse("version " + JsonText.number(version) + " is newer than this Plumbline reads (version " + newest
                    + "); update Plumbline");
        } else if (version != newest) {
            in.mismatch("the number " + newest);
        }
    }

    static FilterMatrix.Entry matrixEntry(JsonIn in) throws IOException {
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
}
