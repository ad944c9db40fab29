package dev.plumbline.editor.viewport.camera;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class CameraTest {
    @Test
    void aPointLiesOnTheRayThroughItsPixelAndFramingShowsAllOfABox() {
        Random random = new Random(3);
        for (int i = 0; i < 500; i++) {
            Vec3 corner = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).times(1e4);
            Bounds box = new Bounds(corner, corner.plus(Vec3.ZERO.map(zero -> 10 + 90 * random.nextDouble())));
            Camera camera = Camera.HOME
                    .resized(300 + random.nextInt(1500), 300 + random.nextInt(700))
                    .facing(random.nextInt(360), random.nextInt(181) - 90, random.nextBoolean())
                    .framing(box);
            double farthest = 0;
            for (Vec3 point : box.corners()) {
                Pixel pixel = camera.project(point);
                Ray ray = camera.ray(pixel);
                assertThat(point.minus(ray.origin()).cross(ray.direction()).length())
                        .isLessThan(1e-6);
                farthest = Math.max(
                        farthest,
                        Math.max(
                                Math.abs(2 * pixel.x() / camera.width() - 1),
                                Math.abs(2 * pixel.y() / camera.height() - 1)));
            }
            assertThat(farthest).isBetween(0.85, 0.9);
        }
    }

    @Test
    void aBallIsOutOfViewOnlyIfNoPointOfItIsInView() {
        Random random = new Random(16);
        Supplier<Vec3> any = () -> new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
        int culled = 0;
        for (int i = 0; i < 2000; i++) {
            Camera camera = Camera.HOME.facing(360 * random.nextDouble(), 80 * random.nextDouble(), i % 2 == 0);
            Vec3 centre = any.get().times(15);
            double radius = 8 * random.nextDouble();
            for (int k = 0; k < 50 && !camera.maySee(centre, radius); k++) {
                culled++;
                Pixel seen = camera.project(centre.plus(any.get().normalized().times(radius)));
                assertThat(seen == null
                                || seen.x() < 0
                                || seen.y() < 0
                                || seen.x() > camera.width()
                                || seen.y() > camera.height())
                        .isTrue();
            }
        }
        assertThat(culled).isGreaterThan(50 * 500);
    }
}
