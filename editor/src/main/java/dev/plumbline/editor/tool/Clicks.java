package dev.plumbline.editor.tool;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.ToolSettings;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.content.Cast;
import dev.plumbline.editor.viewport.content.Look;
import dev.plumbline.editor.viewport.content.Moment;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.edit.SceneItems;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a click in the viewport selects. */
public final class Clicks {
    private static final double LINE_REACH = 5;

    private final Editor editor;
    private @Nullable Pixel lastClick;

    Clicks(Editor editor) {
        this.editor = editor;
    }

    /** Everything that is shown and not locked. An instance stands for its parts. */
    public static Stream<Item> selectable(Editor editor) {
        Scene scene = editor.scene();
        return Stream.<Item>concat(
                        SceneItems.all(scene)
                                .filter(item -> !(item instanceof Instance) && scene.instanceOf(item.id()) == null),
                        scene.instances().stream())
                .filter(item -> isSelectable(editor, item));
    }

    private static boolean isSelectable(Editor editor, Item item) {
        if (item instanceof Instance) {
            return editor.scene().partsOf(item.id()).stream().anyMatch(part -> isSelectable(editor, part));
        }
        boolean shown = (item instanceof Joint || item instanceof SceneQuery)
                ? editor.view().isVisible(item.id(), null, null)
                : editor.viewport().picture().get(item.id()) != null;
        return shown && !editor.isLocked(item);
    }

    /** The ids of all that can be selected at a place, with the likeliest first and the rest from front to back. An instance comes before its parts. */
    public static List<String> under(Editor editor, Pointer pointer) {
        Scene scene = editor.scene();
        Picture picture = editor.viewport().picture();
        List<Placed> solids = editor.viewport().picker().all(pointer.ray()).stream()
                .flatMap(spot -> Stream.ofNullable(picture.get(Objects.requireNonNull(spot.id()))))
                .filter(placed -> !editor.isLocked(placed.item()))
                .toList();
        // A crate seen through a sensor or a pane is more likely meant than what it is seen through.
        Stream<Placed> prop = solids.stream()
                .filter(placed -> !placed.look().seeThrough())
                .limit(1)
                .filter(placed -> placed.look().finish() == Look.Finish.PLAIN);
        Stream<Item> lines = Stream.<Item>concat(
                        editor.viewport().picture().moment().joints().stream(), scene.queries().stream())
                .filter(item -> isSelectable(editor, item) && isNear(editor, item, pointer.at()));
        return Stream.concat(
                        lines.map(Item::id),
                        Stream.concat(prop, solids.stream()).flatMap(placed -> withCarrier(editor, placed)))
                .flatMap(id ->
                        Stream.concat(Stream.ofNullable(scene.instanceOf(id)).map(Item::id), Stream.of(id)))
                .distinct()
                .toList();
    }

    /** Art that rides on a body offers that body first, since moving the art alone would part the two. */
    private static Stream<String> withCarrier(Editor editor, Placed placed) {
        Placed carrier = editor.viewport().picture().heldBy(placed);
        return editor.isLocked(carrier.item()) ? Stream.of(placed.id()) : Stream.of(carrier.id(), placed.id());
    }

    private static boolean isNear(Editor editor, Item item, Pixel pixel) {
        Moment moment = editor.viewport().picture().moment();
        Camera camera = editor.viewport().camera().get();
        Vec3 start = moment.poseOf(item).position();
        Pixel from = camera.project(start);
        Pixel to = item instanceof SceneQuery query
                ? camera.project(Cast.of(moment, query).stop())
                : from;
        return from != null && pixel.distanceToSegment(from, to == null ? from : to) <= LINE_REACH;
    }

    /** Whether the id is an instance's, and that or one of its parts is what is selected. */
    private boolean isWithin(@Nullable Item selected, String id) {
        Item instance = selected == null || selected instanceof Instance
                ? selected
                : editor.scene().instanceOf(selected.id());
        return instance != null && instance.id().equals(id);
    }

    /** Selects what is there. A click on the selected instance selects its part, and another in the same place the next thing behind. */
    void click(Pointer pointer) {
        List<String> ids = under(editor, pointer);
        boolean again = lastClick != null && lastClick.distanceTo(pointer.at()) < Tools.CLICK_SLACK;
        lastClick = pointer.at();
        PickedPart part = PickedPart.of(editor);
        List<Integer> parts = part == null ? List.of() : part.along(pointer.ray());
        if (part != null && !parts.isEmpty()) {
            editor.toolSettings()
                    .pickedPart()
                    .set(parts.get(again ? (parts.indexOf(part.index()) + 1) % parts.size() : 0));
            return;
        }
        Item selected = editor.single();
        // A body that the run has added is selected without being an item of the scene.
        String selectedId =
                editor.selected().size() == 1 ? editor.selected().iterator().next() : null;
        editor.toolSettings().pickedKey().set(ToolSettings.NO_KEY);
        if (pointer.adding()) {
            ids.stream().findFirst().map(editor.selection().get()::toggled).ifPresent(editor.selection()::set);
        } else if (ids.isEmpty()) {
            editor.selection().set(Selection.NONE);
        } else {
            int next = again && selectedId != null
                    ? (ids.indexOf(selectedId) + 1) % ids.size()
                    : isWithin(selected, ids.get(0)) ? 1 : 0;
            editor.select(ids.get(next));
        }
    }
}
