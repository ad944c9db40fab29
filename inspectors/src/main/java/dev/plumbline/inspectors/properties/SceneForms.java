package dev.plumbline.inspectors.properties;

import static dev.plumbline.inspectors.form.Fields.name;
import static dev.plumbline.inspectors.form.Fields.optional;
import static dev.plumbline.inspectors.form.Rows.column;
import static dev.plumbline.inspectors.form.Rows.row;
import static dev.plumbline.inspectors.form.Rows.section;

import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.inspectors.form.ItemList;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.edit.GroupEdits;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.NamedShapes;
import dev.plumbline.scene.field.SceneFields;
import dev.plumbline.scene.reference.References;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The fields of the scene itself. */
final class SceneForms {
    private record NamedShape(String name, ShapeDef shape) {}

    private SceneForms() {}

    static Form<Scene> scene(SceneLists lists) {
        Form<Settings> settings = new TableForm<>(SceneFields.SETTINGS, lists).form();
        return column(
                row("Name", "The scene's title.", Controls.text("Untitled")).of(Scene::name, Scene::withName),
                section("Simulation", settings.of(Scene::settings, Scene::withSettings)),
                streaming(lists),
                section("Named shapes", namedShapes(lists)));
    }

    static Form<Scene> streaming(SceneLists lists) {
        Form<Streaming> streaming = new TableForm<>(SceneFields.STREAMING, lists).form();
        return section(
                "Streaming",
                optional(
                        "Streaming",
                        "Loads the scene's streamed groups around a character or body. Without it, none is streamed.",
                        Scene::streaming,
                        (scene, next) -> next == null ? References.withoutStreaming(scene) : scene.withStreaming(next),
                        GroupEdits::firstStreaming,
                        streaming));
    }

    private static Form<Scene> namedShapes(SceneLists lists) {
        Form<NamedShape> entry = column(
                row("Shape name", "Anything that has a shape can use this one by its name.", Controls.text(""))
                        .of(NamedShape::name, (old, name) -> new NamedShape(name, old.shape())),
                new ShapeForms(lists).any().of(NamedShape::shape, (old, shape) -> new NamedShape(old.name(), shape)));
        return ItemList.of(
                        "shape",
                        named -> named.name() + "   " + ShapeForms.describe(named.shape()),
                        (all, after) -> new NamedShape(
                                Ids.fresh("shape", lists.scene().shapes()::containsKey), new ShapeDef.Box(1, 1, 1)),
                        entry)
                .of(SceneForms::entries, SceneForms::withEntries);
    }

    private static List<NamedShape> entries(Scene scene) {
        return scene.shapes().entrySet().stream()
                .map(entry -> new NamedShape(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** The list differs from the scene's by one entry that was added, removed, renamed or changed. */
    private static Scene withEntries(Scene scene, List<NamedShape> entries) {
        List<NamedShape> old = entries(scene);
        for (int i = 0; i < old.size() && entries.size() <= old.size(); i++) {
            String name = old.get(i).name();
            if (i == entries.size() || !entries.get(i).name().equals(name)) {
                return entries.size() < old.size()
                        ? NamedShapes.delete(scene, name)
                        : NamedShapes.rename(scene, name, entries.get(i).name());
            }
        }
        Map<String, ShapeDef> shapes = new LinkedHashMap<>();
        entries.forEach(entry -> shapes.put(entry.name(), entry.shape()));
        return scene.withShapes(shapes);
    }
}
