package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.editor.art.ArtSet;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Scene;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/** Takes {@link Thumbnails} one after another, so that the window answers meanwhile. It is used on the UI thread. */
public final class ThumbnailQueue {
    private record Request(Callable<Scene> source, Consumer<@Nullable Image> taken) {}

    private record Loaded(Scene scene, ArtSet art) {}

    private final int pixels;
    private final Worker loader = new Worker();
    private final Map<String, Request> waiting = new LinkedHashMap<>();

    public ThumbnailQueue(int pixels) {
        this.pixels = pixels;
    }

    /**
     * A later request for the name takes the place of one that waits.
     *
     * @param source is called in the background, where the scene's art is loaded too
     * @param taken gets null if there is no picture
     */
    public void request(String name, Callable<Scene> source, Consumer<@Nullable Image> taken) {
        waiting.put(name, new Request(source, taken));
        takeNext();
    }

    public void cancel() {
        waiting.clear();
        loader.cancel();
    }

    private void takeNext() {
        if (loader.isBusy() || waiting.isEmpty()) {
            return;
        }
        Request next = Objects.requireNonNull(
                waiting.remove(waiting.keySet().iterator().next()));
        loader.start(
                "Loading art",
                progress -> {
                    Scene scene = next.source().call();
                    return new Loaded(scene, ArtSet.of(scene));
                },
                loaded -> finish(next, Thumbnails.of(loaded.scene(), loaded.art(), pixels)),
                // The user is told what is wrong with a scene or its art when it is opened.
                why -> finish(next, null));
    }

    private void finish(Request request, @Nullable Image picture) {
        request.taken().accept(picture);
        takeNext();
    }
}
