package dev.plumbline.editor.art;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Model;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.art.Texture;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.io.FileErrors;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** What came of loading a model, or one node of it, at a scale of 1. Bodies at every scale share it. */
public final class LoadedArt {
    private static final Vec3 UNSCALED = new Vec3(1, 1, 1);

    private final ShapeDef.@Nullable Mesh mesh;
    private final List<Patch> patches;
    private final List<Model.Fault> faults;

    /** An entry lasts as long as some body, in the document or its history, has that scale. */
    private final Map<Vec3, ShapeDef.Mesh> scaled = Collections.synchronizedMap(new WeakHashMap<>());

    private LoadedArt(ShapeDef.@Nullable Mesh mesh, List<Patch> patches, List<Model.Fault> faults) {
        this.mesh = mesh;
        this.patches = patches;
        this.faults = faults;
    }

    /** The art that stands for all of its scales. */
    static Art key(Art art) {
        return art.withScale(UNSCALED);
    }

    /** Reads and decodes, which is slow. What goes wrong is in the result's faults. */
    static LoadedArt load(Models models, Art art) {
        try {
            Set<Model.Fault> faults = new LinkedHashSet<>();
            for (Model.Fault fault : models.model(art.model()).faults()) {
                faults.add(new Model.Fault(art.model() + ": " + fault.text(), fault.missing()));
            }
            List<Patch> patches = new ArrayList<>();
            Map<Material, Pixels> pictures = new HashMap<>();
            List<Models.Shown> surfaces = models.shown(key(art));
            List<Material> materials =
                    surfaces.stream().map(each -> each.submesh().material()).toList();
            if (Textures.areTooMany(materials)) {
                materials.forEach(material -> pictures.put(material, Textures.MISSING));
                faults.add(new Model.Fault(
                        art.model() + ": its set of textures has more pixels than the limit of 16 times 8,192 by 8,192",
                        null));
            }
            for (Models.Shown shown : surfaces) {
                Material material = shown.submesh().material();
                Material.ColourMap map = material.map();
                Pixels picture =
                        map == null ? null : pictures.computeIfAbsent(material, key -> picture(art, key, map, faults));
                patches.addAll(Patches.of(shown.placed(), picture));
            }
            ShapeDef.Mesh mesh = buildable(models.mesh(key(art)));
            return mesh == null
                    ? failed(art.model() + ": its triangles have no area, or lie beyond the limit of 1e9 m")
                    : new LoadedArt(mesh, List.copyOf(patches), List.copyOf(faults));
        } catch (IOException e) {
            return failed(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            return failed(art.model() + ": it " + FileErrors.needsMoreMemory());
        }
    }

    static LoadedArt failed(String why) {
        return new LoadedArt(null, List.of(), List.of(new Model.Fault(why, null)));
    }

    private static Pixels picture(Art art, Material material, Material.ColourMap map, Set<Model.Fault> faults) {
        Texture texture = map.texture();
        try {
            return texture == null ? Textures.MISSING : Textures.of(material, map, texture);
        } catch (IOException e) {
            faults.add(new Model.Fault(
                    art.model() + ": the texture " + Words.quote(map.name()) + " " + e.getMessage(), null));
            return Textures.MISSING;
        }
    }

    /** The triangles at a scale, or null if the model could not be read. */
    public ShapeDef.@Nullable Mesh mesh(Vec3 scale) {
        ShapeDef.Mesh whole = mesh;
        return whole == null || scale.equals(UNSCALED)
                ? whole
                : scaled.computeIfAbsent(
                        scale, key -> buildable(Affine.scaling(key).apply(whole)));
    }

    /** Builds what picking needs. Null if the engine refuses the mesh, as it does one that is scaled past its range. */
    private static ShapeDef.@Nullable Mesh buildable(ShapeDef.Mesh mesh) {
        try {
            Shapes.build(mesh);
            return mesh;
        } catch (IllegalArgumentException refused) {
            return null;
        }
    }

    public Drawing drawing(Vec3 scale) {
        return new Drawing(patches, scale);
    }

    boolean isRead() {
        return mesh != null;
    }

    /** Each names its file. */
    List<Model.Fault> faults() {
        return faults;
    }
}
