package dev.plumbline.editor.command;

import dev.plumbline.editor.model.Editor;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.Brushes;
import dev.plumbline.scene.edit.Carving;
import dev.plumbline.scene.edit.Clipping;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.function.BiPredicate;

/** Commands that carve, hollow and merge convex bodies. */
record BrushCommands(Editor editor) {
    private static final String MENU = "Arrange";

    void addTo(Commands commands) {
        commands.add(
                Command.of(MENU, "Carve with the selection", () -> carve(bodies(), scenery()))
                        .on("Shortcut+K")
                        .when(() -> allAre(Brushes::isBrush)),
                Command.of(MENU, "Carve with the last selected", this::carveOthers)
                        .on("Shortcut+Alt+K")
                        .when(() -> editor.selected().size() > 1 && allAre(Brushes::isBrush)),
                Command.of(MENU, "Hollow out", this::hollow)
                        .on("Shortcut+Shift+K")
                        .when(() -> allAre(Brushes::isConvex)),
                Command.of(MENU, "Merge into one convex body", this::merge)
                        .on("Shortcut+M")
                        .when(() -> allAre(Brushes::isBrush)));
    }

    private List<Body> bodies() {
        return SceneItems.bodies(editor.scene(), editor.movable());
    }

    private boolean allAre(BiPredicate<Scene, Body> kind) {
        List<Body> bodies = bodies();
        return !bodies.isEmpty() && bodies.stream().allMatch(body -> kind.test(editor.scene(), body));
    }

    private static String names(List<Body> bodies) {
        return Words.things(bodies.stream().map(Body::id).toList());
    }

    private List<Body> scenery() {
        return editor.scene().bodies().stream()
                .filter(body -> Carving.isScenery(body)
                        && !editor.isLocked(body)
                        && editor.viewport().picture().get(body.id()) != null)
                .toList();
    }

    private void carveOthers() {
        List<String> ids = List.copyOf(editor.selected());
        carve(SceneItems.bodies(editor.scene(), ids.subList(ids.size() - 1, ids.size())), bodies());
    }

    private void carve(List<Body> cutters, List<Body> among) {
        Carving.Carved carved = Carving.carved(editor.scene(), cutters, among);
        String name = "Carve with " + names(cutters);
        if (editor.edit(name, carved.rest(), carved.cut())
                && !carved.spared().isEmpty()
                && carved.rest().consequences().isEmpty()) {
            editor.notices().say(name + ". " + Carving.whySpared(carved.spared()));
        }
    }

    private void hollow() {
        double thickness = editor.toolSettings().snapping().step().get();
        editor.edit("Hollow out " + names(bodies()), Carving.hollowed(editor.scene(), bodies(), thickness));
    }

    private void merge() {
        Clipping.Outcome merged = Clipping.merged(editor.scene(), bodies());
        editor.edit("Merge " + names(bodies()), merged.rest(), merged.ids());
    }
}
