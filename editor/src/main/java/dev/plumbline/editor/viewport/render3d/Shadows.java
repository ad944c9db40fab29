package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.geometry.Polygons;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.editor.viewport.content.Look;
import dev.plumbline.editor.viewport.content.Picker;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.surface.Plane;
import dev.plumbline.scene.surface.Polygon;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Translate;
import org.jspecify.annotations.Nullable;

/**
 * Shows how high moving things are. JavaFX casts no shadows, so each thing's outline is laid on the one face that lies
 * behind its middle, as the sun sees it.
 */
final class Shadows implements Picture.Listener {
    static final Vec3 SUN = new Vec3(-0.55, -1, -0.25).normalized();

    /** With more moving things than this there are no shadows, which would cost more than the solids. */
    private static final int MOST_CASTERS = 150;

    private static final int HEAVIEST_CASTER = 2500;
    /** In metres. Each shadow lies a little above the last, so that two do not flicker where they overlap. */
    private static final double LIFT = 2e-5;

    private final MeshView view = new MeshView();
    private final Picture picture;
    private final Map<String, Placed> casters = new LinkedHashMap<>();
    private Map<ShapeDef, List<Vec3>> corners = Map.of();
    private List<?> castFor = List.of();
    private boolean stale = true;

    Shadows(Picture picture) {
        this.picture = picture;
        view.setMaterial(new PhongMaterial(Color.color(0.01, 0.015, 0.03, 0.26)));
        // Before everything else that is see-through.
        view.setViewOrder(Double.MAX_VALUE);
    }

    Node node() {
        return view;
    }

    @Override
    public void changed(String id, @Nullable Placed now) {
        stale = true;
        if (now != null
                && now.moves()
                && now.look().isSeen()
                && now.look().veil() == Look.Veil.NONE
                && !now.look().seeThrough()
                && Solids.weight(now.shape()) <= HEAVIEST_CASTER) {
            casters.put(id, now);
        } else {
            casters.remove(id);
        }
    }

    /** With no picker there are none. */
    void cast(@Nullable Picker picker, Cutaway cutaway) {
        List<?> wanted = Arrays.asList(picker, cutaway);
        if (!stale && wanted.equals(castFor)) {
            return;
        }
        stale = false;
        castFor = wanted;
        if (picker == null || casters.isEmpty() || casters.size() > MOST_CASTERS) {
            view.setMesh(null);
            return;
        }
        // Meshes hold floats, so their numbers are kept small.
        Vec3 origin = casters.values().iterator().next().pose().position();
        Map<ShapeDef, List<Vec3>> known = corners;
        corners = new HashMap<>();
        MeshBuffer mesh = new MeshBuffer();
        double lift = 0;
        for (Placed caster : casters.values()) {
            List<Vec3> local = corners.computeIfAbsent(
                    caster.shape(),
                    shape -> Objects.requireNonNullElseGet(
                            known.get(shape),
                            () -> Solids.vertices(shape, Pose.IDENTITY).stream()
                                    .distinct()
                                    .toList()));
            Vec3 middle = caster.bounds().centre();
            Spot spot = cutaway.beyond(middle) > 0
                    ? null
                    : picker.surface(new Ray(middle, SUN), other -> receives(other, caster));
            if (spot != null && spot.normal().dot(SUN) < -0.15) {
                lift += LIFT;
                mesh.flatPolygon(
                        outline(local, caster.pose(), spot),
                        spot.normal().times(lift).minus(origin));
            }
        }
        view.setMesh(mesh.triangleCount() == 0 ? null : mesh.build());
        view.getTransforms().setAll(List.of(new Translate(origin.x(), origin.y(), origin.z())));
    }

    private static boolean receives(Placed surface, Placed caster) {
        return !surface.id().equals(caster.id())
                && !surface.look().seeThrough()
                && surface.item() instanceof Body body
                && body.type() != BodyType.DYNAMIC
                && !(body.reference() && surface.moves())
                && !(surface.shape() instanceof ShapeDef.Sphere || surface.shape() instanceof ShapeDef.Capsule);
    }

    /** It ends at the box around what it falls on, so that it does not hang in the air beside a ledge. */
    private List<Vec3> outline(List<Vec3> local, Pose pose, Spot spot) {
        Vec3 normal = spot.normal();
        List<Vec3> outline = Polygons.around(
                local.stream()
                        .map(pose::apply)
                        .map(point ->
                                point.plus(SUN.times(spot.point().minus(point).dot(normal) / SUN.dot(normal))))
                        .toList(),
                normal);
        Placed surface = Objects.requireNonNull(picture.get(Objects.requireNonNull(spot.id())));
        Bounds box = Leaves.of(surface.shape(), Pose.IDENTITY).bounds();
        for (int side = 0; side < 6 && !outline.isEmpty(); side++) {
            Vec3 outwards = surface.pose().axis(side % 3).times(side < 3 ? 1 : -1);
            Plane limit = Plane.through(surface.pose().apply(side < 3 ? box.max() : box.min()), outwards);
            Polygon inside =
                    new Polygon(outline, normal).split(limit.shifted(1e-3), 0).back();
            outline = inside == null ? List.of() : inside.corners();
        }
        return outline;
    }
}
