package dev.plumbline.plugins.navmesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.pack.LevelPack;
import dev.plumbline.scene.pack.Region;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NavigationMeshTest {
    private static final Vec3 WEST = new Vec3(-8, 0, 0);
    private static final Vec3 EAST = new Vec3(8, 0, 0);
    private static final Scene FLOOR = Scene.empty().with(box("floor", 0, -0.5, 0, 20, 1, 10));

    @TempDir
    Path folder;

    private static Body box(String id, double x, double y, double z, double dx, double dy, double dz) {
        return Body.of(id, new ShapeDef.Box(dx, dy, dz)).withPosition(new Vec3(x, y, z));
    }

    private static NavigationMesh baked(Scene scene) {
        NavigationMesh mesh = new NavigationMesh();
        NavigationMesh.bake(scene, NavigationMesh.walkerOf(scene)).forEach(mesh::add);
        return mesh;
    }

    private static double length(List<Vec3> path) {
        return IntStream.range(1, path.size())
                .mapToDouble(i -> path.get(i).distanceTo(path.get(i - 1)))
                .sum();
    }

    private static Scene threeRegions(double offset) {
        Scene scene = Scene.empty();
        for (int i = -1; i <= 1; i++) {
            scene = scene.with(ColliderGroup.of("r" + i))
                    .with(box("floor" + i, offset + 7 * i, -0.5, 0, 7, 1, 6).withGroup("r" + i));
        }
        return scene;
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.2, -1.2})
    void findsTheGroundOnAHillOrInAHollowBetweenAPolygonsCorners(double top) {
        double[][] heights = new double[21][21];
        for (int i = 0; i < 21 * 21; i++) {
            heights[i / 21][i % 21] = top * Math.exp(-(Math.pow(i / 21 - 13, 2) + Math.pow(i % 21 - 13, 2)) / 8);
        }
        HeightGrid grid = HeightGrid.of(20, 20, heights, HeightGrid.Diagonal.RISING);
        NavigationMesh mesh = baked(Scene.empty().with(Body.of("ground", new ShapeDef.HeightField(grid))));

        assertThat(mesh.path(WEST, new Vec3(3, top, 3), 0.3)).isNotEmpty();
        assertThat(mesh.path(WEST, new Vec3(3, top + 3, 3), 0.3)).isEmpty();
    }

    @Test
    void goesRoundAWallAtTheCharactersRadius() {
        List<Vec3> path = baked(FLOOR.with(box("wall", 0, 1, -1, 1, 2, 8))).path(WEST, EAST, 0.5);

        // The wall ends at z = 3, so the shortest way is twice (7.5, 3.35) and the wall's thickness.
        assertThat(length(path)).isBetween(17.4, 17.9);
        assertThat(path.stream().mapToDouble(Vec3::z).max().orElseThrow()).isBetween(3.33, 3.65);
        assertThat(path).allSatisfy(corner -> assertThat(corner.y()).isCloseTo(0, within(0.03)));
    }

    @ParameterizedTest
    @CsvSource({"0.35, 1.2, true", "0.35, 0.65, false", "0.7, 1.2, false", "0.2, 0.65, true"})
    void passesADoorOnlyIfItIsWideEnough(double radius, double door, boolean passes) {
        Scene scene = FLOOR.with(box("left", 0, 1, -3 - door / 2, 1, 2, 6))
                .with(box("right", 0, 1, 3 + door / 2, 1, 2, 6))
                .with(SceneCharacter.of("hero").withRadius(radius));

        assertThat(baked(scene).path(WEST, EAST, 0.5).isEmpty()).isEqualTo(!passes);
    }

    @ParameterizedTest
    @CsvSource({"0.35, true", "0.4, false"})
    void climbsStepsUpToTheStepHeight(double step, boolean climbs) {
        Scene scene = FLOOR.with(box("step", 5, step / 2, 0, 10, step, 10));

        assertThat(baked(scene).path(WEST, new Vec3(8, step, 0), 0.5).isEmpty()).isEqualTo(!climbs);
    }

    @ParameterizedTest
    @CsvSource({"1.9, true", "1.7, false"})
    void needsHeadroom(double gap, boolean passes) {
        Scene scene = FLOOR.with(box("beam", 0, gap + 0.5, 0, 1, 1, 12));

        assertThat(baked(scene).path(WEST, EAST, 0.5).isEmpty()).isEqualTo(!passes);
    }

    @ParameterizedTest
    @CsvSource({"25, true", "44, true", "48, false"})
    void climbsSlopesUpToTheLimit(double degrees, boolean climbs) {
        Scene scene = FLOOR.with(box("ramp", 0, 0, 0, 12, 0.02, 4).withRotation(Rotation.ofAngles(0, 0, degrees)));
        Vec3 high = new Vec3(Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees)), 0).times(4);

        assertThat(baked(scene).path(WEST, high, 0.5).isEmpty()).isEqualTo(!climbs);
    }

    @Test
    void hasNoGroundInsideASolidAndPassesThroughWhatDoesNotBlock() {
        Body block = box("block", 0, 2, 0, 6, 4, 12);
        Vec3 inside = new Vec3(1, 0, 0);

        assertThat(baked(FLOOR.with(block)).path(Vec3.ZERO, inside, 0.5)).isEmpty();
        for (Body ghost : List.of(block.withSensor(true), block.withMask(List.of()))) {
            assertThat(length(baked(FLOOR.with(ghost)).path(WEST, EAST, 0.5))).isCloseTo(16, within(0.05));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e6})
    void crossesTheRegionsOfAPackWhileAllAreLoaded(double offset) throws IOException {
        Path file = folder.resolve("level.plpack");
        assertThat(Formats.exportFile(threeRegions(offset), file, null, Map.of()))
                .isEmpty();
        Vec3 from = WEST.plus(Vec3.X.times(offset));
        Vec3 to = EAST.plus(Vec3.X.times(offset));
        NavigationMesh mesh = new NavigationMesh();
        try (LevelPack pack = LevelPack.open(file)) {
            assertThat(pack.attachmentNames(LevelPack.ALWAYS_LOADED)).isEmpty();
            for (String id : List.of("r1", "r-1", "r0")) {
                assertThat(mesh.path(from, to, 0.5)).isEmpty();
                mesh.add(id, pack.region(id).attachment(Region.NAVIGATION));
            }
            assertThat(length(mesh.path(from, to, 0.5))).isCloseTo(16, within(0.05));
            assertThat(mesh.polygons().stream()
                            .filter(polygon -> polygon.region().equals("r0"))
                            .flatMap(polygon -> polygon.corners().stream()))
                    .isNotEmpty()
                    .allSatisfy(corner -> assertThat(corner.x() - offset).isBetween(-3.7, 3.7));

            mesh.remove("r0");
            assertThat(mesh.path(from, to, 0.5)).isEmpty();
            assertThat(mesh.path(from, from.plus(Vec3.X), 0.5)).hasSize(2);
            mesh.add("r0", pack.region("r0").attachment(Region.NAVIGATION));
            assertThat(length(mesh.path(from, to, 0.5))).isCloseTo(16, within(0.05));
        }
    }

    @Test
    void theFrozenMeshOfVersionOneStillGivesAPath() throws IOException {
        NavigationMesh mesh = new NavigationMesh();
        try (LevelPack pack = LevelPack.open(Path.of("src/test/resources/frozen/navigation-1.plpack"))) {
            for (String id : List.of("west", "east")) {
                mesh.add(id, pack.region(id).attachment(Region.NAVIGATION));
            }
        }

        assertThat(length(mesh.path(WEST, EAST, 0.5))).isCloseTo(16, within(0.05));
    }

    @Test
    void bakesTheSameBytesEachTime() {
        SceneCharacter walker = SceneCharacter.of("hero");

        assertThat(NavigationMesh.bake(threeRegions(0), walker).get("r0"))
                .isEqualTo(NavigationMesh.bake(threeRegions(0), walker).get("r0"));
    }

    @Test
    void aLevelTooLargeToBakeIsPackedWithoutAndSaysSo() throws IOException {
        Scene vast = Scene.empty().with(box("plain", 0, 0, 0, 1e4, 1, 1e4));
        Path file = folder.resolve("vast.plpack");

        assertThat(Formats.exportFile(vast, file, null, Map.of()).toString()).contains("8,192 tiles", "22.4 m");
        assertThat(Formats.importFile(file, null, Map.of()).scene()).isEqualTo(vast);
        assertThat(Formats.exportFile(vast, file, null, Map.of("bake", "no"))).isEmpty();
    }

    @Test
    void refusesDamagedBytesAndThoseOfAnotherLevel() {
        byte[] bytes = NavigationMesh.bake(FLOOR, SceneCharacter.of("hero")).get("");
        NavigationMesh mesh = baked(threeRegions(50));

        assertThatThrownBy(() -> mesh.add("x", bytes)).hasMessageContaining("another level");
        assertThatThrownBy(() -> mesh.add("x", Arrays.copyOf(bytes, 200))).hasMessageContaining("damaged");
        bytes[4] = 2;
        assertThatThrownBy(() -> mesh.add("x", bytes)).hasMessageContaining("version 2");
    }
}
