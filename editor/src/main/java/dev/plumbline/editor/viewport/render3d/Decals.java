package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.viewport.content.Decal;
import dev.plumbline.editor.viewport.sketch.Ink;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.PhongMaterial;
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
            MeshBuffer mesh = meshes.computeIfAbsent(decal.colour(), colour -> new MeshBuffer());
            int first = mesh.cornerCount();
            decal.corners().forEach(corner -> mesh.corner(corner.minus(origin), Vec3.Y, 0, 0));
            for (int i = 2; i < decal.corners().size(); i++) {
                mesh.triangle(first, first + i - 1, first + i);
            }
        }
        group.getChildren().clear();
        meshes.forEach((colour, mesh) -> {
            double opacity = (colour >>> 24) / 255.0;
            MeshView view = new MeshView(mesh.build());
            // JavaFX blends as if a material's colour were already multiplied by its opacity.
            view.setMaterial(new PhongMaterial(Ink.paint(Ink.faded(Ink.mixed(0, colour, opacity), opacity))));
            view.setCullFace(CullFace.NONE);
            group.getChildren().add(view);
        });
        group.getTransforms().setAll(List.of(new Translate(origin.x(), origin.y(), origin.z())));
    }
}
