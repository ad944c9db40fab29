package dev.plumbline.editor.command;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.tool.Subject;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Extents;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.sketch.Grid;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.Alignment;
import dev.plumbline.scene.edit.Carried;
import dev.plumbline.scene.edit.Moves;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.edit.Settling;
import dev.plumbline.scene.parent.Family;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Moves the selection without a drag: nudge, align, drop and settle. */
record ArrangeCommands(Editor editor) {
    private static final String MENU = "Arrange";

    void addTo(Commands commands) {
        commands.add(
                Command.of(MENU, "Drop to the floor", this::drop).on("End").when(editor::hasMovable),
                Command.of(MENU, "Settle", this::settle).on("Shift+End").when(editor::hasMovable));
        commands.add(
                nudge("left", "Left", camera -> camera.right().times(-1)),
                nudge("right", "Right", Camera::right),
                nudge("away", "Up", ArrangeCommands::away),
                nudge("nearer", "Down", camera -> away(camera).times(-1)),
                nudge("up", "Page Up", Grid::normal),
                nudge("down", "Page Down", camera -> Grid.normal(camera).times(-1)));
        IntStream.range(0, 3)
                .forEach(axis -> commands.add(Arrays.stream(Alignment.values())
                        .map(side -> Command.of(
                                        MENU + "/Align",
                                        "Align " + Words.axis(axis) + " " + Words.of(side),
                                        () -> align(side, axis))
                                .when(() -> editor.movable().size() > 1))));
    }

    /** Square to the nudge to the right, so that a diagonal view never gives both the same axis. */
    private static Vec3 away(Camera camera) {
        return Grid.normal(camera).cross(camera.right().nearestAxis());
    }

    private Command nudge(String way, String key, Function<Camera, Vec3> direction) {
        return Command.of(MENU + "/Nudge", "Nudge " + way, () -> {
                    Subject subject = Objects.requireNonNull(Subject.of(editor));
                    Vec3 by = direction
                            .apply(editor.viewport().camera().get())
                            .nearestAxis()
                            .times(editor.toolSettings().snapping().step().get());
                    editor.edit("Nudge " + subject.name(), subject.move().apply(editor.scene(), Pose.at(by)));
                })
                .on(key)
                .when(() -> !editor.movableWithAdded().isEmpty());
    }

    private void align(Alignment side, int axis) {
        editor.playback().rewind();
        Map<String, Bounds> boxes = new LinkedHashMap<>();
        SceneItems.items(editor.scene(), editor.movable())
                .forEach(item ->
                        boxes.put(item.id(), Extents.of(editor.viewport().picture(), item)));
        editor.edit("Align " + Words.things(boxes.keySet()), side.apply(editor.scene(), boxes, axis));
    }

    /** The lowest goes first, so that the others may land on it. */
    private void drop() {
        editor.playback().rewind();
        List<String> things = editor.movable().stream()
                .filter(id -> !solidsOf(id).isEmpty())
                .sorted(Comparator.comparingDouble(this::bottomOf))
                .toList();
        Set<String> waiting = Carried.ids(editor.scene(), things);
        Family family = new Family(editor.scene());
        List<String> landed = new ArrayList<>();
        for (String id : things) {
            if (!waiting.contains(id)) {
                continue;
            }
            Optional<Double> fall = solidsOf(id).stream()
                    .flatMap(solid ->
                            Stream.ofNullable(editor.viewport().picker().drop(solid, waiting)))
                    .min(Comparator.naturalOrder());
            waiting.removeAll(Carried.withParts(editor.scene(), List.of(id)));
            family.descendants(List.of(id)).forEach(child -> waiting.remove(child.id()));
            if (fall.isPresent()) {
                // A sweep is true to a millimetre.
                double bottom = bottomOf(id);
                double rest = Rounding.toDecimals(bottom - fall.get(), 3);
                landed.add(id);
                editor.preview(Moves.moved(editor.scene(), List.of(id), Pose.at(Vec3.Y.times(rest - bottom))));
            }
        }
        if (landed.isEmpty()) {
            throw new Refusal("There is nothing to land on under " + Words.things(editor.movable()) + ".");
        }
        editor.edit("Drop " + Words.things(landed), editor.scene());
    }

    /** What a thing lands on: itself, or an instance's solid parts if it has any. */
    private List<Placed> solidsOf(String id) {
        List<Placed> shown = Carried.withParts(editor.scene(), List.of(id)).stream()
                .flatMap(part -> Stream.ofNullable(editor.viewport().picture().get(part)))
                .toList();
        List<Placed> solid = shown.stream()
                .filter(part -> part.item() instanceof Body body && SceneItems.isSolid(body))
                .toList();
        return solid.isEmpty() ? shown : solid;
    }

    private double bottomOf(String id) {
        return solidsOf(id).stream()
                .mapToDouble(solid -> solid.bounds().min().y())
                .min()
                .orElse(0);
    }

    private void settle() {
        editor.playback().rewind();
        Scene before = editor.scene();
        List<String> ids = editor.movable();
        String name = "Settle " + Words.things(ids);
        editor.editLater(name, progress -> Settling.of(before, ids, progress::reached), settled -> {
            editor.edit(name, settled.scene());
            if (!settled.lost().isEmpty()) {
                editor.notices()
                        .complain("Nothing to land on, so left in place: " + Words.some(settled.lost(), 4) + ".");
            }
        });
    }
}
