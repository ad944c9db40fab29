package dev.plumbline.scene.json;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.action.ActionKind;
import dev.plumbline.scene.action.ActionKinds;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.SceneFields;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;

/** Writes a scene with one item on each line, so that a change to one thing is a change to one line. */
public final class SceneWriter {
    private interface Line<T> {
        void write(T value) throws IOException;
    }

    private final Appendable out;

    private SceneWriter(Appendable out) {
        this.out = out;
    }

    public static void write(Scene scene, Appendable out) throws IOException {
        new SceneWriter(out).scene(scene);
    }

    public static String toJson(Scene scene) {
        return toText(writer -> writer.scene(scene));
    }

    public static String toJson(ShapeDef shape) {
        return toText(writer -> ShapeJson.write(shape, writer.out));
    }

    private static String toText(Line<SceneWriter> content) {
        StringBuilder text = new StringBuilder();
        try {
            content.write(new SceneWriter(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private void scene(Scene scene) throws IOException {
        out.append('{');
        String schema = scene.schema();
        if (schema != null) {
            out.append("\n  \"$schema\": ").append(JsonText.quote(schema)).append(',');
        }
        out.append("\n  \"format\": ").append(JsonText.quote(DocumentReader.FORMAT));
        key("version").append(Integer.toString(DocumentReader.VERSION));
        if (!scene.name().isEmpty()) {
            key("name").append(JsonText.quote(scene.name()));
        }
        if (!scene.settings().equals(Settings.defaults())) {
            FieldWriter.object(key("settings"), SceneFields.SETTINGS, scene.settings());
        }
        layers(scene);
        section("shapes", "{}", scene.shapes().entrySet(), entry -> {
            out.append(JsonText.quote(entry.getKey())).append(": ");
            ShapeJson.write(entry.getValue(), out);
        });
        Streaming streaming = scene.streaming();
        if (streaming != null) {
            FieldWriter.object(key("streaming"), SceneFields.STREAMING, streaming);
        }
        for (ItemKind<?> kind : ItemKind.ALL) {
            section(kind.key(), "[]", kind.items(scene), item -> FieldWriter.item(out, item));
        }
        section("actions", "[]", scene.actions(), this::action);
        section("checks", "[]", scene.checks(), this::check);
        section(
                "accepted",
                "[]",
                scene.accepted(),
                accepted -> FieldWriter.object(out, SceneFields.ACCEPTED, accepted));
        section("imports", "[]", scene.imports(), imported -> ImportedFileJson.write(imported, out));
        out.append("\n}\n");
    }

    private void check(Check check) throws IOException {
        JsonOut json = new JsonOut(out)
                .put("name", check.name())
                .put(Words.of(check.kind()), check.condition())
                .put("ticks", check.ticks());
        if (!check.actions().isEmpty()) {
            json.key("actions");
            String separator = "[\n      ";
            for (Action action : check.actions()) {
                out.append(separator);
                action(action);
                separator = ",\n      ";
            }
            out.append("\n    ]");
        }
        json.end();
    }

    private void layers(Scene scene) throws IOException {
        if (scene.layers().size() > 1) {
            key("layers").append(JsonOut.text(scene.layerNames()));
        }
        if (scene.layers().stream().anyMatch(layer -> layer.color() != null)) {
            JsonOut colors = new JsonOut(key("layerColors"));
            for (Layer layer : scene.layers()) {
                colors.put(layer.name(), layer.color());
            }
            colors.end();
        }
        section(
                "matrix",
                "[]",
                scene.matrix().entries(),
                entry -> out.append(JsonOut.text(List.of(entry.a(), entry.b(), entry.response()))));
    }

    private Appendable key(String key) throws IOException {
        return out.append(",\n  \"").append(key).append("\": ");
    }

    private <T> void section(String key, String brackets, Collection<T> values, Line<T> line) throws IOException {
        if (values.isEmpty()) {
            return;
        }
        key(key).append(brackets.charAt(0));
        String separator = "\n    ";
        for (T value : values) {
            out.append(separator);
            line.write(value);
            separator = ",\n    ";
        }
        out.append("\n  ").append(brackets.charAt(1));
    }

    private void action(Action action) throws IOException {
        JsonOut json = new JsonOut(out).put("tick", action.tick()).put("until", action.until(), action.tick());
        effect(json, ActionKinds.of(action.effect()), action.effect());
        json.end();
    }

    private static <E extends Action.Effect> void effect(JsonOut json, ActionKind<E> kind, Action.Effect effect)
            throws IOException {
        FieldWriter.fields(
                json.put("do", kind.word()), kind.table(), kind.table().type().cast(effect));
    }
}
