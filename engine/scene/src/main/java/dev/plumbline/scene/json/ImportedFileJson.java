package dev.plumbline.scene.json;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.ImportedPrefab;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.text.JsonLayout;
import dev.plumbline.scene.text.JsonOut;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Reads and writes an entry of {@code imports}. */
final class ImportedFileJson {
    private static final List<String> KEYS = Keys.of("file format options parts prefabs");
    private static final List<String> PART_KEYS =
            Keys.of("name id position rotation group body joint character query marker instance");
    private static final List<String> PREFAB_KEYS = Keys.of("name as parts");

    private ImportedFileJson() {}

    static ImportedFile read(JsonIn in, JsonIn.Read<Map<String, String>> texts) throws IOException {
        String file = "";
        String format = "";
        Map<String, String> options = Map.of();
        List<ImportedFile.Part> parts = List.of();
        List<ImportedPrefab> prefabs = List.of();
        Keys keys = new Keys(in, KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "file" -> file = in.text();
                case "format" -> format = in.text();
                case "options" -> options = texts.read();
                case "prefabs" -> prefabs = in.list(() -> prefab(in));
                default -> parts = in.list(() -> part(in));
            }
        }
        keys.require("file", "format");
        return new ImportedFile(file, format, options, parts, prefabs);
    }

    private static ImportedPrefab prefab(JsonIn in) throws IOException {
        String name = "";
        String as = null;
        List<ImportedFile.Part> parts = List.of();
        Keys keys = new Keys(in, PREFAB_KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "name" -> name = in.text();
                case "as" -> as = in.text();
                default -> parts = in.list(() -> part(in));
            }
        }
        keys.require("name");
        return new ImportedPrefab(name, as == null ? name : as, parts);
    }

    private static ImportedFile.Part part(JsonIn in) throws IOException {
        String name = "";
        String id = null;
        Vec3 position = Vec3.ZERO;
        Rotation rotation = Rotation.NONE;
        Item baseline = null;
        Keys keys = new Keys(in, PART_KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "name" -> name = in.text();
                case "id" -> id = in.text();
                case "position" -> position = in.vector();
                case "rotation" -> rotation = in.rotation();
                default ->
                    baseline = FieldReader.read(in, kindNamed(keys.name()).table());
            }
        }
        keys.require("name");
        return new ImportedFile.Part(name, id == null ? name : id, position, rotation, baseline);
    }

    private static ItemKind<?> kindNamed(String noun) {
        return ItemKind.ALL.stream()
                .filter(kind -> kind.noun().equals(noun))
                .findFirst()
                .orElseThrow();
    }

    static void write(ImportedFile imported, JsonOut json) {
        json.beginObject().put("file", imported.file()).put("format", imported.format());
        if (!imported.options().isEmpty()) {
            json.key("options").beginObject();
            imported.options().forEach(json::put);
            json.end();
        }
        if (!imported.parts().isEmpty() || imported.prefabs().isEmpty()) {
            parts(imported.parts(), 3, json);
        }
        if (!imported.prefabs().isEmpty()) {
            json.key("prefabs").beginList(JsonLayout.indented(3));
            for (ImportedPrefab prefab : imported.prefabs()) {
                parts(
                        prefab.parts(),
                        4,
                        json.beginObject().put("name", prefab.name()).put("as", prefab.nameInScene(), prefab.name()));
                json.end();
            }
            json.end();
        }
        json.end();
    }

    private static void parts(List<ImportedFile.Part> parts, int level, JsonOut json) {
        boolean lengthy = parts.stream().anyMatch(part -> part.baseline() != null);
        json.key("parts").beginList(lengthy ? JsonLayout.indented(level) : JsonLayout.INLINE);
        for (ImportedFile.Part part : parts) {
            json.beginObject()
                    .put("name", part.name())
                    .put("id", part.id(), part.name())
                    .put("position", part.position(), Vec3.ZERO)
                    .put("rotation", part.rotation(), Rotation.NONE);
            Item baseline = part.baseline();
            if (baseline != null) {
                FieldWriter.item(json.key(ItemKind.of(baseline).noun()), baseline);
            }
            json.end();
        }
        json.end();
    }
}
