package dev.plumbline.scene.json;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.action.ActionKind;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.field.SceneFields;
import dev.plumbline.scene.parent.Parents;
import dev.plumbline.scene.text.JsonLayout;
import dev.plumbline.scene.text.JsonOut;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** Writes a scene with one item on each line, so that a change to one thing is a change to one line. */
public final class SceneWriter {

    private final JsonOut json;

    private SceneWriter(JsonOut json) {
        this.json = json;
    }

    /** The paths of models start from the folder, which is absolute. */
    public static void write(Scene scene, Writer out, Path folder) throws IOException {
        JsonOut.write(out, json -> new SceneWriter(json.inFolder(folder)).scene(scene));
        out.write('\n');
    }

    public static String toJson(Scene scene) {
        return JsonOut.text(json -> new SceneWriter(json).scene(scene)) + "\n";
    }

    public static String toJson(ShapeDef shape) {
        return JsonOut.text(json -> ShapeJson.write(shape, json));
    }

    private void scene(Scene scene) {
        json.beginObject(JsonLayout.indented(1))
                .put("$schema", scene.schema())
                .put("format", DocumentReader.FORMAT)
                .put("version", DocumentReader.VERSION)
                .put("name", scene.name(), "");
        if (!scene.settings().equals(Settings.defaults())) {
            FieldWriter.object(json.key("settings"), SceneFields.SETTINGS, scene.settings());
        }
        layers(scene);
        if (!scene.shapes().isEmpty()) {
            json.key("shapes").beginObject(JsonLayout.indented(2));
            scene.shapes().forEach((name, shape) -> ShapeJson.write(shape, json.key(name)));
            json.end();
        }
        if (!scene.prefabs().isEmpty()) {
            json.key("prefabs").beginObject(JsonLayout.indented(2));
            scene.prefabs().forEach(this::prefab);
            json.end();
        }
        Streaming streaming = scene.streaming();
        if (streaming != null) {
            FieldWriter.object(json.key("streaming"), SceneFields.STREAMING, streaming);
        }
        Scene written = Parents.toFile(scene);
        for (ItemKind<?> kind : ItemKind.ALL) {
            lines(kind.key(), 2, kind.own(written), item -> FieldWriter.item(json, item));
        }
        lines("actions", 2, scene.actions(), this::action);
        lines("checks", 2, scene.checks(), this::check);
        lines("accepted", 2, scene.accepted(), accepted -> FieldWriter.object(json, SceneFields.ACCEPTED, accepted));
        lines("imports", 2, scene.imports(), imported -> ImportedFileJson.write(imported, json));
        json.end();
    }

    private void prefab(String name, Prefab prefab) {
        json.key(name).beginObject(prefab.equals(Prefab.EMPTY) ? JsonLayout.INLINE : JsonLayout.indented(3));
        for (PartKind<?> kind : PartKind.ALL) {
            lines(kind.key(), 4, kind.items(prefab), item -> FieldWriter.item(json, item));
        }
        json.end();
    }

    private void check(Check check) {
        json.beginObject()
                .put("name", check.name())
                .put(Words.of(check.kind()), check.condition())
                .put("ticks", check.ticks());
        lines("actions", 3, check.actions(), this::action);
        json.end();
    }

    private void layers(Scene scene) {
        if (scene.layers().size() > 1) {
            json.put("layers", scene.layerNames());
        }
        if (scene.layers().stream().anyMatch(layer -> layer.color() != null)) {
            json.key("layerColors").beginObject();
            scene.layers().forEach(layer -> json.put(layer.name(), layer.color()));
            json.end();
        }
        lines(
                "matrix",
                2,
                scene.matrix().entries(),
                entry -> json.value(List.of(entry.a(), entry.b(), entry.response())));
    }

    /** Writes a list with one value on each line, at this level of indent, unless it is empty. */
    private <T> void lines(String key, int level, Collection<T> values, Consumer<T> line) {
        if (!values.isEmpty()) {
            json.key(key).beginList(JsonLayout.indented(level));
            values.forEach(line);
            json.end();
        }
    }

    private void action(Action action) {
        json.beginObject()
                .put("tick", action.tick())
                .put("until", action.until(), action.tick())
                .put("atLoad", action.atLoad(), false);
        ActionKind<?> kind = ActionKinds.of(action.effect());
        FieldWriter.fields(json.put("do", kind.word()), kind.table(), action.effect());
        json.end();
    }
}
