package dev.plumbline.plugins.gltf;

import dev.plumbline.core.Pose;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.geometry.Affine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a document's animations do to each node. Where several animate one field of a node, the first counts. */
final class Animations {
    private static final Set<String> FIELDS = Set.of("translation", "rotation", "scale");

    private final Document document;
    private final Map<Node, Motion> motions = new LinkedHashMap<>();

    /** The animation of one node, apart from that of the nodes above it. */
    static final class Motion {
        final Node node;

        @Nullable
        Track translation;

        @Nullable
        Track rotation;

        /** Seconds. It is that of the whole animation, so that the nodes of one animation stay in step. */
        double period;

        boolean once;

        /** Whether some body moves by it. */
        boolean used;

        private final Affine above;
        private final Pose rest;
        private final Affine scale;
        private final Pose fromRest;

        private Motion(Node node, Document document) throws SceneException {
            this.node = node;
            above = node.above(document);
            rest = new Pose(node.json.get("translation").vector(0), Node.rotation(node.json));
            scale = Affine.scaling(node.json.get("scale").vector(1));
            fromRest = node.world.pose().inverse();
        }

        List<Track> tracks() {
            return Stream.concat(Stream.ofNullable(translation), Stream.ofNullable(rotation))
                    .toList();
        }

        /** How it has moved all that is under the node from where the file places that, in the world's frame. */
        Pose shiftAt(double time) {
            Pose local = new Pose(
                    (translation == null ? rest : translation.at(time)).position(),
                    (rotation == null ? rest : rotation.at(time)).rotation());
            return above.times(Affine.of(local)).times(scale).pose().times(fromRest);
        }
    }

    Animations(Document document, Map<Integer, Node> nodes) throws SceneException {
        this.document = document;
        for (JsonValue animation : document.root.get("animations").items()) {
            List<Motion> moved = new ArrayList<>();
            double period = 0;
            for (JsonValue channel : animation.get("channels").required().items()) {
                JsonValue target = channel.get("target").required();
                String field = target.get("path").required().word();
                Node node =
                        target.has("node") ? nodes.get(target.get("node").indexIn(document.root.get("nodes"))) : null;
                if (node != null && FIELDS.contains(field)) {
                    Track track = new Track(
                            document, channel.get("sampler").in(animation.get("samplers")), field.equals("rotation"));
                    period = Math.max(period, track.end());
                    if (!isStill(node, field, track) && add(node, field, track)) {
                        moved.add(motions.get(node));
                    }
                } else if (node != null) {
                    document.transfer.lost(node.label(), "an animation of its " + field);
                }
            }
            for (Motion motion : moved) {
                motion.period = Math.max(motion.period, period);
                motion.once |= Extras.ours(animation).get("once").flag();
            }
        }
    }

    private boolean isStill(Node node, String field, Track track) throws SceneException {
        double[] unset =
                switch (field) {
                    case "rotation" -> new double[] {0, 0, 0, 1};
                    case "scale" -> new double[] {1, 1, 1};
                    default -> new double[3];
                };
        return document.isForeign() && track.staysAt(node.json.get(field).numbers(unset));
    }

    /** Returns whether the node took the track. */
    private boolean add(Node node, String field, Track track) throws SceneException {
        if (field.equals("scale")) {
            document.transfer.lost(node.label(), "an animation of its scale");
            return false;
        }
        boolean turns = field.equals("rotation");
        Motion motion = motions.get(node);
        if (motion == null) {
            motion = new Motion(node, document);
            motions.put(node, motion);
        }
        if ((turns ? motion.rotation : motion.translation) != null) {
            document.transfer.lost(node.label(), "its animations after the first");
            return false;
        } else if (turns) {
            motion.rotation = track;
        } else {
            motion.translation = track;
        }
        return true;
    }

    /** Null if the node itself is not animated. */
    @Nullable
    Motion of(Node node) {
        return motions.get(node);
    }

    /** Forgets a node's rotation, which only shows a body's spin to viewers. */
    void dropRotation(Node node) {
        Motion motion = motions.get(node);
        if (motion != null && motion.translation == null) {
            motions.remove(node);
        } else if (motion != null && motion.translation != null && motion.rotation != null) {
            motion.rotation = null;
            motion.period = motion.translation.end();
        }
    }

    /** Lists the animations that move no body. */
    void reportUnused() {
        for (Motion motion : motions.values()) {
            if (!motion.used) {
                document.transfer.lost(motion.node.label(), "its animation, which no body follows");
            }
        }
    }
}
