package dev.plumbline.editor.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.FieldPatch;
import dev.plumbline.editor.tool.Pointer;
import dev.plumbline.editor.tool.Tool;
import dev.plumbline.editor.tool.Tools;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.content.Terrain;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.SculptBrush;
import dev.plumbline.scene.edit.SculptBrush.Mode;
import dev.plumbline.scene.edit.Terrains;
import dev.plumbline.scene.geometry.Leaves;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SculptToolTest extends HeadlessTest {
    private final Tools tools = new Tools(editor);

    private void open(Body ground) {
        editor.open(Scene.empty().with(ground), true);
        editor.viewport().camera().set(Camera.HOME.lookingAt(new Vec3(10, 2, 0), 60));
        tools.tool().set(Tool.SCULPT);
    }

    private Pointer at(double x, double z, boolean control) {
        Camera camera = editor.viewport().camera().get();
        Pointer plain = Pointer.at(camera, camera.project(new Vec3(x, 2, z)));
        return new Pointer(plain.at(), plain.ray(), false, control, false);
    }

    /** Null over a hole. */
    private Double heightAt(double x, double z) {
        Camera top = Camera.HOME.lookingAt(new Vec3(x, 0, z), 200).from(Vec3.Y);
        var spot = editor.viewport().picker().surface(top.ray(top.project(top.target())), Set.of());
        return spot == null ? null : spot.point().y();
    }

    private Terrain terrain() {
        return editor.viewport().picture().terrains().get(0);
    }

    @Test
    void aDragRaisesTurnedGroundUnderThePointerInOneStepAndEscapeGivesItUp() {
        open(Terrains.flat(Scene.empty(), new Vec3(30, 2, 0)).withRotation(Rotation.ofAngles(0, 30, 0)));
        Scene before = editor.scene();
        tools.press(at(0, 0, false));
        for (int x = 2; x <= 20; x += 2) {
            tools.move(at(x, 0, false));
        }
        tools.release(at(20, 0, false));
        assertThat(heightAt(10, 0)).isCloseTo(3.5, within(0.05));
        assertThat(heightAt(10, 8)).isCloseTo(2, within(1e-6));
        assertThat(editor.session().undoable()).containsExactly("Raise terrain");
        Scene raised = editor.scene();
        tools.press(at(0, 10, false));
        tools.move(at(9, 10, false));
        assertThat(editor.scene()).isNotEqualTo(raised);
        tools.cancel();
        assertThat(editor.scene()).isEqualTo(raised);
        editor.session().undo();
        assertThat(editor.scene()).isEqualTo(before);
    }

    @Test
    void aClickCutsAHoleAndOneInItWithControlFillsIt() {
        open(Terrains.flat(Scene.empty(), new Vec3(0, 2, 0)));
        Scene before = editor.scene();
        tools.sculptor().brush().set(new SculptBrush(Mode.CUT, 4.5, 1));
        for (boolean fills : List.of(false, true)) {
            tools.press(at(10, 0, fills));
            tools.release(at(10, 0, fills));
            assertThat(heightAt(10.2, 0.3) != null).isEqualTo(fills);
        }
        assertThat(editor.scene()).isEqualTo(before);
    }

    @Test
    void aBoxThatIsDrawnOnASlopeIsLevelAndStandsOnTheGround() {
        double[][] heights = {{-18, 22}, {-18, 22}};
        open(Body.of("slope", new ShapeDef.HeightField(HeightGrid.of(200, 200, heights, HeightGrid.Diagonal.RISING))));
        tools.tool().set(Tool.DRAW);
        tools.press(at(0, 0, false));
        tools.move(at(6, 6, false));
        tools.release(at(6, 6, false));
        tools.type('3');
        tools.finish();
        assertThat(Leaves.inWorld(editor.scene(), editor.scene().bodies().get(1))
                        .bounds())
                .isEqualTo(new Bounds(new Vec3(0, 2, 0), new Vec3(6, 5, 6)));
    }

    @Test
    void aPartOfAScaledInstanceIsSculptedAsAnOverride() {
        Prefab plot = Prefab.EMPTY.withBodies(Items.of(List.of(Terrains.flat(Scene.empty(), Vec3.Y))));
        open(Terrains.flat(Scene.empty(), new Vec3(500, 0, 0)));
        editor.edit(
                "Place",
                editor.scene()
                        .withPrefab("plot", plot)
                        .with(Instance.of("a", "plot").withScale(2)));
        tools.press(at(10, 0, false));
        tools.release(at(10, 0, false));
        assertThat(heightAt(10, 0)).isCloseTo(2.3, within(0.01));
        assertThat(editor.scene().instances().require("a").overrides()).containsOnlyKeys("terrain");
        assertThat(editor.scene().prefabs()).containsEntry("plot", plot);
    }

    @Test
    void aLargeFieldIsDrawnInFewPatchesOfWhichAStrokeChangesOnlyThoseThatItTouches() {
        HeightGrid grid = HeightGrid.of(1000, 1024, new double[1025][1001], HeightGrid.Diagonal.RISING);
        open(Body.of("ground", new ShapeDef.HeightField(grid)).withPosition(new Vec3(0, 2, 0)));
        tools.press(at(0, 16, false));
        tools.release(at(0, 16, false));
        List<FieldPatch> patches = terrain().patches(editor.viewport().camera().get());
        assertThat(patches).hasSizeLessThan(150);
        assertThat(patches.stream()
                        .mapToInt(patch -> Math.min(patch.width(), 1000 - patch.column()) * patch.width())
                        .sum())
                .isEqualTo(1000 * 1024);
        assertThat(patches)
                .filteredOn(patch -> !patch.isSameOn(grid, terrain().grid()))
                .containsExactly(new FieldPatch(480, 512, 1));
    }

    @Test
    void groundIsColouredByTheCharactersLimitWhichIsItselfWalkable() {
        double[] row = {0, 1, 2.01, Double.NaN};
        HeightGrid grid = HeightGrid.of(3, 1, new double[][] {row, row}, HeightGrid.Diagonal.FALLING);
        SceneCharacter walker = SceneCharacter.of("player");
        FieldPatch.Surfaces surfaces = FieldPatch.over(grid).surfaces(grid, walker::canStandOn, 0, false);
        assertThat(List.of(surfaces.walkable().triangleCount(), surfaces.steep().triangleCount()))
                .containsExactly(2, 2);
        assertThat(surfaces.steep().point(0).x()).isEqualTo(-0.5);
        assertThat(surfaces.walkable().edgeCount()).isEqualTo(6);
    }
}
