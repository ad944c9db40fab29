package dev.plumbline.scene.pack;

import dev.plumbline.core.Bounds;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.binary.Block;
import dev.plumbline.scene.binary.BytesOut;
import dev.plumbline.scene.binary.SceneBytes;
import dev.plumbline.scene.shape.ShapeNames;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Splits a scene into its regions and what they have in common, and writes them. */
final class PackWriter {
    private static final class Part {
        final List<Body> bodies = new ArrayList<>();
        final List<Marker> markers = new ArrayList<>();
        final Map<String, ShapeDef> shapes = new LinkedHashMap<>();
    }

    private final Scene scene;
    private final Map<String, Part> parts = new LinkedHashMap<>();
    private final Part common = new Part();

    PackWriter(Scene scene) {
        this.scene = scene;
        parts.put(LevelPack.ALWAYS_LOADED, new Part());
        scene.groups().forEach(group -> parts.put(group.id(), new Part()));
        scene.bodies().forEach(body -> part(body.group()).bodies.add(body));
        scene.markers().forEach(marker -> part(marker.group()).markers.add(marker));
        shareOutShapes();
    }

    private Part part(@Nullable String group) {
        Part part = parts.get(group == null ? LevelPack.ALWAYS_LOADED : group);
        if (part == null) {
            throw new IllegalArgumentException("the scene has no group " + Words.quote(String.valueOf(group)));
        }
        return part;
    }

    /** A named shape that one region alone needs goes with it, so that opening the pack does not read it. */
    private void shareOutShapes() {
        Map<String, Part> owners = new HashMap<>();
        for (Part part : parts.values()) {
            ShapeNames.neededBy(part.bodies.stream().map(Body::shape), scene.shapes()::get)
                    .keySet()
                    .forEach(name -> owners.merge(name, part, (one, other) -> common));
        }
        Stream<ShapeDef> elsewhere = Stream.of(
                        scene.queries().stream().map(SceneQuery::shape),
                        scene.addedBodies().stream().map(Body::shape),
                        scene.actions().stream()
                                .map(action -> action.effect() instanceof Action.Change set
                                        ? set.values().shape()
                                        : null),
                        scene.shapes().keySet().stream()
                                .filter(name -> !owners.containsKey(name))
                                .<ShapeDef>map(ShapeDef.Named::new))
                .flatMap(shapes -> shapes.filter(Objects::nonNull));
        ShapeNames.neededBy(elsewhere, scene.shapes()::get).keySet().forEach(name -> owners.put(name, common));
        scene.shapes()
                .forEach((name, shape) ->
                        owners.getOrDefault(name, common).shapes.put(name, shape));
    }

    void write(Map<String, Map<String, byte[]>> attachments, OutputStream out) throws IOException {
        attachments.keySet().forEach(this::part);
        BytesOut contents = new BytesOut();
        SceneBytes.write(
                scene.withShapes(common.shapes).withBodies(Items.empty()).withMarkers(Items.empty()), contents);
        contents.list(scene.shapes().keySet(), contents::text).whole(parts.size());
        List<byte[]> blocks = new ArrayList<>();
        for (Map.Entry<String, Part> part : parts.entrySet()) {
            Map<String, byte[]> attached = new TreeMap<>(attachments.getOrDefault(part.getKey(), Map.of()));
            byte[] block = region(part.getKey(), part.getValue(), attached);
            blocks.add(block);
            List<Body> bodies = part.getValue().bodies;
            contents.text(part.getKey()).whole(block.length).flag(!bodies.isEmpty());
            if (!bodies.isEmpty()) {
                Bounds bounds = bounds(bodies);
                contents.vector(bounds.min()).vector(bounds.max());
            }
            contents.list(attached.keySet(), contents::text);
        }
        out.write(Contents.SIGNATURE.bytes());
        out.write(Block.of(contents.toArray()));
        for (byte[] block : blocks) {
            out.write(block);
        }
    }

    private byte[] region(String id, Part part, Map<String, byte[]> attachments) throws IOException {
        BytesOut out = new BytesOut().text(id);
        SceneBytes.write(
                Scene.empty()
                        .withShapes(part.shapes)
                        .withBodies(Items.of(part.bodies))
                        .withMarkers(Items.of(part.markers)),
                out);
        // The order of the bodies settles ties, and so is part of how the scene runs.
        part.bodies.forEach(body -> out.whole(scene.bodies().positionOf(body.id())));
        part.markers.forEach(marker -> out.whole(scene.markers().positionOf(marker.id())));
        attachments.values().forEach(out::bytes);
        return Block.of(out.toArray());
    }

    private Bounds bounds(List<Body> bodies) {
        return Bounds.around(bodies.stream()
                .flatMap(body -> Shapes.build(scene, body.shape()).bounds().corners().stream()
                        .map(body.startPose()::apply))
                .toList());
    }
}
