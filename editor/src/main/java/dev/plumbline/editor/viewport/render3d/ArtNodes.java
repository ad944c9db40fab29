package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.art.Drawing;
import dev.plumbline.editor.art.Patch;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.geometry.PolygonClip;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Placed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.ToDoubleFunction;
import javafx.scene.Group;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/**
 * Keeps 3D nodes in step with the art of a picture. A body has a view for each of its patches, and all views of a patch share
 * one mesh, so the graphics card holds a model once. Only a body that the section plane cuts has meshes of its own.
 */
final class ArtNodes implements Picture.Listener {
    /** Removing a node searches its group, so opaque views are spread over groups of this size. */
    private static final int GROUP_SIZE = 256;

    /** A model of more triangles is lit by its faces. They are then so small that its own normals would add little. */
    private static final int MOST_WITH_NORMALS = 50_000;

    private final Group opaque = new Group();
    private final Group blended = new Group();
    private final ArtMaterials materials = new ArtMaterials();
    private final Map<Patch, TriangleMesh> meshes = new WeakHashMap<>();
    private final MeshBuffer buffer = new MeshBuffer();
    private final Map<String, Shown> shown = new HashMap<>();
    private final Set<Shown> clear = new HashSet<>();
    private final Map<String, Shown> unbuilt = new LinkedHashMap<>();
    private Group filling = new Group();
    private final TimeSlices slices = new TimeSlices();
    private Frustum frustum = new Frustum(Camera.HOME);
    private Cutaway cutaway = Cutaway.NOTHING;

    /** One body's views. */
    private static final class Shown {
        final List<MeshView> views = new ArrayList<>();
        final Affine transform = new Affine();

        /** The views of its earlier looks, which stand in until the new ones are built. */
        final List<MeshView> replaced = new ArrayList<>();

        Placed placed;
        Bounds bounds;

        /** How many of the views are up to date. */
        int built;

        Shown(Placed placed) {
            this.placed = placed;
            bounds = placed.bounds();
        }

        Drawing drawing() {
            return Objects.requireNonNull(placed.art());
        }
    }

    Group opaque() {
        return opaque;
    }

    /** What is partly see-through, to be drawn after all that is opaque. */
    Group blended() {
        return blended;
    }

    @Override
    public void changed(String id, @Nullable Placed now) {
        Drawing art = now == null || !now.look().isSeen() ? null : now.art();
        Shown body = shown.get(id);
        List<MeshView> replaced = new ArrayList<>();
        if (body != null && (art == null || !art.patches().equals(body.drawing().patches()))) {
            replaced.addAll(body.views);
            replaced.addAll(body.replaced);
            shown.remove(id);
            unbuilt.remove(id);
            clear.remove(body);
        }
        if (now == null || art == null) {
            replaced.forEach(this::detach);
            return;
        }
        body = shown.computeIfAbsent(id, key -> new Shown(now));
        body.replaced.addAll(replaced);
        if (body.views.isEmpty()
                || cutaway.section() != null
                || !body.placed.look().equals(now.look())) {
            body.built = 0;
            unbuilt.put(id, body);
        }
        body.placed = now;
        body.bounds = now.bounds();
        cull(body);
        Pose pose = now.pose();
        Vec3 scale = art.scale();
        Affines.set(
                body.transform,
                pose.axis(0).times(scale.x()),
                pose.axis(1).times(scale.y()),
                pose.axis(2).times(scale.z()),
                pose.position());
    }

    private void detach(MeshView view) {
        Group group = (Group) view.getParent();
        group.getChildren().remove(view);
        if (group.getChildren().isEmpty()) {
            opaque.getChildren().remove(group);
        }
    }

    void cutAt(Cutaway wanted) {
        if (!cutaway.equals(wanted)) {
            cutaway = wanted;
            shown.values().forEach(body -> body.built = 0);
            unbuilt.putAll(shown);
        }
    }

    void lookThrough(Frustum wanted) {
        if (!wanted.equals(frustum)) {
            frustum = wanted;
            shown.values().forEach(this::cull);
        }
    }

    private void cull(Shown body) {
        boolean inView = frustum.maySee(body.bounds.centre(), body.bounds.size().length() / 2);
        for (MeshView view : body.views) {
            if (inView && body.views.size() > 1) {
                frustum.cull(view, body.placed.pose(), body.drawing().scale());
            } else {
                view.setVisible(inView);
            }
        }
    }

    void sortFrom(Vec3 eye) {
        for (Shown body : clear) {
            double distance = body.bounds.centre().distanceTo(eye);
            body.views.stream()
                    .filter(view -> blended.equals(view.getParent()))
                    .forEach(view -> view.setViewOrder(distance));
        }
    }

    /** Builds for one slice of time, and says whether everything is built. */
    @SuppressWarnings("ReturnValueIgnored") // Asking a weak map for its size drops the meshes of dead patches.
    boolean build() {
        materials.dropUnused();
        meshes.size();
        long deadline = slices.begin();
        while (!unbuilt.isEmpty() && System.nanoTime() - deadline < 0) {
            Shown body = unbuilt.values().iterator().next();
            if (body.built < body.drawing().patches().size()) {
                buildNext(body);
            }
            if (body.built == body.drawing().patches().size()) {
                body.replaced.forEach(this::detach);
                body.replaced.clear();
                unbuilt.remove(body.placed.id());
                cull(body);
            }
        }
        return slices.end(unbuilt.isEmpty());
    }

    private void buildNext(Shown body) {
        Patch patch = body.drawing().patches().get(body.built);
        if (body.built == body.views.size()) {
            MeshView view = new MeshView();
            view.getTransforms().add(body.transform);
            body.views.add(view);
            home(body, patch).getChildren().add(view);
        }
        MeshView view = body.views.get(body.built++);
        view.setMesh(mesh(body, patch));
        frustum.cull(view, body.placed.pose(), body.drawing().scale());
        view.setMaterial(materials.of(patch.coat(), body.placed.look()));
        view.setCullFace(patch.coat().doubleSided() || cutaway.meshBacks() ? CullFace.NONE : CullFace.BACK);
    }

    private Group home(Shown body, Patch patch) {
        if (patch.coat().blended()) {
            clear.add(body);
            return blended;
        } else if (filling.getParent() == null || filling.getChildren().size() >= GROUP_SIZE) {
            filling = new Group();
            opaque.getChildren().add(filling);
        }
        return filling;
    }

    private @Nullable TriangleMesh mesh(Shown body, Patch patch) {
        Bounds bounds = body.bounds;
        if (cutaway.section() == null || bounds.corners().stream().allMatch(corner -> cutaway.beyond(corner) <= 0)) {
            return meshes.computeIfAbsent(patch, whole -> clipped(body, whole, corner -> -1));
        } else if (bounds.corners().stream().allMatch(corner -> cutaway.beyond(corner) > 0)) {
            return null;
        }
        Cutaway local = cutaway.inside(body.placed.pose());
        Vec3 scale = body.drawing().scale();
        return clipped(body, patch, corner -> local.beyond(corner.point().scaled(scale)));
    }

    /** The part of a patch whose points are not beyond a plane, or null if there is none. */
    private @Nullable TriangleMesh clipped(Shown body, Patch patch, ToDoubleFunction<Patch.Corner> beyond) {
        buffer.clear();
        for (int t = 0; t < patch.triangleCount(); t++) {
            int first = buffer.cornerCount();
            PolygonClip.keep(
                    List.of(patch.corner(t, 0), patch.corner(t, 1), patch.corner(t, 2)),
                    beyond,
                    Patch.Corner::lerp,
                    this::add);
            buffer.fanFrom(first);
        }
        if (buffer.triangleCount() == 0) {
            return null;
        } else if (Solids.weight(body.placed.shape()) > MOST_WITH_NORMALS) {
            return buffer.withoutNormals();
        } else if (patch.hasOwnNormals()) {
            buffer.keepNormals();
        }
        return buffer.build();
    }

    private void add(Patch.Corner corner) {
        buffer.corner(
                corner.point(), corner.normal(), corner.uv().x(), corner.uv().y());
    }
}
