package dev.plumbline.scene.pack;

import dev.plumbline.core.Bounds;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.binary.Block;
import dev.plumbline.scene.binary.BytesIn;
import dev.plumbline.scene.binary.Damage;
import dev.plumbline.scene.binary.SceneBytes;
import dev.plumbline.scene.binary.Signature;
import dev.plumbline.scene.parent.Parents;
import dev.plumbline.scene.shape.ShapeNames;
import dev.plumbline.scene.text.Words;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first block of a pack: what the regions have in common, and where each is. It decodes the regions. */
final class Contents {
    static final Signature SIGNATURE = new Signature("PLBPACK", 1, "level pack");

    /** A region's block, which begins this many bytes after the contents end. */
    record Entry(
            String id, long offset, int length, @Nullable Bounds bounds, List<String> attachments) {}

    final String name;
    final Scene common;
    final List<String> shapeOrder;
    final Map<String, Entry> entries = new LinkedHashMap<>();

    private Contents(String name, BytesIn in) throws Damage {
        this.name = name;
        common = SceneBytes.read(in);
        shapeOrder = in.list(in::text);
        long offset = 0;
        for (int left = in.whole(); left > 0; left--) {
            Entry entry = new Entry(
                    in.text(),
                    offset,
                    in.whole(),
                    in.flag() ? new Bounds(in.vector(), in.vector()) : null,
                    List.copyOf(in.list(in::text)));
            entries.put(entry.id, entry);
            offset += entry.length;
        }
        List<String> wanted = Stream.concat(
                        Stream.of(LevelPack.ALWAYS_LOADED),
                        common.groups().stream().map(ColliderGroup::id))
                .toList();
        if (!List.copyOf(entries.keySet()).equals(wanted)
                || !common.bodies().isEmpty()
                || !common.markers().isEmpty()) {
            throw new Damage("its regions are not its groups");
        }
        requireValid(Scene.empty()
                .withSettings(common.settings())
                .withLayers(common.layers())
                .withMatrix(common.matrix()));
    }

    /** Reads up to the first region. */
    static Contents read(InputStream in, String name) throws IOException {
        SIGNATURE.require(in, name);
        try {
            return new Contents(name, new BytesIn(Block.read(in)));
        } catch (Damage | EOFException e) {
            throw new SceneException(name, 0, "its table of contents is damaged: " + e.getMessage());
        }
    }

    /** Decodes as much of a region's block as the file had. */
    Region region(Entry entry, byte[] block) throws SceneException {
        try {
            return decode(entry.id, entry.attachments, new BytesIn(Block.read(new ByteArrayInputStream(block))));
        } catch (IOException e) {
            String region = entry.id.isEmpty() ? "the always-loaded region" : "the region " + Words.quote(entry.id);
            throw new SceneException(name, 0, region + " is damaged: " + e.getMessage());
        }
    }

    private Region decode(String id, List<String> attached, BytesIn in) throws Damage {
        String found = in.text();
        Scene part = SceneBytes.read(in);
        Stream<@Nullable String> groups = Stream.concat(
                part.bodies().stream().map(Body::group), part.markers().stream().map(Marker::group));
        if (!found.equals(id)
                || groups.anyMatch(group ->
                        !Objects.toString(group, LevelPack.ALWAYS_LOADED).equals(id))) {
            throw new Damage("it holds what belongs to another region");
        }
        Map<String, Integer> order = new HashMap<>();
        for (Item item : Stream.<Item>concat(part.bodies().stream(), part.markers().stream())
                .toList()) {
            order.put(item.id(), in.whole());
        }
        Map<String, byte[]> attachments = new LinkedHashMap<>();
        for (String attachment : attached) {
            attachments.put(attachment, in.bytes());
        }
        Map<String, ShapeDef> shapes = ShapeNames.neededBy(
                part.bodies().stream().map(Body::shape),
                shape -> part.shapes().getOrDefault(shape, common.shapes().get(shape)));
        Scene alone = Scene.empty()
                .withSettings(common.settings())
                .withLayers(common.layers())
                .withMatrix(common.matrix())
                .withShapes(shapes)
                .withGroups(Items.of(
                        id.isEmpty() ? List.of() : List.of(common.groups().require(id))))
                .withBodies(Parents.amongThemselves(part.bodies()))
                .withMarkers(part.markers());
        requireValid(alone);
        return new Region(id, alone, part.bodies(), order, attachments);
    }

    private static void requireValid(Scene scene) throws Damage {
        List<Problem> problems = Validator.check(scene);
        if (!problems.isEmpty()) {
            throw new Damage(problems.get(0).toString());
        }
    }
}
