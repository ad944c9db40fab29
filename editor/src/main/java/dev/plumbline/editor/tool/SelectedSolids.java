package dev.plumbline.editor.tool;

import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.brush.Polyhedron;
import dev.plumbline.scene.edit.SceneItems;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The convex parts of the selected bodies, which are worked out again only when the scene or the selection changes. */
final class SelectedSolids {
    private final Editor editor;
    private final BiFunction<Scene, Body, List<Polyhedron>> parts;
    private @Nullable Scene scene;
    private Map<Body, List<Polyhedron>> solids = Map.of();

    SelectedSolids(Editor editor, BiFunction<Scene, Body, List<Polyhedron>> parts) {
        this.editor = editor;
        this.parts = parts;
    }

    /** The selected brushes that are shown where they start, since that is the place that an edit works on. */
    static List<Body> bodies(Editor editor) {
        return SceneItems.bodies(editor.scene(), editor.movable()).stream()
                .filter(body -> {
                    Placed placed = editor.viewport().picture().asAuthored(body.id());
                    return placed != null
                            && body.art() == null
                            && placed.pose().position().distanceTo(body.startPosition()) < Polyhedron.SLIVER
                            && IntStream.range(0, 2)
                                    .allMatch(i -> placed.pose()
                                                    .axis(i)
                                                    .distanceTo(body.startPose().axis(i))
                                            < Polyhedron.SLIVER);
                })
                .toList();
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two scenes costs more than the work that it would save.
    Map<Body, List<Polyhedron>> byBody() {
        List<Body> bodies = bodies(editor);
        if (scene != editor.scene() || !bodies.equals(List.copyOf(solids.keySet()))) {
            scene = editor.scene();
            solids = new LinkedHashMap<>();
            bodies.forEach(body -> solids.put(body, parts.apply(editor.scene(), body)));
        }
        return solids;
    }

    List<Polyhedron> all() {
        return byBody().values().stream().flatMap(List::stream).toList();
    }

    void clear() {
        scene = null;
        solids = Map.of();
    }
}
