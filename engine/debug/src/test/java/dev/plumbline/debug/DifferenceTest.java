package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DifferenceTest {
    private static final Scene DROP = Scenes.of("""
            'bodies': [{'id': 'floor', 'shape': {'type': 'box', 'size': [9, 1, 9]}, 'position': [0, -0.5, 0]},
                       {'id': 'other', 'type': 'dynamic', 'shape': {'type': 'sphere', 'radius': 0.5}, 'position': [3, 90, 0]},
                       {'id': 'ball', 'type': 'dynamic', 'shape': {'type': 'sphere', 'radius': 0.5}, 'position': [0, 5.405, 0]}]""");

    private static Optional<Difference> against(Scene changed) {
        return Difference.between(new Timeline(DROP), new Timeline(changed), 120);
    }

    @Test
    void findsTheTickOfTheSmallestPush() {
        Difference found = against(DROP.withActions(
                        List.of(Action.at(17, new Action.Impulse("ball", new Vec3(1e-6, 0, 0), null)))))
                .orElseThrow();
        assertThat(List.of(found.tick(), found.id(), found.field())).containsExactly(17, "ball", "position");
    }

    @Test
    void aMovedFloorDiffersAtOnceAsSceneryAndInTheRunOnceTheBallLands() {
        Scene lowered = DROP.with(DROP.bodies().require("floor").withPosition(new Vec3(0, -2, 0)));
        assertThat(against(lowered).orElseThrow().tick()).isBetween(59, 61);
        assertThat(Difference.inScenery(DROP, new Timeline(DROP).frameAt(0), lowered, new Timeline(lowered).frameAt(0)))
                .contains(new Difference(0, "floor", "position", "[0, -0.5, 0]", "[0, -2, 0]"));
    }

    @Test
    void findsWhatOnlyOneRunHas() {
        assertThat(against(DROP.withActions(List.of(Action.at(9, new Action.Remove("floor"))))))
                .contains(new Difference(9, "floor", "present", "true", "false"));
        assertThat(against(DROP.without(List.of("ball"))))
                .contains(new Difference(0, "ball", "present", "true", "false"));
        assertThat(against(DROP.withName("Another"))).isEmpty();
    }

    @Test
    void findsEventsAndHitsThatMoveNothing() {
        Body zone = Body.of("zone", new ShapeDef.Sphere(1)).withSensor(true).withPosition(new Vec3(0, 2, 0));
        assertThat(against(DROP.with(zone)).orElseThrow().second()).isEqualTo("enter with ball");

        SceneQuery ray = SceneQuery.of("ray", SceneQuery.Type.RAY)
                .withOrigin(new Vec3(-4, 2, 0))
                .withDirection(Vec3.X)
                .withDistance(9);
        Difference found = Difference.between(
                        new Timeline(DROP.with(ray)), new Timeline(DROP.with(ray.withIgnore(List.of("ball")))), 120)
                .orElseThrow();
        assertThat(List.of(found.id(), found.field(), found.second())).containsExactly("ray", "block", "null");
    }
}
