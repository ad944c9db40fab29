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

    /** Everything that is shown and not locked. */
    public static Stream<Item> selectable(Editor editor) {
        return SceneItems.all(editor.scene()).filter(item -> isSelectable(editor, item));
    }

    private static boolean isSelectable(Editor editor, Item item) {
        boolean shown = (item instanceof Joint || item instanceof SceneQuery)
                ? editor.view().isVisible(item.id(), null, null)
                : editor.viewport().picture().get(item.id()) != null;
        return shown && !editor.isLocked(item);
    }

    /** The ids of all that can be selected at a place, with the likeliest first and the rest from front to back. */
    public static List<String> under(Editor editor, Pointer pointer) {
        Scene scene = editor.scene();
        Picture picture = editor.viewport().picture();
        List<Placed> solids = editor.viewport().picker().all(pointer.ray()).stream()
                .flatMap(spot -> Stream.ofNullable(picture.get(Objects.requireNonNull(spot.id()))))
                .filter(placed -> scene.find(placed.id()) != null && !editor.isLocked(placed.item()))
                .toList();
        // A crate seen through a sensor or a pane is more likely meant than what it is seen through.
        Stream<Placed> prop = solids.stream()
                .filter(placed -> !placed.look().seeThrough())
                .limit(1)
                .filter(placed -> placed.look().finish() == Look.Finish.PLAIN);
        Stream<Item> lines = Stream.<Item>concat(scene.joints().stream(), scene.queries().stream())
                .filter(item -> isSelectable(editor, item) && isNear(editor, item, pointer.at()));
        return Stream.concat(
                        lines.map(Item::id),
                        Stream.concat(prop, solids.stream()).flatMap(placed -> withCarrier(editor, placed)))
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

    /** Selects what is there. Another click in the same place goes on to the next thing behind. */
    void click(Pointer pointer) {
        List<String> ids = under(editor, pointer);
        boolean again = lastClick != null && lastClick.distanceTo(pointer.at()) < Tools.CLICK_SLACK;
        lastClick = pointer.at();
        Item selected = editor.single();
        editor.toolSettings().pickedKey().set(ToolSettings.NO_KEY);
        if (pointer.adding()) {
            ids.stream().findFirst().map(editor.selection().get()::toggled).ifPresent(editor.selection()::set);
        } else if (ids.isEmpty()) {
            editor.selection().set(Selection.NONE);
        } else {
            int next = again && selected != null ? (ids.indexOf(selected.id()) + 1) % ids.size() : 0;
            editor.select(ids.get(next));
        }
    }
}
