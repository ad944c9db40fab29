package dev.plumbline.editor.tool;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.ViewportModel;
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
    private final ViewportModel viewport;
    private final BooleanProperty on = new SimpleBooleanProperty();
    private @Nullable Vec3 last;
    private int lastTick;

    /** @param paused whether something else has the camera just now */
    public Follower(ViewportModel viewport, BooleanSupplier paused) {
        this.viewport = viewport;
        on.addListener((property, before, now) -> {
            last = place();
            Vec3 centre = last;
            if (centre != null) {
                viewport.views().changeAll(camera -> camera.lookingAt(centre, camera.distance()));
            }
            viewport.repaint();
        });
        viewport.workbench().selection().addListener((property, before, now) -> last = place());
        viewport.playback().frame().addListener((property, before, now) -> follow(paused.getAsBoolean()));
    }

    public BooleanProperty on() {
        return on;
    }

    private void follow(boolean paused) {
        Vec3 now = place();
        if (last != null && now != null && !paused && viewport.playback().tick() != lastTick) {
            Vec3 way = now.minus(last);
            viewport.views().changeAll(camera -> camera.moved(way));
        }
        last = now;
        lastTick = viewport.playback().tick();
    }

    /** The middle of what is selected, or where that last was if it is out of the world at this tick. */
    private @Nullable Vec3 place() {
        if (!on.get() || !viewport.workbench().hasSelection()) {
            return null;
        }
        Picture picture = viewport.picture();
        List<Vec3> places = viewport.workbench().selectedMainBodies().stream()
                .flatMap(id -> placeOf(picture, id))
                .toList();
        return places.isEmpty() ? last : Bounds.around(places).centre();
    }

    private static Stream<Vec3> placeOf(Picture picture, String id) {
        Item item = picture.moment().scene().find(id);
        return item instanceof SceneQuery || item instanceof Joint
                ? Stream.of(picture.moment().poseOf(item).position())
                : Stream.ofNullable(picture.get(id)).map(placed -> placed.pose().position());
    }
}
