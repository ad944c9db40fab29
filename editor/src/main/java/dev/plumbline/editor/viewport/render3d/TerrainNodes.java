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
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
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

    private static final class Built {
        final MeshView walkable = Piece.view(DrawMode.FILL);
        final MeshView steep = Piece.view(DrawMode.FILL);
        final Group faces = new Group(walkable, steep);
        final MeshView lines = Piece.view(DrawMode.LINE);
        final MeshView hiddenLines = Piece.view(DrawMode.LINE);

        @Nullable
        HeightGrid grid;

        /** All that its meshes depend on, besides the heights. */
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
        Quat turn = pose.rotation();
        Affines.set(transform, pose.axis(0), pose.axis(1), pose.axis(2), pose.position());
        HeightGrid grid = terrain.grid();
        Look look = terrain.owner().look();
        boolean wired = look.veil() == Look.Veil.X_RAY;
        Cutaway inside = cutaway.inside(pose);
        List<?> rule = walker == null ? List.of() : List.of(walker.maxSlope(), walker.up(), walker.type(), turn);
        List<FieldPatch> wanted = terrain.patches(camera);
        Set<FieldPatch> present = new HashSet<>(wanted);
        for (FieldPatch patch : wanted) {
            int seams = seams(patch, present, grid);
            List<?> style = Arrays.asList(seams, wired, inside, rule);
            Built nodes = built.computeIfAbsent(patch, key -> new Built());
            if (nodes.grid == null || !style.equals(nodes.style) || !patch.isSameOn(grid, nodes.grid)) {
                if (System.nanoTime() - deadline > 0) {
                    return false;
                }
                FieldPatch.Surfaces surfaces = patch.surfaces(
                        grid, normal -> walker == null || walker.canStandOn(turn.rotate(normal)), seams, wired);
                mesh(surfaces.steep(), nodes.steep, mesher, inside, false);
                mesh(surfaces.walkable(), nodes.walkable, mesher, inside, true);
                nodes.lines.setMesh(
                        mesher.lines().triangleCount() == 0
                                ? null
                                : mesher.lines().build());
                nodes.hiddenLines.setMesh(wired ? nodes.lines.getMesh() : null);
            }
            nodes.grid = grid;
            nodes.style = style;
            nodes.walkable.setMaterial(materials.faces(Paints.ground(look, walker == null ? null : true)));
            nodes.steep.setMaterial(materials.faces(Paints.ground(look, false)));
            nodes.lines.setMaterial(materials.lines(look));
            nodes.hiddenLines.setMaterial(materials.hiddenLines(look));
        }
        if (!wanted.equals(shown)) {
            shown = wanted;
            fill(faces, nodes -> nodes.faces);
            fill(lines, nodes -> nodes.lines);
            fill(hiddenLines, nodes -> nodes.hiddenLines);
            if (built.size() > wanted.size() + MOST_KEPT) {
                built.keySet().retainAll(present);
            }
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

    private static void mesh(Solid solid, MeshView view, Mesher mesher, Cutaway cutaway, boolean lined) {
        mesher.start(cutaway, lined);
        mesher.addGround(solid);
        view.setMesh(mesher.faces().triangleCount() == 0 ? null : mesher.faces().build());
    }

    private void fill(Group group, Function<Built, Node> part) {
        group.getChildren().setAll(shown.stream().map(built::get).map(part).toList());
    }
}
