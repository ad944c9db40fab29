package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.editor.viewport.content.Look;
import dev.plumbline.editor.viewport.content.Placed;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.DrawMode;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Affine;
import org.jspecify.annotations.Nullable;

/**
 * Things of one look that are drawn as one mesh. A piece is either a batch, which is built again when a member changes,
 * or one thing alone, which moves by its transform.
 */
final class Piece {
    /**
     * These bound the work of changing one thing, whatever the size of the level. Smaller batches would cost every frame,
     * since JavaFX visits each node in each pulse.
     */
    private static final int MOST_MEMBERS = 512;

    private static final int MOST_TRIANGLES = 10_000;

    private final Group faces = new Group();
    private final Group lines = new Group();
    private final Group hiddenLines = new Group();
    private final Affine transform = new Affine();
    private final Map<String, Placed> members = new LinkedHashMap<>();
    private final Deque<Consumer<Mesher>> unbuilt = new ArrayDeque<>();
    private final Materials materials;
    private final boolean alone;
    private Look look;
    private Pose frame;
    private int weight;
    /** How many of the views in each group are up to date. */
    private int built;

    private boolean outdated;

    /** What its views were last culled by, or null if they have changed or moved since. */
    private @Nullable Frustum culledBy;

    Piece(Materials materials, Placed first, boolean alone) {
        this.materials = materials;
        this.alone = alone;
        look = first.look();
        // Meshes hold floats, so their numbers are kept small. Whole metres keep the ruling on the world's grid.
        frame = Pose.at(first.pose().position().map(Math::rint));
        place(frame);
        faces.getTransforms().add(transform);
        lines.getTransforms().add(transform);
        hiddenLines.getTransforms().add(transform);
    }

    static boolean isHeavy(Placed placed) {
        return Solids.weight(placed.shape()) > MOST_TRIANGLES / 4;
    }

    Group faces() {
        return faces;
    }

    Group lines() {
        return lines;
    }

    /** The same lines again, if the look has hidden ones. */
    Group hiddenLines() {
        return hiddenLines;
    }

    Look look() {
        return look;
    }

    Vec3 position() {
        return frame.position();
    }

    Pose poseOf(String member) {
        return Objects.requireNonNull(members.get(member)).pose();
    }

    boolean alone() {
        return alone;
    }

    boolean isEmpty() {
        return members.isEmpty();
    }

    boolean isFull() {
        return members.size() >= MOST_MEMBERS || weight >= MOST_TRIANGLES;
    }

    /** Whether a member may stay once it has changed to this. */
    boolean suits(Placed placed) {
        return alone
                ? (look.opacity() < 1) == (placed.look().opacity() < 1)
                        && look.veil() == placed.look().veil()
                : look.equals(placed.look()) && !isHeavy(placed);
    }

    /** Adds or replaces a member, and says whether the meshes must be built again. */
    boolean put(Placed placed) {
        Placed before = members.put(placed.id(), placed);
        weight += Solids.weight(placed.shape()) - (before == null ? 0 : Solids.weight(before.shape()));
        boolean reshaped = before == null || !before.shape().equals(placed.shape());
        if (!alone) {
            return reshaped
                    || !placed.pose().equals(Objects.requireNonNull(before).pose());
        }
        place(placed.pose());
        if (!look.equals(placed.look())) {
            look = placed.look();
            paint();
        }
        return reshaped;
    }

    void remove(String id) {
        weight -= Solids.weight(Objects.requireNonNull(members.remove(id)).shape());
    }

    void outdate() {
        outdated = true;
    }

    /** Builds one mesh's worth, and says whether that was the last. */
    boolean buildSome(Mesher mesher, Cutaway cutaway) {
        if (outdated) {
            outdated = false;
            unbuilt.clear();
            built = 0;
            Pose into = frame.inverse();
            members.values()
                    .forEach(member -> Solids.solidsButGround(
                            member.shape(),
                            alone ? Pose.IDENTITY : into.times(member.pose()),
                            (solid, at) -> unbuilt.add(next -> next.add(solid, at))));
        }
        mesher.start(cutaway.inside(frame), look.veil() == Look.Veil.X_RAY);
        // JavaFX keeps, for good, 450 bytes for each triangle of the largest mesh that it has prepared.
        int most = alone ? MOST_TRIANGLES : 2 * MOST_TRIANGLES;
        while (!unbuilt.isEmpty() && mesher.faces().triangleCount() < most) {
            unbuilt.remove().accept(mesher);
        }
        show(mesher.faces(), faces, DrawMode.FILL);
        show(mesher.lines(), lines, DrawMode.LINE);
        built++;
        culledBy = null;
        if (unbuilt.isEmpty()) {
            faces.getChildren().remove(built, faces.getChildren().size());
            lines.getChildren().remove(built, lines.getChildren().size());
        }
        if (look.hasHiddenLines()) {
            shareLines();
        }
        paint();
        return unbuilt.isEmpty();
    }

    void cull(Frustum frustum) {
        if (!frustum.equals(culledBy)) {
            culledBy = frustum;
            for (Group group : List.of(faces, lines, hiddenLines)) {
                group.getChildren().forEach(view -> frustum.cull((MeshView) view, frame));
            }
        }
    }

    /** A view is used again, since a new node costs a pass of styling. */
    private void show(MeshBuffer buffer, Group group, DrawMode mode) {
        if (built == group.getChildren().size()) {
            group.getChildren().add(view(mode));
        }
        ((MeshView) group.getChildren().get(built)).setMesh(buffer.triangleCount() == 0 ? null : buffer.build());
    }

    private void shareLines() {
        List<Node> copies = hiddenLines.getChildren();
        for (int i = 0; i < lines.getChildren().size(); i++) {
            if (i == copies.size()) {
                copies.add(view(DrawMode.LINE));
            }
            ((MeshView) copies.get(i)).setMesh(((MeshView) lines.getChildren().get(i)).getMesh());
        }
        copies.subList(lines.getChildren().size(), copies.size()).clear();
    }

    static MeshView view(DrawMode mode) {
        MeshView view = new MeshView();
        view.setDrawMode(mode);
        view.setCullFace(mode == DrawMode.LINE ? CullFace.NONE : CullFace.BACK);
        return view;
    }

    private void paint() {
        hiddenLines.getChildren().forEach(view -> ((MeshView) view).setMaterial(materials.hiddenLines(look)));
        faces.getChildren().forEach(view -> ((MeshView) view).setMaterial(materials.faces(look)));
        lines.getChildren().forEach(view -> ((MeshView) view).setMaterial(materials.lines(look)));
    }

    private void place(Pose pose) {
        frame = pose;
        culledBy = null;
        Affines.set(transform, pose.axis(0), pose.axis(1), pose.axis(2), pose.position());
    }
}
