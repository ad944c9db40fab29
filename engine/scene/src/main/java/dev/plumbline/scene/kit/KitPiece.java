package dev.plumbline.scene.kit;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.fit.Fit;
import dev.plumbline.scene.fit.Fitter;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Makes the prefab of one model. */
final class KitPiece {
    private static final String COLLIDER = "collider";
    private static final String ART = "art";

    private KitPiece() {}

    /**
     * The prefab's items as a scene. Plain art gets one fitted collider, on which it rides. A model that has colliders,
     * physics or markers of its own keeps them as an import gives them.
     *
     * @param progress is told the share that is done, and may throw to cancel
     */
    static Scene of(String name, Path file, KitSettings settings, Consumer<Loss> losses, DoubleConsumer progress)
            throws IOException {
        Formats.Imported imported =
                Formats.importFile(file, null, Map.of(Transfer.ART, "yes", "scale", JsonText.number(settings.scale())));
        Scene scene = imported.scene();
        imported.losses()
                .forEach(loss -> losses.accept(
                        new Loss(loss.kind(), name, (loss.id() == null ? "" : loss.id() + ": ") + loss.text())));
        List<Body> solids =
                scene.bodies().stream().filter(body -> !body.reference()).toList();
        if (solids.isEmpty()
                || !scene.joints().isEmpty()
                || !solids.stream().allMatch(body -> isPlainMesh(scene, body))) {
            if (scene.bodies().isEmpty()) {
                throw new IOException(file + ": it has no triangles");
            }
            return ungrouped(scene);
        }
        ShapeDef.Mesh mesh = Meshes.joined(solids.stream()
                .map(body -> Affine.of(body.startPose()).apply((ShapeDef.Mesh) scene.resolve(body.shape())))
                .toList());
        Fit fit = Fitter.fit(Meshes.welded(mesh.vertices(), mesh.triangles()), settings.fit(), progress);
        if (fit.error() > settings.fit().tolerance()) {
            losses.accept(new Loss(
                    Loss.Kind.ROUGH, name, "its collider is up to " + Words.length(fit.error()) + " from its art"));
        }
        Scene piece = Scene.empty()
                .with(Body.of(COLLIDER, fit.shape())
                        .withProperties(solids.size() == 1 ? solids.get(0).properties() : null))
                .with(new Models().body(ART, settings.art(file)).withParent(COLLIDER));
        for (Marker marker : scene.markers()) {
            piece = piece.with(marker.withId(Ids.fresh(piece, marker.id())).withGroup(null));
        }
        if (solids.size() > 1 && solids.stream().anyMatch(body -> body.properties() != null)) {
            losses.accept(new Loss(Loss.Kind.LOST, name, "the properties of its meshes, which became one collider"));
        }
        return piece;
    }

    private static boolean isPlainMesh(Scene scene, Body body) {
        Body plain = Body.of(body.id(), body.shape())
                .withPosition(body.position())
                .withRotation(body.rotation())
                .withGroup(body.group())
                .withProperties(body.properties());
        return scene.resolve(body.shape()) instanceof ShapeDef.Mesh && body.equals(plain);
    }

    /** Groups and named shapes belong to a scene, and those of two models could have one name. */
    private static Scene ungrouped(Scene scene) {
        return scene.withBodies(scene.bodies()
                        .map(body -> body.withGroup(null).withShape(Shapes.expand(scene, body.shape()))))
                .withMarkers(scene.markers().map(marker -> marker.withGroup(null)));
    }
}
