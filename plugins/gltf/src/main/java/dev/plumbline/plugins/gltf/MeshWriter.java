package dev.plumbline.plugins.gltf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.GltfConstants;
import dev.plumbline.plugins.support.BodyColours;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.geometry.Tessellator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the meshes that viewers draw, each once. They have no normals, so viewers shade each face flat. */
final class MeshWriter {

    private final DocumentWriter output;
    private final BodyColours colours;
    private final Map<ShapeDef, ObjectNode> primitives = new HashMap<>();
    private final Map<List<Object>, Integer> materials = new HashMap<>();
    private final Map<List<Object>, Integer> meshes = new HashMap<>();

    MeshWriter(Scene scene, DocumentWriter output) {
        this.output = output;
        colours = new BodyColours(scene);
    }

    /** The number of the mesh of a leaf's shape, in the body's colour. */
    int mesh(ShapeDef shape, Body body) {
        int material = material(body);
        return meshes.computeIfAbsent(List.of(shape, material), key -> output.add("meshes", mesh(shape, material)));
    }

    /** The same, as a mesh of its own with a name. Equal shapes still share their numbers. */
    int named(String name, ShapeDef shape, Body body) {
        return output.add("meshes", mesh(shape, material(body)).put("name", name));
    }

    private int material(Body body) {
        int colour = colours.of(body);
        return materials.computeIfAbsent(List.of(colour, body.sensor()), key -> material(colour, body.sensor()));
    }

    private ObjectNode mesh(ShapeDef shape, int material) {
        ObjectNode mesh = DocumentWriter.object();
        mesh.putArray("primitives")
                .add(primitives
                        .computeIfAbsent(shape, this::primitive)
                        .deepCopy()
                        .put("material", material));
        return mesh;
    }

    private ObjectNode primitive(ShapeDef shape) {
        ShapeDef.Mesh surface = Tessellator.FINE.mesh(shape);
        ObjectNode primitive = DocumentWriter.object();
        primitive
                .putObject("attributes")
                .put("POSITION", output.floats(surface.vertices(), 3, GltfConstants.GL_ARRAY_BUFFER));
        return primitive.put("indices", output.integers(surface.triangles(), GltfConstants.GL_ELEMENT_ARRAY_BUFFER));
    }

    private int material(int rgb, boolean seeThrough) {
        ObjectNode material = DocumentWriter.object().put("alphaMode", seeThrough ? "BLEND" : "OPAQUE");
        material.putObject("pbrMetallicRoughness")
                .put("metallicFactor", 0)
                .set(
                        "baseColorFactor",
                        DocumentWriter.array(linear(rgb >> 16), linear(rgb >> 8), linear(rgb), seeThrough ? 0.3 : 1));
        return output.add("materials", material);
    }

    /** From the low byte, in sRGB. */
    private static double linear(int channel) {
        return Material.toLinear((channel & 0xff) / 255.0);
    }
}
