package dev.plumbline.plugins.gltf;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Builds a small glTF file from JSON with single quotes, and imports it. */
final class GltfText {
    private final List<String> accessors = new ArrayList<>();
    private final List<String> views = new ArrayList<>();
    private final List<String> buffers = new ArrayList<>();
    private final Path folder;

    List<Loss> losses = List.of();

    GltfText(Path folder) {
        this.folder = folder;
    }

    /** Adds an accessor, and returns its number. */
    int floats(int width, double... values) {
        byte[] bytes = new byte[4 * values.length];
        IntStream.range(0, values.length).forEach(i -> Glb.littleEndian(bytes).putFloat(4 * i, (float) values[i]));
        int number = accessors.size();
        buffers.add("{'uri': 'data:;base64," + Base64.getEncoder().encodeToString(bytes) + "'}");
        views.add("{'buffer': " + number + ", 'byteLength': " + bytes.length + "}");
        accessors.add("{'bufferView': %d, 'componentType': 5126, 'count': %d, 'type': '%s'}"
                .formatted(number, values.length / width, Accessors.type(width)));
        return number;
    }

    /** The field that makes these triangles mesh 0. */
    String mesh(ShapeDef.Mesh mesh) {
        List<Vec3> corners = Arrays.stream(mesh.triangles())
                .mapToObj(i -> Vec3.at(mesh.vertices(), i))
                .toList();
        return "'meshes': [{'primitives': [{'attributes': {'POSITION': " + floats(3, Vec3.flatten(corners)) + "}}]}]";
    }

    Scene read(String fields) throws IOException {
        String json = "{'asset': {'version': '2.0'}, 'accessors': %s, 'bufferViews': %s, 'buffers': %s, %s}"
                .formatted(accessors, views, buffers, fields);
        Path file = Files.writeString(folder.resolve("model.gltf"), json.replace('\'', '"'));
        Formats.Imported imported = Formats.importFile(file, null, Map.of(Transfer.ART, "yes"));
        losses = imported.losses();
        return imported.scene();
    }

    static Simulation after(Scene scene, int ticks) {
        Simulation simulation = Simulation.of(scene);
        IntStream.range(0, ticks).forEach(tick -> simulation.step());
        return simulation;
    }

    static Pose pose(Simulation simulation, String id) {
        BodyId body = Objects.requireNonNull(simulation.body(id), id);
        return new Pose(simulation.world().position(body), simulation.world().rotation(body));
    }
}
