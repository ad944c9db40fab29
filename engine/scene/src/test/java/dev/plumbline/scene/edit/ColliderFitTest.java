package dev.plumbline.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodySet;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ColliderFitTest {
    private static Body cloud(Random random) {
        Quat turn = Quat.aboutAxis(Vec3.Y, random.nextInt(360));
        List<Vec3> points = Stream.generate(() ->
                        turn.rotate(new Vec3(4 * random.nextDouble(), random.nextDouble(), 2 * random.nextDouble())))
                .limit(30)
                .toList();
        return Body.of(
                        "art",
                        new ShapeDef.Mesh(
                                Vec3.flatten(points), IntStream.range(0, 30).toArray()))
                .withPosition(new Vec3(5, 1, -2))
                .withRotation(Rotation.ofAngles(10, 20, 30));
    }

    @ParameterizedTest
    @EnumSource(ColliderFit.class)
    void theEngineFindsEveryVertexInsideTheFittedShape(ColliderFit fit) {
        Random random = new Random(11);
        for (int i = 0; i < 20; i++) {
            Body art = cloud(random);
            Scene scene = Scene.empty().with(art);
            EditResult outcome = fit.around(scene, List.of(art));
            Body made = outcome.scene().bodies().require(outcome.ids().get(0));
            BodySet set = new BodySet();
            set.add(BodyDef.of(Shapes.build(made.shape()))
                    .position(made.position())
                    .rotation(made.rotation().quat()));
            assertThat(Vec3.listOf(((ShapeDef.Mesh) art.shape()).vertices()).stream()
                            .map(art.startPose()::apply))
                    .allMatch(
                            point -> set.any(Query.overlap(Shape.sphere(0.001)).from(point), new Hits()));
            // The cloud lies in a box of 4 × 1 × 2 m, whose sphere holds 50.4 m³.
            assertThat(Shapes.build(made.shape()).volume())
                    .isLessThan(fit == ColliderFit.SPHERE ? 51 : fit == ColliderFit.CAPSULE ? 26 : 8.01);
        }
    }
}
