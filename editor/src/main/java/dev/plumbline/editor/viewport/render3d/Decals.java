package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.geometry.SpatialOrder;
import dev.plumbline.editor.viewport.content.Decal;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Material;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Translate;

/** Draws decals, as one mesh for each colour and region. */
final class Decals {
    private static final int MOST_IN_A_MESH = 4_000;

    private final Group group = new Group();
    private List<?> builtFor = List.of();
    private Vec3 origin = Vec3.ZERO;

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
        origin = shown.isEmpty() ? Vec3.ZERO : shown.get(0).corners().get(0);
        group.getChildren().clear();
        shown.stream()
                .collect(Collectors.groupingBy(Decal::colour, LinkedHashMap::new, Collectors.toList()))
                .forEach(this::add);
        group.getTransforms().setAll(List.of(new Translate(origin.x(), origin.y(), origin.z())));
    }

    private void add(int colour, List<Decal> decals) {
        int[] order = SpatialOrder.ofPoints(
                decals.stream().map(decal -> decal.corners().get(0)).toList(), MOST_IN_A_MESH);
        Material material = Materials.material(colour, (colour >>> 24) / 255.0);
        for (int first = 0; first < order.length; first += MOST_IN_A_MESH) {
            MeshBuffer mesh = new MeshBuffer();
            Arrays.stream(order, first, Math.min(order.length, first + MOST_IN_A_MESH))
                    .forEach(i -> mesh.flatPolygon(decals.get(i).corners(), origin.negated()));
            MeshView view = new MeshView(mesh.build());
            view.setMaterial(material);
            view.setCullFace(CullFace.NONE);
            group.getChildren().add(view);
        }
    }

    void cull(Frustum frustum) {
        group.getChildren().forEach(view -> frustum.cull((MeshView) view, Pose.at(origin)));
    }
}
