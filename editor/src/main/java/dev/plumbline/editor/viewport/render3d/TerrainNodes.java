package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.geometry.FieldPatch;
import dev.plumbline.editor.geometry.Solid;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Look;
import dev.plumbline.editor.viewport.content.Paints;
import dev.plumbline.editor.viewport.content.Terrain;
import dev.plumbline.scene.SceneCharacter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/** Draws one height field in patches, and builds again only those that an edit has touched or the camera has come near. */
final class TerrainNodes {
    /** Patches that are out of view are kept up to this number, since the camera often turns back. */
    private static final int MOST_KEPT = 250;

    private final Group faces = new Group();
    private final Group lines = new Group();
    private final Group hiddenLines = new Group();
    private final Affine transform = new Affine();
    private final Map<FieldPatch, Built> built = new HashMap<>();
    private final Materials materials;
    private List<FieldPatch> shown = List.of();

    /** The columns and rows of the grid that the shown patches cover. */
    private List<Integer> size = List.of();

    /** The cutaway is in the terrain's frame. */
    private record Job(
            Terrain terrain, @Nullable SceneCharacter walker, Cutaway cutaway, Mesher mesher, long deadline) {}

    private static final class Built {
        final MeshView walkable = Piece.view(DrawMode.FILL);
        final MeshView steep = Piece.view(DrawMode.FILL);
        final Group faces = new Group(walkable, steep);
        final MeshView lines = Piece.view(DrawMode.LINE);
        final MeshView hiddenLines = Piece.view(DrawMode.LINE);

        @Nullable
        HeightGrid grid;

        int seams;

        /** All else that its meshes depend on. */
        List<?> style = List.of();
    }

    TerrainNodes(Materials materials) {
        this.materials = materials;
        groups().forEach(group -> group.getTransforms().add(transform));
    }

    /** Its faces, its lines, and the same lines again if its look is an X-ray. */
    List<Group> groups() {
        return List.of(faces, lines, hiddenLines);
    }

    /**
     * Builds until a deadline, and says whether everything is built. Until then the patches from before stay in view.
     *
     * @param walker the character by whose slopes it is coloured, if it is
     */
    boolean show(
            Terrain terrain,
            @Nullable SceneCharacter walker,
            Camera camera,
            Cutaway cutaway,
            Mesher mesher,
            long deadline) {
        Pose pose = terrain.pose();
        Affines.set(transform, pose.axis(0), pose.axis(1), pose.axis(2), pose.position());
        HeightGrid grid = terrain.grid();
        Job job = new Job(terrain, walker, cutaway.inside(pose), mesher, deadline);
        List<FieldPatch> wanted = terrain.patches(camera);
        if (!size.equals(List.of(grid.columns(), grid.rows()))) {
            size = List.of(grid.columns(), grid.rows());
            List<FieldPatch> coarsest = List.of(FieldPatch.over(grid));
            built.clear();
            built.put(coarsest.get(0), new Built());
            present(coarsest);
        }
        // A stroke must show at once, even while finer patches are on their way.
        if (!update(shown, null, job) || !update(wanted, new HashSet<>(wanted), job)) {
            return false;
        }
        if (!wanted.equals(shown)) {
            present(wanted);
        }
        return true;
    }

    void cull(Frustum frustum, Pose pose) {
        shown.stream()
                .map(built::get)
                .flatMap(nodes -> Stream.of(nodes.walkable, nodes.steep, nodes.lines, nodes.hiddenLines))
                .forEach(view -> frustum.cull(view, pose));
    }

    private void present(List<FieldPatch> patches) {
        shown = patches;
        fill(faces, nodes -> nodes.faces);
        fill(lines, nodes -> nodes.lines);
        fill(hiddenLines, nodes -> nodes.hiddenLines);
        if (built.size() > patches.size() + MOST_KEPT) {
            built.keySet().retainAll(new HashSet<>(patches));
        }
    }

    /** Says whether it finished. With no {@code present} patches to fit them to, they keep the skirts that they have. */
    private boolean update(List<FieldPatch> patches, @Nullable Set<FieldPatch> present, Job job) {
        HeightGrid grid = job.terrain.grid();
        Look look = job.terrain.owner().look();
        Quat turn = job.terrain.pose().rotation();
        SceneCharacter walker = job.walker;
        boolean wired = look.veil() == Look.Veil.X_RAY;
        List<?> style = walker == null
                ? List.of(wired, job.cutaway)
                : List.of(wired, job.cutaway, walker.maxSlope(), walker.up(), walker.type(), turn);
        for (FieldPatch patch : patches) {
            Built nodes = built.computeIfAbsent(patch, key -> new Built());
            int seams = present == null ? nodes.seams : seams(patch, present, grid);
            if (nodes.grid == null
                    || seams != nodes.seams
                    || !style.equals(nodes.style)
                    || !patch.isSameOn(grid, nodes.grid)) {
                if (System.nanoTime() - job.deadline > 0) {
                    return false;
                }
                FieldPatch.Surfaces surfaces = patch.surfaces(
                        grid, normal -> walker == null || walker.canStandOn(turn.rotate(normal)), seams, wired);
                mesh(surfaces.steep(), nodes.steep, job, false);
                mesh(surfaces.walkable(), nodes.walkable, job, true);
                MeshBuffer edges = job.mesher.lines();
                nodes.lines.setMesh(edges.triangleCount() == 0 ? null : edges.build());
                nodes.hiddenLines.setMesh(wired ? nodes.lines.getMesh() : null);
            }
            nodes.grid = grid;
            nodes.style = style;
            nodes.seams = seams;
            nodes.walkable.setMaterial(materials.faces(Paints.ground(look, walker == null ? null : true)));
            nodes.steep.setMaterial(materials.faces(Paints.ground(look, false)));
            nodes.lines.setMaterial(materials.lines(look));
            nodes.hiddenLines.setMaterial(materials.hiddenLines(look));
        }
        return true;
    }

    private static int seams(FieldPatch patch, Set<FieldPatch> present, HeightGrid grid) {
        int seams = 0;
        for (int side = 0; side < 4; side++) {
            FieldPatch beside = patch.beside(side);
            seams |= beside.isOn(grid) && !present.contains(beside) ? 1 << side : 0;
        }
        return seams;
    }

    private static void mesh(Solid solid, MeshView view, Job job, boolean lined) {
        job.mesher.start(job.cutaway, lined);
        job.mesher.addGround(solid);
        MeshBuffer buffer = job.mesher.faces();
        view.setMesh(buffer.triangleCount() == 0 ? null : buffer.build());
    }

    private void fill(Group group, Function<Built, Node> part) {
        group.getChildren().setAll(shown.stream().map(built::get).map(part).toList());
    }
}
