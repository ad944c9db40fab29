package dev.plumbline.editor.tool;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.SceneQuery;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/** Carries the camera along with the selection while the run is played or scrubbed. An edit does not move it. */
public final class Follower {
    private final Editor editor;
    private final BooleanProperty on = new SimpleBooleanProperty();
    private @Nullable Vec3 last;
    private int lastTick;

    /** @param paused whether something else has the camera just now */
    public Follower(Editor editor, BooleanSupplier paused) {
        this.editor = editor;
        on.addListener((property, before, now) -> {
            last = place();
            if (last != null) {
                editor.camera()
                        .set(editor.camera()
                                .get()
                                .lookingAt(last, editor.camera().get().distance()));
            }
            editor.repaint();
        });
        editor.selection().addListener((property, before, now) -> last = place());
        editor.playback().frame().addListener((property, before, now) -> follow(paused.getAsBoolean()));
    }

    public BooleanProperty on() {
        return on;
    }

    private void follow(boolean paused) {
        Vec3 now = place();
        if (last != null && now != null && !paused && editor.playback().tick() != lastTick) {
            editor.camera().set(editor.camera().get().moved(now.minus(last)));
        }
        last = now;
        lastTick = editor.playback().tick();
    }

    /** The middle of what is selected, or where that last was if it is out of the world at this tick. */
    private @Nullable Vec3 place() {
        if (!on.get() || !editor.hasSelection()) {
            return null;
        }
        Picture picture = editor.picture();
        List<Vec3> places =
                editor.selected().stream().flatMap(id -> placeOf(picture, id)).toList();
        return places.isEmpty() ? last : Bounds.around(places).centre();
    }

    private static Stream<Vec3> placeOf(Picture picture, String id) {
        Item item = picture.moment().scene().find(id);
        return item instanceof SceneQuery || item instanceof Joint
                ? Stream.of(picture.moment().poseOf(item).position())
                : Stream.ofNullable(picture.get(id)).map(placed -> placed.pose().position());
    }
}
