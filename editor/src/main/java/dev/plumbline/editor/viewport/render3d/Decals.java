package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.viewport.content.Decal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Translate;

/** Draws decals, as one mesh for each colour. */
final class Decals {
    private final Group group = new Group();
    private List<?> builtFor = List.of();

    Decals() {
        // Before everything else that is see-through.
        group.setViewOrder(Double.MAX_VALUE);
    }

    Node node() {
        return group;
    }

    void show(Collection<List<Decal>> layers, Cutaway cutaway) {
        List<?> wanted = List.of(List.copyOf(layers), cutaway);
        if (wanted.equals(builtFor)) {
            return;
        }
        builtFor = wanted;
        List<Decal> shown = layers.stream()
                .flatMap(List::stream)
                .filter(decal -> decal.corners().stream().anyMatch(corner -> cutaway.beyond(corner) <= 0))
                .toList();
        // Meshes hold floats, so their numbers are kept small.
        Vec3 origin = shown.isEmpty() ? Vec3.ZERO : shown.get(0).corners().get(0);
        Map<Integer, MeshBuffer> meshes = new LinkedHashMap<>();
        for (Decal decal : shown) {
            meshes.computeIfAbsent(decal.colour(), colour -> new MeshBuffer())
                    .flatPolygon(decal.corners(), origin.negated());
        }
        group.getChildren().clear();
        meshes.forEach((colour, mesh) -> {
            MeshView view = new MeshView(mesh.build());
            view.setMaterial(Materials.material(colour, (colour >>> 24) / 255.0));
            view.setCullFace(CullFace.NONE);
            group.getChildren().add(view);
        });
        group.getTransforms().setAll(List.of(new Translate(origin.x(), origin.y(), origin.z())));
    }
}
