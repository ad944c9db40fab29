package dev.plumbline.plugins.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.Bounds;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Leaves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnrealExportTest {
    private static final String BOX = "'shape': {'type': 'box', 'size': [1, 2, 3]}";

    @TempDir
    Path folder;

    private List<String> losses = List.of();

    private Scene export(String bodies) throws IOException {
        String json = "{'format': 'plumbline-scene', 'version': 1, 'bodies': [" + bodies + "]}";
        Scene scene = SceneFiles.read(Files.writeString(folder.resolve("a.scene.json"), json.replace('\'', '"')))
                .scene();
        losses = Formats.exportFile(scene, folder.resolve("a.gltf"), "unreal", Map.of()).stream()
                .map(Loss::toString)
                .toList();
        return scene;
    }

    private List<String> names(String list) throws IOException {
        JsonNode root = JsonValue.MAPPER.readTree(folder.resolve("a.gltf").toFile());
        return root.get(list).findValuesAsText("name");
    }

    @Test
    void eachConvexPartIsACollisionMeshInItsPlace() throws IOException {
        Scene scene = export("{'id': 'wall', 'position': [5, 0, 0], " + BOX
                + "}, {'id': 'ramp', 'rotation': [30, 0, 0], " + BOX + "},"
                + "{'id': 'post', 'position': [0, 1, 7], 'shape': {'type': 'compound', 'children': ["
                + "{'position': [0, 2, 0], 'shape': {'type': 'sphere', 'radius': 0.5}},"
                + "{'shape': {'type': 'capsule', 'radius': 0.25, 'height': 2}}]}}");
        assertThat(names("nodes"))
                .containsExactly("wall", "UBX_wall_00", "ramp", "UCX_ramp_00", "post", "USP_post_00", "UCP_post_01")
                .isEqualTo(names("meshes"));
        Scene back =
                Formats.importFile(folder.resolve("a.gltf"), null, Map.of()).scene();
        assertThat(back.bodies())
                .extracting(Body::shape)
                .hasExactlyElementsOfTypes(
                        ShapeDef.Box.class, ShapeDef.Hull.class, ShapeDef.Sphere.class, ShapeDef.Capsule.class);
        List<Bounds> wanted = scene.bodies().stream()
                .flatMap(body -> Leaves.inWorld(scene, body).stream())
                .map(leaf -> Leaves.of(leaf.shape(), leaf.pose()).bounds())
                .toList();
        for (int i = 0; i < wanted.size(); i++) {
            Bounds got = Leaves.inWorld(back, back.bodies().get(i)).bounds();
            assertThat(got.min().distanceTo(wanted.get(i).min())
                            + got.max().distanceTo(wanted.get(i).max()))
                    .isLessThan(0.002);
        }
    }

    @Test
    void namesThatUnrealWouldConfuseAreChangedAndSensorsAreListed() throws IOException {
        export(
                "{'id': 'Wall', BOX}, {'id': 'wall', BOX}, {'id': 'Wall_00', BOX}, {'id': 'UCX_a b', BOX}, {'id': 'zone', 'sensor': true, BOX}"
                        .replace("BOX", BOX));
        assertThat(names("nodes"))
                .filteredOn(name -> !name.startsWith("UBX_"))
                .containsExactly("Wall", "wall-2", "Wall-00", "SM_UCX_a_b");
        assertThat(losses)
                .anyMatch(line -> line.matches(".*zone.*would become solid"))
                .anyMatch(line -> line.contains("it is named wall-2"));
    }
}
