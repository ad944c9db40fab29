package dev.plumbline.plugins.support;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Model;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Meshes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds to an import the reference bodies that show its file, each riding on the collider that it belongs to. */
public final class ImportedArt {
    private static final String SUFFIX = "-art";

    private final Transfer transfer;
    private final Quat turn;
    private final Models models = new Models();
    private final Art whole;

    /**
     * A mesh of the file.
     *
     * @param node its name in the {@link Model}
     * @param body the id of the body that was made of it, or that it lies under
     * @param same whether that body's shape is this very mesh
     */
    public record Source(
            String node,
            @Nullable String body,
            boolean same,
            @Nullable String group) {}

    /** @param turn from the file's axes to the scene's */
    public ImportedArt(Transfer transfer, Quat turn) {
        this.transfer = transfer;
        this.turn = turn;
        double scale = transfer.number(MeshBodies.SCALE.name());
        whole = Art.of(transfer.file()).withScale(new Vec3(scale, scale, scale));
    }

    /**
     * The scene with the file's art. In an import of reference art, that replaces the triangles of the bodies. Otherwise a
     * mesh that has no colour gets none if it already is a collider, as it would look no different.
     */
    public Scene addTo(Scene scene, List<Source> sources) {
        try {
            Model model = models.model(whole.model());
            model.faults().forEach(fault -> transfer.lost(null, fault.text()));
            List<Body> art = MeshBodies.merges(transfer) ? asOne(scene, model, sources) : each(scene, model, sources);
            if (!art.isEmpty() && !model.unread().isEmpty()) {
                transfer.rough(null, "the art is drawn without " + String.join(", ", model.unread()));
            }
            return scene.withBodies(scene.bodies().withAll(art));
        } catch (IOException e) {
            transfer.lost(null, "the file's looks: " + e.getMessage());
            return scene;
        }
    }

    private List<Body> asOne(Scene scene, Model model, List<Source> sources) throws IOException {
        Items<Body> bodies = scene.bodies();
        if (bodies.isEmpty()) {
            return List.of();
        }
        Body one = bodies.get(0);
        Body art = body(one.id(), whole, Pose.IDENTITY).withGroup(one.group());
        if (transfer.asReference()) {
            return List.of(art.withProperties(one.properties()));
        }
        boolean wanted = model.shown().stream().anyMatch(ImportedArt::hasColour)
                || !sources.stream().allMatch(Source::same);
        return wanted
                ? List.of(art.withId(freeId(scene, new UniqueNames("-"), one.id()))
                        .withParent(one.id()))
                : List.of();
    }

    private List<Body> each(Scene scene, Model model, List<Source> sources) throws IOException {
        boolean coloured = model.shown().stream().anyMatch(ImportedArt::hasColour);
        UniqueNames ids = new UniqueNames("-");
        List<Body> art = new ArrayList<>();
        for (Source source : sources) {
            Model.Node node = model.node(source.node());
            if (node == null || node.submeshes().stream().noneMatch(surface -> Meshes.hasArea(surface.mesh()))) {
                continue;
            }
            String name = CollisionName.of(node.name()).base();
            // Unreal's UCX_Wall is the collider of Wall, and has its name.
            Body collider = scene.bodies().find(source.body() == null ? name : source.body());
            Body body = body(name, whole.withNode(node.name()), node.transform().pose());
            if (transfer.asReference()) {
                if (collider != null && source.same()) {
                    art.add(body.withId(collider.id())
                            .withGroup(collider.group())
                            .withProperties(collider.properties()));
                }
            } else if (node.visible() && (coloured || !source.same())) {
                body = body.withId(freeId(scene, ids, name));
                art.add(
                        collider == null
                                ? body.withGroup(source.group())
                                : body.withParent(collider.id()).withGroup(collider.group()));
            }
        }
        return art;
    }

    private static boolean hasColour(Model.Node node) {
        return node.submeshes().stream().anyMatch(surface -> !surface.material().equals(Material.PLAIN));
    }

    private static String freeId(Scene scene, UniqueNames ids, String name) {
        String wanted = name.endsWith(SUFFIX) ? name : name + SUFFIX;
        String id = ids.take(wanted);
        while (scene.find(id) != null) {
            id = ids.take(wanted);
        }
        return id;
    }

    /** @param pose in the file */
    private Body body(String id, Art art, Pose pose) throws IOException {
        return Bodies.placed(
                models.body(id, art),
                new Pose(turn.rotate(pose.position().scaled(art.scale())), turn.times(pose.rotation())));
    }

    /** Whether a body that {@link MeshBodies} made has its part's own triangles. */
    public static boolean keepsMesh(Body body) {
        return body.shape() instanceof ShapeDef.Mesh;
    }
}
