package dev.plumbline.plugins.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Tessellator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Animations, instances and skins put meshes where glTF's own formulas do. */
class PlacedMeshesTest {
    private static final double HALF = Math.sqrt(0.5);

    private GltfText file;
    private String cube;

    @BeforeEach
    void start(@TempDir Path folder) {
        file = new GltfText(folder);
        cube = file.mesh(Tessellator.FINE.mesh(new ShapeDef.Box(1, 1, 1)));
    }

    private String sampler(String interpolation, double[] times, int width, double... values) {
        return "{'interpolation': '%s', 'input': %d, 'output': %d}"
                .formatted(interpolation, file.floats(1, times), file.floats(width, values));
    }

    /** Each target is a node's number and a field, and has the sampler at its own place in the list. */
    private static String animation(List<String> targets, String... samplers) {
        List<String> channels = IntStream.range(0, samplers.length)
                .mapToObj(i -> "{'sampler': %d, 'target': {'node': %s, 'path': '%s'}}"
                        .formatted(
                                i, targets.get(i).split(" ")[0], targets.get(i).split(" ")[1]))
                .toList();
        return "{'samplers': " + List.of(samplers) + ", 'channels': " + channels + "}";
    }

    private static double[] times(double... seconds) {
        return seconds;
    }

    private static void assertAt(Scene scene, int tick, String id, double x, double y, double z) {
        Vec3 found = GltfText.pose(GltfText.after(scene, tick), id).position();
        assertThat(found.distanceTo(new Vec3(x, y, z)))
                .as("%s at %s in tick %d", id, found, tick)
                .isLessThan(2e-3);
    }

    @Test
    void meshesGoRoundATurningEmptyAndAddTheirOwnAnimation() throws IOException {
        String turn = animation(List.of("0 rotation"), sampler("LINEAR", times(0, 2), 4, 0, 0, 0, 1, 0, HALF, 0, HALF));
        String bob = animation(List.of("3 translation"), sampler("LINEAR", times(0, 1), 3, 0, 0, 2, 0, 1, 2));
        Scene scene = file.read(cube + """
                , 'animations': [%s, %s], 'nodes': [{'name': 'hub', 'scale': [2, 2, 2], 'children': [1, 2, 3, 4]},
                {'name': 'a', 'mesh': 0, 'translation': [3, 0, 0]}, {'name': 'b', 'mesh': 0, 'translation': [-3, 0, 0]},
                {'name': 'horse', 'mesh': 0}, {'name': 'seat'}]""".formatted(turn, bob));

        for (int tick : List.of(20, 45, 100)) {
            double angle = Math.PI / 2 * tick / 120;
            assertAt(scene, tick, "a", 6 * Math.cos(angle), 0, -6 * Math.sin(angle));
            assertAt(scene, tick, "b", -6 * Math.cos(angle), 0, 6 * Math.sin(angle));
            assertAt(scene, tick, "horse", 4 * Math.sin(angle), 2 * (tick % 60) / 60.0, 4 * Math.cos(angle));
        }
        assertThat(scene.bodies().require("b").parent()).isEqualTo("a");
        assertThat(file.losses).extracting(Loss::id).containsExactly("seat");
    }

    @Test
    void stepsAndTangentsAreFollowedAndOneAnimationStaysInStep() throws IOException {
        String all = animation(
                List.of("0 translation", "1 translation", "2 translation", "2 scale"),
                sampler("STEP", times(0, 0.5, 1), 3, 0, 0, 0, 0, 3, 0, 0, 5, 0),
                // With tangents of 0 and 2, the curve from 0 to 1 is t².
                sampler("CUBICSPLINE", times(0, 1), 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 1, 0, 0, 0, 0, 0),
                sampler("LINEAR", times(0, 2), 3, 0, 0, 0, 0, 0, 0),
                sampler("LINEAR", times(0, 2), 3, 1, 1, 1, 1, 1, 1));
        Scene scene = file.read(
                cube + ", 'animations': [" + all
                        + "], 'nodes': [{'name': 'step', 'mesh': 0}, {'name': 'curve', 'mesh': 0}, {'name': 'still', 'mesh': 0}]");

        assertAt(scene, 29, "step", 0, 0, 0);
        assertAt(scene, 31, "step", 0, 3, 0);
        assertAt(scene, 24, "curve", 0.16, 0, 0);
        assertAt(scene, 100, "curve", 1, 0, 0);
        assertAt(scene, 144, "curve", 0.16, 0, 0);
        assertThat(scene.bodies().require("still").type()).isEqualTo(BodyType.STATIC);
        assertThat(file.losses).isEmpty();
    }

    @Test
    void childrenAndArtStartWhereTheAnimationDoes() throws IOException {
        String lift = animation(List.of("0 translation"), sampler("LINEAR", times(0, 1), 3, 0, 5, 0, 0, 6, 0));
        Scene scene = file.read(cube + """
                , 'animations': [%s], 'nodes': [{'name': 'lift-colonly', 'mesh': 0, 'children': [1, 2]},
                {'name': 'rail-colonly', 'mesh': 0, 'translation': [1, 0, 0]}, {'name': 'lamp', 'mesh': 0, 'translation': [0, 2, 0]}]""".formatted(lift));

        assertAt(scene, 30, "rail", 1, 5.5, 0);
        assertThat(scene.bodies().require("lamp-art").position()).isEqualTo(new Vec3(0, 7, 0));
        assertThat(scene.bodies().require("lamp-art").parent()).isEqualTo("lift");
    }

    @Test
    void eachInstanceIsABodyInItsNodesFrame() throws IOException {
        String node = """
                , 'extensionsRequired': ['EXT_mesh_gpu_instancing'], 'extensionsUsed': ['EXT_mesh_gpu_instancing', 'GODOT_single_root'],
                'nodes': [{'name': 'rock-convcol', 'mesh': 0, 'translation': [0, 1, 0], 'scale': [2, 2, 2],
                'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': %d, 'ROTATION': %d, 'SCALE': %d}}}}]""";
        int places = file.floats(3, 5, 0, 0, 10, 0, 0);
        int turns = file.floats(4, 0, 0, 0, 1, 0, 0, HALF, HALF);
        Scene scene = file.read(cube + node.formatted(places, turns, file.floats(3, 1, 1, 1, 3, 1, 1)));

        assertThat(scene.bodies().stream().filter(body -> !body.reference()))
                .extracting(Body::id)
                .containsExactly("rock", "rock-2");
        assertThat(scene.bodies().stream().filter(Body::reference))
                .extracting(Body::position)
                .containsExactly(new Vec3(10, 1, 0), new Vec3(20, 1, 0));
        Body second = scene.bodies().require("rock-2");
        assertThat(Shapes.build(scene, second.shape()).bounds().size().x()).isCloseTo(6, within(1e-6));
        assertThat(second.startPose().apply(Vec3.X).distanceTo(new Vec3(20, 2, 0)))
                .isLessThan(1e-6);
        assertThat(file.losses).isEmpty();
        assertThatThrownBy(() -> file.read(cube + node.formatted(places, turns, file.floats(3, 1, 1, 1))))
                .hasMessageContaining(
                        "EXT_mesh_gpu_instancing.attributes: there must be at least one, and each must have the same count");
    }

    @Test
    void aSkinBlendsItsBonesAndIgnoresItsNode() throws IOException {
        int positions = file.floats(3, 0, 0, 0, 1, 0, 0, 0, 2, 0);
        int weights = file.floats(4, 1, 0, 0, 0, 0.5, 0.5, 0, 0, 0, 1, 0, 0);
        int binds = file.floats(
                16, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1);
        String fields = """
                'meshes': [{'primitives': [{'attributes': {'POSITION': %d, 'JOINTS_0': %d, 'WEIGHTS_0': %d}, 'material': 0}]}],
                'materials': [{'pbrMetallicRoughness': {'baseColorFactor': [1, 0, 0, 1]}}], 'skins': [{'joints': [1, 2], 'inverseBindMatrices': %d}],
                'nodes': [{'name': 'flag', 'mesh': 0, 'skin': 0, 'translation': [9, 9, 9], 'scale': [5, 5, 5], 'rotation': [1, 0, 0, 0]},
                {'name': 'pole', 'children': [2]}, {'name': 'tip', 'translation': [0, 1, 4]}]""";
        Scene scene = file.read(
                fields.formatted(positions, file.floats(4, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0), weights, binds));

        Body flag = scene.bodies().require("flag");
        assertThat(Affine.of(flag.startPose())
                        .apply((ShapeDef.Mesh) flag.shape())
                        .vertices())
                .containsExactly(new double[] {0, 0, 0, 1, 0, 2, 0, 2, 4}, within(1e-6));
        Body art = scene.bodies().require("flag-art");
        assertThat(art.startPose()).isEqualTo(flag.startPose());
        assertThat(Shapes.build(scene, art.shape()).bounds().size().distanceTo(new Vec3(1, 2, 4)))
                .isLessThan(1e-3);
        assertThat(scene.markers()).isEmpty();
        assertThat(file.losses).isEmpty();
        assertThatThrownBy(() -> file.read(fields.formatted(
                        positions, file.floats(4, 0, 1, 0, 0, 0, 7, 0, 0, 0, 1, 0, 0), weights, binds)))
                .hasMessageContaining("JOINTS_0: there is no joint 7: the skin has 2");
    }
}
