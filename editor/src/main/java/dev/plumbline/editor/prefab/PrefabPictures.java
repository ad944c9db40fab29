package dev.plumbline.editor.prefab;

import dev.plumbline.editor.art.ArtSet;
import dev.plumbline.editor.viewport.render3d.Thumbnails;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Scene;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/** Takes the pictures of prefabs one after another, loading their art in the background. It is used on the UI thread. */
final class PrefabPictures {
    static final int PIXELS = 72;

    private record Request(Scene alone, Consumer<@Nullable Image> taken) {}

    private final Worker loader = new Worker();
    private final Map<String, Request> waiting = new LinkedHashMap<>();

    /** @param alone the prefab as a scene of its own. A later request for the name takes the place of one that waits. */
    void request(String name, Scene alone, Consumer<@Nullable Image> taken) {
        waiting.put(name, new Request(alone, taken));
        takeNext();
    }

    private void takeNext() {
        if (loader.isBusy() || waiting.isEmpty()) {
            return;
        }
        Request next = Objects.requireNonNull(
                waiting.remove(waiting.keySet().iterator().next()));
        loader.start(
                "Loading art",
                progress -> ArtSet.of(next.alone()),
                art -> finish(next, Thumbnails.of(next.alone(), art, 2 * PIXELS)),
                // Problems lists what is wrong with the art, and the tile keeps its icon.
                why -> finish(next, null));
    }

    private void finish(Request request, @Nullable Image picture) {
        request.taken().accept(picture);
        takeNext();
    }
}
