package dev.plumbline.plugins.gltf;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.plugins.support.CollisionName;
import dev.plumbline.plugins.support.ImportedArt;
import dev.plumbline.plugins.support.MeshBodies;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.format.Transfer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a scene of a glTF document: of its physics if it has any, and else of its meshes. */
final class SceneReader {
    private final Document document;
    private final Transfer transfer;
    private final Map<Integer, Node> nodes;
    private final MeshReader meshes;
    private final Skins skins;
    private final ImportedBodies imported = new ImportedBodies();
    private final Set<Node> keptAsMeshes = new HashSet<>();
    private final Map<Node, ColliderGroup> groups = new LinkedHashMap<>();

    SceneReader(Document document) throws SceneException {
        this.document = document;
        this.transfer = document.transfer;
        this.nodes = Node.all(document);
        this.meshes = new MeshReader(document);
        this.skins = new Skins(document, nodes);
    }

    Scene read() throws SceneException {
        Scene scene = Scene.empty().withName(name());
        Animations animations = new Animations(document, nodes);
        Inertias inertias = new Inertias(scene);
        if (document.dialect == null) {
            readMeshes();
        } else {
            BodyReader bodies = new BodyReader(document, nodes, meshes, imported, inertias);
            bodies.read(animations);
            scene = scene.withLayers(bodies.layers());
        }
        PathReader paths = new PathReader(document, imported, animations, skins);
        paths.read(nodes.values());
        new JointReader(document, nodes, imported, inertias).read();
        useHelpers();
        scene = withPlaces(scene.withJoints(Items.of(imported.joints)));
        List<Body> bodies = new ArrayList<>();
        for (Body body : imported.bodies.values()) {
            bodies.add(body.withGroup(groupOf(imported.ownerOf(body))));
        }
        new UnreadParts(document, nodes, imported, meshes).report(paths);
        List<ImportedArt.Source> art = transfer.withArt() ? artSources(paths) : List.of();
        scene = withStreaming(scene.withBodies(Items.of(bodies)).withGroups(Items.of(groups.values())));
        return SharedShapes.named(art.isEmpty() ? scene : withArt(scene, art));
    }

    /** Art is placed as the file has it, and then goes along to where its body's animation starts. */
    private Scene withArt(Scene scene, List<ImportedArt.Source> art) {
        Scene dressed = new ImportedArt(transfer, Quat.IDENTITY).addTo(scene, art);
        return dressed.withBodies(dressed.bodies()
                .map(body -> body.reference() ? imported.shifted(body, imported.shiftOf(body.parent())) : body));
    }

    private Scene withStreaming(Scene scene) throws SceneException {
        JsonValue streaming = Extras.ours(defaultScene()).get(Extras.STREAMING);
        if (!streaming.exists()) {
            return scene;
        }
        String follow = streaming.get("follow").required().text();
        double radius = streaming.get("radius").required().notNegative(0) * document.scale();
        if (!scene.bodies().has(follow) && !scene.characters().has(follow)) {
            transfer.lost(
                    null,
                    "the streaming of groups, which follows " + Texts.excerpt(follow)
                            + ", and that is no body or character");
            return scene;
        }
        return scene.withStreaming(new Streaming(follow, radius));
    }

    /** The meshes of our own exports only show the colliders, unless they are marked as art. */
    private List<ImportedArt.Source> artSources(PathReader paths) throws SceneException {
        Map<Node, String> holders = imported.holders(nodes.values());
        List<ImportedArt.Source> sources = new ArrayList<>();
        for (Map.Entry<Node, String> named :
                ArtReader.names(document, nodes.values()).entrySet()) {
            Node node = named.getKey();
            String body = holders.containsKey(node) ? holders.get(node) : paths.leaderOf(node);
            if (document.isForeign()
                    || transfer.asReference()
                    || Extras.ours(node.json).has(Extras.ART)) {
                sources.add(new ImportedArt.Source(
                        named.getValue(), body, keptAsMeshes.contains(node), body == null ? groupOf(node) : null));
            }
        }
        return sources;
    }

    /** It is missing if the file has no scenes. */
    private JsonValue defaultScene() throws SceneException {
        List<JsonValue> scenes = document.root.get("scenes").items();
        return scenes.isEmpty()
                ? document.root.missing()
                : scenes.get(document.root.get("scene").count(0));
    }

    private String name() throws SceneException {
        String name = defaultScene().get("name").text();
        // Blender calls every scene the same.
        return name.isEmpty() || name.equals("Scene") ? transfer.baseName() : name;
    }

    private void readMeshes() throws SceneException {
        IdentityHashMap<MeshBodies.Part, Node> sources = new IdentityHashMap<>();
        List<MeshBodies.Part> parts = new ArrayList<>();
        for (Node node : meshNodes()) {
            JsonValue reference = node.json.get("mesh");
            String name = node.meshLabel(document);
            Skins.Posed skin = skins.of(node);
            MeshBodies.Part part = skin == null
                    ? new MeshBodies.Part(
                            name,
                            meshes.read(reference, node.world.stretch(), name),
                            node.world.pose(),
                            Extras.read(node))
                    : new MeshBodies.Part(name, meshes.read(reference, skin, name), skin.frame, Extras.read(node));
            parts.add(part);
            sources.put(part, node);
            if (skin == null && node.json.has("skin")) {
                transfer.rough(name, "it is in the pose that it was modelled in, since its bones are not in the scene");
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
                meshes.count(
                        node.json.get("mesh"),
                        node.world.stretch(),
                        MeshBodies.merges(transfer) || node.json.has("skin"));
                kept.add(node);
            }
        }
        return kept;
    }

    /** A skin's bones are not markers, and a node that only holds instances is no group. */
    private void useHelpers() throws SceneException {
        for (JsonValue skin : document.root.get("skins").items()) {
            skins.boneNodes(skin).forEach(imported::use);
        }
        for (Node node : nodes.values()) {
            if (node.json.extension(Instances.EXTENSION).exists()) {
                imported.use(node);
            }
        }
    }

    /** The scene with the markers and characters of the nodes that are nothing else. */
    private Scene withPlaces(Scene scene) throws SceneException {
        List<Marker> markers = new ArrayList<>();
        Scene peopled = scene;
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
                if (Characters.isCharacter(node)) {
                    peopled = Characters.add(peopled, node, marker);
                } else {
                    markers.add(marker);
                }
                imported.addMarker(node);
                if (node.isCameraOrLight()) {
                    transfer.rough(marker.id(), "the camera or light is a marker");
                }
            }
        }
        return peopled.withMarkers(Items.of(markers));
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
                    .withStreamed(Extras.ours(node.json).get("streamed").flag())
                    .withProperties(Extras.read(node));
            groups.put(node, group);
        }
        return group;
    }
}
