package dev.plumbline.editor.art;

import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.art.Model;
import dev.plumbline.scene.art.Models;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The art that has been loaded so far. Immutable. */
public final class ArtSet {
    public static final ArtSet NONE = new ArtSet(Map.of());

    private final Map<Art, LoadedArt> loaded;

    private ArtSet(Map<Art, LoadedArt> loaded) {
        this.loaded = loaded;
    }

    /** Loads all of a scene's art, on the calling thread. */
    public static ArtSet of(Scene scene) {
        Models models = new Models();
        return load(
                scene.bodies().stream().map(Body::art).filter(Objects::nonNull).toList(), file -> models);
    }

    /** It also scales the meshes, so that the UI thread finds that done. */
    static ArtSet load(Collection<Art> arts, Function<String, Models> models) {
        Map<Art, LoadedArt> loaded = new HashMap<>();
        for (Art art : arts) {
            loaded.computeIfAbsent(LoadedArt.key(art), key -> LoadedArt.load(models.apply(key.model()), key))
                    .mesh(art.scale());
        }
        return new ArtSet(loaded);
    }

    static ArtSet failed(Collection<Art> arts, String why) {
        Map<Art, LoadedArt> loaded = new HashMap<>();
        arts.forEach(art -> loaded.put(LoadedArt.key(art), LoadedArt.failed(art.model() + ": " + why)));
        return new ArtSet(loaded);
    }

    /** Null until it has been tried. */
    public @Nullable LoadedArt get(Art art) {
        return loaded.get(LoadedArt.key(art));
    }

    /** The triangles of a model at its scale. Null until it has been loaded, or if it cannot be. */
    public ShapeDef.@Nullable Mesh mesh(Art art) {
        LoadedArt model = get(art);
        return model == null ? null : model.mesh(art.scale());
    }

    /** These, less those that are outdated, and the newer ones. */
    ArtSet updated(Predicate<Art> outdated, ArtSet newer) {
        Map<Art, LoadedArt> all = new HashMap<>(loaded);
        all.keySet().removeIf(outdated);
        all.putAll(newer.loaded);
        return new ArtSet(all);
    }

    /** What is wrong with the art of a scene's bodies, each fault once. */
    public List<ArtProblem> problems(Scene scene) {
        Map<Model.Fault, ArtProblem> problems = new LinkedHashMap<>();
        if (loaded.values().stream().anyMatch(each -> !each.faults().isEmpty())) {
            for (Body body : scene.bodies()) {
                Art art = body.art();
                LoadedArt found = art == null ? null : get(art);
                if (art != null && found != null) {
                    found.faults()
                            .forEach(fault -> problems.computeIfAbsent(
                                            fault,
                                            key -> new ArtProblem(art.model(), key, found.isRead(), new ArrayList<>()))
                                    .ids()
                                    .add(body.id()));
                }
            }
        }
        return List.copyOf(problems.values());
    }
}
