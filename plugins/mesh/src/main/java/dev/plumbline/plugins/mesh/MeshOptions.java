package dev.plumbline.plugins.mesh;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.MeshBodies;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.FormatOption;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Meshes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** OBJ and STL have no units, no up axis and no sure winding, so the user gives them. */
final class MeshOptions {
    static final FormatOption UP = FormatOption.choice("up", "The axis that points up in the file", "y", "z");
    static final FormatOption WINDING =
            FormatOption.choice("winding", "Keep the fronts of faces, or flip them", "keep", "flip");
    static final List<FormatOption> IMPORT =
            List.of(MeshBodies.SCALE, UP, WINDING, MeshBodies.BODIES, MeshBodies.COLLISION);

    static final Affine Z_UP_TO_Y_UP = new Affine(Vec3.X, new Vec3(0, 0, -1), Vec3.Y, Vec3.ZERO);

    private MeshOptions() {}

    /** A scene of the file's objects, which are by name and in the file's own units. */
    static Scene scene(Map<String, ShapeDef.Mesh> objects, Transfer transfer, LimitCounter limits)
            throws SceneException {
        return scene(bodies(objects, transfer, limits).keySet(), transfer);
    }

    /** The bodies of those objects, each with its part. */
    static Map<Body, MeshBodies.Part> bodies(Map<String, ShapeDef.Mesh> objects, Transfer transfer, LimitCounter limits)
            throws SceneException {
        double scale = transfer.number(MeshBodies.SCALE.name());
        Affine toScene =
                Affine.scaling(new Vec3(scale, scale, scale)).times(isZUp(transfer) ? Z_UP_TO_Y_UP : Affine.IDENTITY);
        List<MeshBodies.Part> parts = new ArrayList<>();
        objects.forEach((name, mesh) ->
                parts.add(new MeshBodies.Part(name, wound(toScene.apply(mesh), transfer), Pose.IDENTITY, null)));
        return new MeshBodies(transfer, new UniqueNames("-"), limits).make(parts);
    }

    static Scene scene(Collection<Body> made, Transfer transfer) throws SceneException {
        List<Body> bodies = MeshBodies.arranged(List.copyOf(made), transfer);
        if (bodies.isEmpty()) {
            throw transfer.error(0, "it holds no faces to import");
        }
        return Scene.empty().withName(transfer.baseName()).withBodies(Items.of(bodies));
    }

    /** A mesh of the scene in the file's units: the reverse of what an import with the same options does. */
    static ShapeDef.Mesh toFile(ShapeDef.Mesh mesh, Transfer transfer) {
        return wound(toFile(transfer).apply(mesh), transfer);
    }

    /** The same for a point. */
    static Affine toFile(Transfer transfer) {
        double scale = 1 / transfer.number(MeshBodies.SCALE.name());
        Affine turn = isZUp(transfer) ? new Affine(Vec3.X, Vec3.Z, new Vec3(0, -1, 0), Vec3.ZERO) : Affine.IDENTITY;
        return Affine.scaling(new Vec3(scale, scale, scale)).times(turn);
    }

    /** From the file's axes to the scene's. */
    static Quat turn(Transfer transfer) {
        return isZUp(transfer) ? Z_UP_TO_Y_UP.pose().rotation() : Quat.IDENTITY;
    }

    static boolean flips(Transfer transfer) {
        return transfer.option(WINDING.name()).equals("flip");
    }

    private static boolean isZUp(Transfer transfer) {
        return transfer.option(UP.name()).equals("z");
    }

    static ShapeDef.Mesh wound(ShapeDef.Mesh mesh, Transfer transfer) {
        return flips(transfer) ? Meshes.flipped(mesh) : mesh;
    }
}
