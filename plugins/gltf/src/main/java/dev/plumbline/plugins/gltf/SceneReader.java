package dev.plumbline.plugins.gltf;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.plugins.support.CollisionName;
import dev.plumbline.plugins.support.ImportedArt;
import dev.plumbline.plugins.support.MeshBodies;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Transfer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a scene of a glTF document: of its physics if it has any, and else of its meshes. */
final class SceneReader {
    private final Document document;
    private final Transfer transfer;
    private final Map<Integer, Node> nodes;
    private final MeshReader meshes;
    private final ImportedBodies imported = new ImportedBodies();
    private final Set<Node> keptAsMeshes = new HashSet<>();
    private final Map<Node, ColliderGroup> groups = new LinkedHashMap<>();

    SceneReader(Document document) throws SceneException {
        this.document = document;
        this.transfer = document.transfer;
        this.nodes = Node.all(document);
        this.meshes = new MeshReader(document);
    }

    Scene read() throws SceneException {
        Scene scene = Scene.empty().withName(name());
        Dialect dialect = document.dialect;
        if (dialect == null) {
            readMeshes();
        } else {
            BodyReader bodies = new BodyReader(document, meshes, dialect);
            bodies.read(nodes, imported);
            scene = scene.withLayers(bodies.layers());
        }
        new PathReader(document, imported).read(nodes);
        scene = scene.withJoints(Items.of(new JointReader(document, nodes, imported).read()));
        useBones();
        List<Marker> markers = markers();
        List<Body> bodies = new ArrayList<>();
        for (Body body : imported.bodies.values()) {
            bodies.add(body.withGroup(groupOf(imported.ownerOf(body))));
        }
        new UnreadParts(document, nodes, imported, meshes).report();
        List<ImportedArt.Source> art = transfer.withArt() ? artSources() : List.of();
        scene = scene.withBodies(Items.of(bodies))
                .withMarkers(Items.of(markers))
                .withGroups(Items.of(groups.values()));
        return SharedShapes.named(art.isEmpty() ? scene : new ImportedArt(transfer, Quat.IDENTITY).addTo(scene, art));
    }

    /** The meshes of our own exports only show the colliders, unless they are marked as art. */
    private List<ImportedArt.Source> artSources() throws SceneException {
        Map<Node, String> holders = imported.holders(nodes.values());
        List<ImportedArt.Source> sources = new ArrayList<>();
        for (Map.Entry<Node, String> named :
                ArtReader.names(document, nodes.values()).entrySet()) {
            Node node = named.getKey();
            String body = holders.get(node);
            if (document.isForeign()
                    || transfer.asReference()
                    || Extras.ours(node.json).has(Extras.ART)) {
                sources.add(new ImportedArt.Source(
                        named.getValue(), body, keptAsMeshes.contains(node), body == null ? groupOf(node) : null));
            }
        }
        return sources;
    }

    private String name() throws SceneException {
        List<JsonValue> scenes = document.root.get("scenes").items();
        String name = scenes.isEmpty()
                ? ""
                : scenes.get(document.root.get("scene").count(0)).get("name").text();
        // Blender calls every scene the same.
        return name.isEmpty() || name.equals("Scene") ? transfer.baseName() : name;
    }

    private void readMeshes() throws SceneException {
        IdentityHashMap<MeshBodies.Part, Node> sources = new IdentityHashMap<>();
        List<MeshBodies.Part> parts = new ArrayList<>();
        for (Node node : meshNodes()) {
            JsonValue reference = node.json.get("mesh");
            String name = node.meshLabel(document);
            ShapeDef.Mesh mesh = meshes.read(reference, node.world.stretch(), name);

            MeshBodies.Part part = new MeshBodies.Part(name, mesh, node.world.pose(), Extras.read(node));
            parts.add(part);
            sources.put(part, node);
            if (node.json.has("skin")) {
                transfer.rough(name, "it is in the pose that it was modelled in, without its skin");
            }
        }
        Map<Body, MeshBodies.Part> made = new MeshBodies(transfer, imported.ids, document.limits).make(parts);
        made.forEach((body, part) -> {
            if (ImportedArt.keepsMesh(body)) {
                keptAsMeshes.add(Objects.requireNonNull(sources.get(part)));
            }
        });
        for (Body body : MeshBodies.arranged(List.copyOf(made.keySet()), transfer)) {
            Node source = sources.get(made.get(body));
            if (source == null) {
                imported.bodies.put(imported.ids.take(body.id()), body);
            } else {
                imported.add(source, body);
            }
        }
    }

    /** The nodes whose meshes are imported. All are counted before any is read. */
    private List<Node> meshNodes() throws SceneException {
        List<Node> kept = new ArrayList<>();
        Set<Node> skipped = new HashSet<>();
        for (Node node : nodes.values()) {
            if (skipped.contains(node.parent)
                    || (MeshBodies.followsNames(transfer)
                            && CollisionName.of(node.name).role() == CollisionName.Role.SKIP)) {
                skipped.add(node);
                imported.use(node);
                transfer.lost(node.label(), "left out, as its name or that of a parent asks");
            } else if (node.json.has("mesh")) {
                meshes.count(node.json.get("mesh"), node.world.stretch(), MeshBodies.merges(transfer));
                kept.add(node);
            }
        }
        return kept;
    }

    /** A skin's bones are not markers. */
    private void useBones() throws SceneException {
        for (JsonValue skin : document.root.get("skins").items()) {
            for (JsonValue bone : skin.get("joints").required().items()) {
                Optional.ofNullable(nodes.get(bone.indexIn(document.root.get("nodes"))))
                        .ifPresent(imported::use);
            }
        }
    }

    private List<Marker> markers() throws SceneException {
        List<Marker> markers = new ArrayList<>();
        for (Node node : nodes.values()) {
            if (Extras.ours(node.json).has("loaded") && node.parent == null) {
                group(node);
            } else if (isBare(node)
                    && !node.name.isEmpty()
                    && node.json.get("children").items().isEmpty()) {
                Pose pose = node.world.pose();
                Marker marker = Marker.of(imported.ids.take(node.name))
                        .withPosition(Rounding.denoise(pose.position()))
                        .withRotation(Rounding.denoise(pose.rotation()))
                        .withGroup(groupOf(node))
                        .withProperties(Extras.read(node));
                markers.add(marker);
                imported.addMarker(node);
                if (node.isCameraOrLight()) {
                    transfer.rough(marker.id(), "the camera or light is a marker");
                }
            }
        }
        return markers;
    }

    private boolean isBare(Node node) throws SceneException {
        // Reference art is read without a dialect, and its collider nodes are no markers.
        boolean unreadCollider = document.dialect == null
                && node.json.extension(Dialect.OMI.bodies).exists();
        return !unreadCollider && !imported.isUsed(node) && !node.json.has("mesh") && !node.physics.exists();
    }

    /** A named root that is nothing else is the group of all that lies under it. */
    private @Nullable String groupOf(@Nullable Node node) throws SceneException {
        return node != null && node.parent != null && !node.top.name.isEmpty() && isBare(node.top)
                ? group(node.top).id()
                : null;
    }

    private ColliderGroup group(Node node) throws SceneException {
        ColliderGroup group = groups.get(node);
        if (group == null) {
            JsonValue loaded = Extras.ours(node.json).get("loaded");
            group = ColliderGroup.of(imported.ids.take(node.label()))
                    .withLoaded(!loaded.exists() || loaded.flag())
                    .withProperties(Extras.read(node));
            groups.put(node, group);
        }
        return group;
    }
}
