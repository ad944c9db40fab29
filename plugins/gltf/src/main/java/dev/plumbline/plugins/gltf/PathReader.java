package dev.plumbline.plugins.gltf;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Bodies;
import dev.plumbline.plugins.support.Keyframe;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.SceneException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Makes bodies follow the animations of their nodes and of the nodes above those. Of the bodies that move as one, the first
 * gets the path and the others ride on it.
 */
final class PathReader {
    private final Document document;
    private final ImportedBodies imported;
    private final Animations animations;
    private final Skins skins;

    /** For each node that an animation moves, the nearest animated one of itself and those above it. */
    private final Map<Node, Animations.Motion> sources = new HashMap<>();

    private final Map<Animations.Motion, String> leaders = new HashMap<>();
    private final Map<Integer, Optional<Node>> skinCarriers = new HashMap<>();

    PathReader(Document document, ImportedBodies imported, Animations animations, Skins skins) {
        this.document = document;
        this.imported = imported;
        this.animations = animations;
        this.skins = skins;
    }

    void read(Collection<Node> parentsFirst) throws SceneException {
        for (Node node : parentsFirst) {
            Body body = imported.at(node);
            if (body != null && body.spin().length() > 0) {
                animations.dropRotation(node);
            }
            Animations.Motion source = animations.of(node) != null ? animations.of(node) : sources.get(node.parent);
            if (source != null && !Bodies.isDynamic(body)) {
                sources.put(node, source);
            }
        }
        Map<String, Body> placed = new LinkedHashMap<>(imported.bodies);
        Map<Animations.Motion, List<Body>> together = new LinkedHashMap<>();
        for (Body body : placed.values()) {
            Animations.Motion source = sourceOf(imported.ownerOf(body));
            if (source != null && !Bodies.isDynamic(body) && !Bodies.isDynamic(placed.get(body.parent()))) {
                together.computeIfAbsent(source, key -> new ArrayList<>()).add(body);
            }
        }
        for (Map.Entry<Animations.Motion, List<Body>> entry : together.entrySet()) {
            move(entry.getKey(), entry.getValue());
        }
        animations.reportUnused();
    }

    private Animations.@Nullable Motion sourceOf(@Nullable Node node) throws SceneException {
        if (node == null || document.dialect != null || !node.json.has("mesh") || skins.of(node) == null) {
            return sources.get(node);
        }
        JsonValue skin = node.json.get("skin");
        if (!skinCarriers.containsKey(skin.count())) {
            skinCarriers.put(skin.count(), Optional.ofNullable(skins.carrier(skin.in(document.root.get("skins")))));
        }
        return skinCarriers
                .getOrDefault(skin.count(), Optional.empty())
                .map(sources::get)
                .orElse(null);
    }

    /** Whether an animation moves the node. */
    boolean isAnimated(Node node) {
        return sources.containsKey(node);
    }

    /** The id of a body that moves as the node does, or null if there is none. */
    @Nullable
    String leaderOf(Node node) {
        return leaders.get(sources.get(node));
    }

    private void move(Animations.Motion source, List<Body> bodies) throws SceneException {
        List<Animations.Motion> chain = new ArrayList<>();
        for (Animations.Motion motion = source; motion != null; motion = sources.get(motion.node.parent)) {
            motion.used = true;
            chain.add(motion);
        }
        Set<String> ids = bodies.stream().map(Body::id).collect(Collectors.toSet());
        // A solid body cannot ride on a sensor, and what rode on a spinning body would turn with it.
        List<Body> free = bodies.stream()
                .filter(body -> !ids.contains(body.parent()))
                .sorted(Comparator.comparing(Body::sensor).thenComparing(body -> imported.ownerOf(body) != source.node))
                .toList();
        Body leader = free.stream()
                .filter(body -> body.spin().length() == 0)
                .findFirst()
                .orElse(null);
        Pose shift = new PathSampler(document, free.get(0), chain).shiftAt(0);
        for (Body body : bodies) {
            Body moving =
                    imported.shifted(body, shift).withType(BodyType.KINEMATIC).withPath(null);
            if (body.path() != null) {
                document.transfer.lost(body.id(), "its velocity, since an animation moves it");
            }
            if (!ids.contains(body.parent())) {
                boolean rides = leader != null && !leader.id().equals(body.id()) && (body.sensor() || !leader.sensor());
                moving = leader != null && rides
                        ? moving.withParent(leader.id())
                        : onPath(moving, new PathSampler(document, body, chain).path());
            }
            imported.bodies.put(body.id(), moving);
        }
        if (leader != null) {
            leaders.put(source, leader.id());
        }
    }

    private Body onPath(Body body, MotionPath path) {
        boolean conflict = Keyframe.turns(path) && body.spin().length() > 0;
        if (conflict) {
            document.transfer.lost(body.id(), "its spin, since an animation turns it");
        }
        return body.withParent(null).withPath(path).withSpin(conflict ? Vec3.ZERO : body.spin());
    }
}
