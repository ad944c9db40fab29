package dev.plumbline.editor.command;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.tool.PivotGesture;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Extents;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.Brushes;
import dev.plumbline.scene.edit.Carving;
import dev.plumbline.scene.edit.Clipping;
import dev.plumbline.scene.edit.Mirroring;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import org.jspecify.annotations.Nullable;

/** Commands that carve, hollow and merge convex bodies, and that mirror and repeat things about the pivot. */
record BrushCommands(Editor editor, Tools tools) {
    private static final String MENU = "Arrange";

    void addTo(Commands commands) {
        ObjectProperty<@Nullable Vec3> pivot = editor.toolSettings().pivot();
        commands.add(
                mirror("left to right", Camera::right).on("Shortcut+F"),
                mirror("top to bottom", Camera::up).on("Shortcut+Alt+F"),
                mirror("along X", camera -> Vec3.X),
                mirror("along Y", camera -> Vec3.Y),
                mirror("along Z", camera -> Vec3.Z),
                Command.of(MENU + "/Repeat", "Repeat along a line", () -> tools.repeat(false))
                        .on("Shortcut+Shift+R")
                        .when(editor::hasMovable),
                Command.of(MENU + "/Repeat", "Repeat around a circle", () -> tools.repeat(true))
                        .on("Shortcut+Alt+R")
                        .when(editor::hasMovable),
                Command.of(
                                MENU + "/Pivot",
                                "Put the pivot at the pointer",
                                () -> pivot.set(PivotGesture.placeAt(editor, tools.aim())))
                        .on("Shift+P"),
                Command.of(MENU + "/Pivot", "Clear the pivot", () -> pivot.set(null))
                        .on("Shift+Alt+P")
                        .when(() -> pivot.get() != null));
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

    private Command mirror(String way, Function<Camera, Vec3> direction) {
        return Command.of(MENU + "/Mirror", "Mirror " + way, () -> {
                    editor.playback().rewind();
                    List<String> ids = editor.movable();
                    Bounds box =
                            Objects.requireNonNull(Extents.of(editor.viewport().picture(), ids, Pose.IDENTITY));
                    Vec3 through = Objects.requireNonNullElse(
                            editor.toolSettings().pivot().get(), box.centre());
                    int axis = direction.apply(editor.viewport().camera().get()).longestAxis();
                    editor.edit("Mirror " + Words.things(ids), Mirroring.mirrored(editor.scene(), ids, axis, through));
                })
                .when(editor::hasMovable);
    }

    private List<Body> bodies() {
        return SceneItems.bodies(editor.scene(), editor.movable());
    }

    private boolean allAre(BiPredicate<Scene, Body> kind) {
        List<Body> bodies = bodies();
        return !bodies.isEmpty() && bodies.stream().allMatch(body -> kind.test(editor.scene(), body));
    }

    private List<Body> scenery() {
        return editor.scene().bodies().stream()
                .filter(body -> SceneItems.isScenery(body)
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
        String name = "Carve with " + Words.items(cutters);
        if (editor.edit(name, carved.rest(), carved.cut())
                && !carved.spared().isEmpty()
                && carved.rest().consequences().isEmpty()) {
            editor.notices().say(name + ". " + Carving.whySpared(carved.spared()));
        }
    }

    private void hollow() {
        double thickness = editor.toolSettings().snapping().step().get();
        editor.edit("Hollow out " + Words.items(bodies()), Carving.hollowed(editor.scene(), bodies(), thickness));
    }

    private void merge() {
        Clipping.Outcome merged = Clipping.merged(editor.scene(), bodies());
        editor.edit("Merge " + Words.items(bodies()), merged.rest(), merged.ids());
    }
}
