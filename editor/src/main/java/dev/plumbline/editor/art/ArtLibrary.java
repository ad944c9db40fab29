package dev.plumbline.editor.art;

import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.art.Models;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Keeps the art of one window's document loaded, as the document and the files change. It is used on the UI thread. */
public final class ArtLibrary implements AutoCloseable {
    private final Worker loader;
    private final Worker watcher;
    private final ObjectProperty<ArtSet> loaded = new SimpleObjectProperty<>(ArtSet.NONE);
    private final ObjectProperty<List<ArtProblem>> problems = new SimpleObjectProperty<>(List.of());
    private final List<Consumer<List<String>>> listeners = new ArrayList<>();

    /** How many bodies show each art. */
    private final Map<Art, Integer> uses = new HashMap<>();

    /** Each file as it was when its art was loaded. */
    private final Map<String, Models> files = new HashMap<>();

    /** Files that have changed. Their old art is drawn until the new is there. */
    private final Set<String> outdated = new HashSet<>();

    private Scene scene = Scene.empty();
    private int references;

    public ArtLibrary(Executor uiThread) {
        loader = new Worker(uiThread);
        watcher = new Worker(uiThread);
    }

    /** Takes note of the document, and starts to load what is new in it. The cost is that of the change. */
    public void follow(Scene next) {
        Items<Body> before = scene.bodies();
        Items.Changes<Body> changes = next.bodies().changesSince(before);
        scene = next;
        changes.removed().forEach(body -> count(body, -1));
        changes.changed().forEach(body -> count(before.require(body.id()), -1));
        changes.changed().forEach(body -> count(next.bodies().require(body.id()), 1));
        changes.added().forEach(body -> count(body, 1));
        load();
        problems.set(loaded.get().problems(scene));
    }

    private void count(Body body, int change) {
        references += body.reference() ? change : 0;
        Art art = body.art();
        if (art != null) {
            uses.merge(art, change, (old, more) -> old + more == 0 ? null : old + more);
        }
    }

    private void load() {
        if (loader.isBusy()) {
            return;
        }
        Set<String> renewed = Set.copyOf(outdated);
        List<Art> wanted = uses.keySet().stream()
                .filter(art -> loaded.get().get(art) == null || renewed.contains(art.model()))
                .toList();
        if (wanted.isEmpty() && renewed.isEmpty()) {
            return;
        }
        outdated.clear();
        files.keySet().removeAll(renewed);
        wanted.forEach(art -> files.computeIfAbsent(art.model(), file -> new Models()));
        Map<String, Models> reading = Map.copyOf(files);
        loader.start(
                "Loading art",
                progress -> ArtSet.load(wanted, file -> {
                    progress.reached(0);
                    return reading.getOrDefault(file, new Models());
                }),
                fresh -> arrived(renewed, fresh),
                why -> arrived(renewed, ArtSet.failed(wanted, why)));
    }

    private void arrived(Set<String> renewed, ArtSet fresh) {
        loaded.set(loaded.get().updated(art -> renewed.contains(art.model()), fresh));
        problems.set(loaded.get().problems(scene));
        load();
        if (!renewed.isEmpty()) {
            listeners.forEach(
                    listener -> listener.accept(renewed.stream().sorted().toList()));
        }
    }

    /** Loads again the models of which a file has changed, come or gone. */
    public void lookAtDisk() {
        if (files.isEmpty() || watcher.isBusy() || loader.isBusy()) {
            return;
        }
        List<Models> known = List.copyOf(files.values());
        watcher.start(
                "Checking art",
                progress -> known.stream()
                        .flatMap(models -> models.changed().stream())
                        .toList(),
                changed -> {
                    outdated.addAll(changed);
                    load();
                },
                // The next look tries again.
                why -> {});
    }

    /** Calls this with the paths of models that changed on disk, once they are drawn anew. */
    public void onChange(Consumer<List<String>> listener) {
        listeners.add(listener);
    }

    /** Lets go of what has been loaded, since another document is being opened. */
    public void startAgain() {
        close();
        files.clear();
        outdated.clear();
        uses.clear();
        references = 0;
        scene = Scene.empty();
        loaded.set(ArtSet.NONE);
        problems.set(List.of());
    }

    public ObservableValue<ArtSet> loaded() {
        return loaded;
    }

    public ObservableValue<List<ArtProblem>> problems() {
        return problems;
    }

    /** Whether the document has reference bodies, with or without models. */
    public boolean hasArt() {
        return references > 0;
    }

    public boolean isLoading() {
        return loader.isBusy();
    }

    @Override
    public void close() {
        loader.cancel();
        watcher.cancel();
    }
}
