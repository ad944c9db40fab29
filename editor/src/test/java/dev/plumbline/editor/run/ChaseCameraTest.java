package dev.plumbline.editor.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Witness;
import dev.plumbline.editor.tool.Driver;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChaseCameraTest extends HeadlessTest {
    private final Driver driver = new Driver(editor.viewport());

    private Camera camera() {
        return editor.viewport().camera().get();
    }

    private static Scene withBox(Scene scene, String id, Vec3 size, Vec3 at) {
        Body wall = scene.bodies().require("wall");
        return scene.with(wall.withId(id).withShape(new ShapeDef.Box(size)).withPosition(at));
    }

    @Test
    void theEyeStaysInsideACupboardWithThickWallsFromEverySide() {
        Scene scene = withBox(yard(), "roof", new Vec3(30, 20, 30), new Vec3(0, 12, 0));
        for (Vec3 side : List.of(Vec3.X, Vec3.Z, Vec3.X.negated(), Vec3.Z.negated())) {
            scene = withBox(scene, "side" + scene.bodies().size(), new Vec3(20, 20, 20), side.times(10.6));
        }
        editor.open(scene.withBodies(scene.bodies().without(List.of("crate"))), true);
        Camera editing = camera();
        driver.start();
        Bounds room = new Bounds(new Vec3(-0.55, 0.05, -0.55), new Vec3(0.55, 1.95, 0.55));
        for (int turn = 0; turn < 12; turn++) {
            editor.viewport().camera().set(camera().facing(turn * 37, turn * 14 - 80, false));
            int tick = runner.tick();
            until(() -> runner.tick() > tick);
            assertThat(room.contains(camera().eye())).as("%s", camera().eye()).isTrue();
        }
        assertThat(driver.leave()).isTrue();
        assertThat(camera().eye()).isEqualTo(editing.eye());
        assertThat(camera().target()).isEqualTo(editing.target());
        assertThat(driver.leave()).isFalse();
    }

    @Test
    void aWitnessIsFollowedToItsLastTickEachTimeThatItIsPlayed() {
        editor.open(yard(), true);
        Camera editing = camera();
        Witness witness = new Witness(
                "hero", List.of(Action.at(1, new Action.Walk("hero", new Vec3(-10, 0, 0)))), 181, "tick > 0");
        runner.speed().set(16);
        for (int time = 0; time < 2; time++) {
            driver.watch(witness);
            until(() -> !driver.hasCamera() && runner.upToDate());
            Vec3 hero = runner.frame().getValue().characters().get("hero").position();
            assertThat(runner.tick()).isEqualTo(181);
            assertThat(runner.playing().get()).isFalse();
            assertThat(hero.y()).isLessThan(-2);
            assertThat(List.of(hero, new Vec3(-20, 0, 0))).allMatch(place -> camera().maySee(place, 0));
        }
        driver.leave();
        assertThat(camera().eye()).isEqualTo(editing.eye());
    }
}
