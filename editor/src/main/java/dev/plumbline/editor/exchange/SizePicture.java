package dev.plumbline.editor.exchange;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.edit.Poses;
import dev.plumbline.scene.geometry.Leaves;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A small picture of a scene's bodies with a character beside them. It is drawn in software, off the UI thread. */
final class SizePicture {
    /** Twice what is shown, which smooths the edges. */
    static final int WIDTH = 840;

    static final int HEIGHT = 560;
    static final double CHARACTER_HEIGHT = 1.8;
    private static final int SOLID = 0xFF9FB0C6;
    private static final int CHARACTER = 0xFFFF9A2E;
    private static final Quat INTO_VIEW = Quat.fromAngles(-24, 24, 0).inverse();
    private static final Vec3 LIGHT = new Vec3(-0.35, 0.75, 0.55).normalized();

    /** 0xAARRGGBB, row by row. */
    final int[] pixels = new int[WIDTH * HEIGHT];
    /** Null if the scene has no bodies. */
    final @Nullable Bounds bounds;
    /** The top of the character, in pixels. */
    final Vec3 head;

    private final float[] depths = new float[WIDTH * HEIGHT];
    private final Vec3 middle;
    private final double pixelsPerMetre;

    SizePicture(Scene scene) throws IOException {
        bounds = scene.bodies().stream()
                .map(body ->
                        Leaves.of(scene, body.shape(), Poses.of(scene, body)).bounds())
                .reduce(Bounds::union)
                .orElse(null);
        Bounds box = bounds != null ? bounds : new Bounds(Vec3.ZERO, Vec3.ZERO);
        double gap = 0.6 + 0.03 * box.size().length();
        Vec3 feet = new Vec3(box.max().x() + gap, box.min().y(), box.max().z());
        Vec3 half = new Vec3(0.35, 0, 0.35);
        Vec3 top = feet.plus(Vec3.Y.times(CHARACTER_HEIGHT));
        Bounds both = box.union(new Bounds(feet.minus(half), top.plus(half)));
        Bounds seen =
                Bounds.around(both.corners().stream().map(INTO_VIEW::rotate).toList());
        middle = seen.centre();
        pixelsPerMetre =
                0.86 * Math.min(WIDTH / seen.size().x(), HEIGHT / seen.size().y());
        head = project(top);
        Arrays.fill(depths, Float.NEGATIVE_INFINITY);
        Models models = new Models();
        for (Body body : scene.bodies()) {
            // Art that rides on a collider would hide it.
            if (body.art() == null || body.parent() == null) {
                draw(Shapes.expand(scene, models.shape(body)), Poses.of(scene, body), SOLID);
            }
        }
        draw(new ShapeDef.Capsule(0.35, CHARACTER_HEIGHT), Pose.at(feet.lerp(top, 0.5)), CHARACTER);
    }

    private Vec3 project(Vec3 point) {
        Vec3 seen = INTO_VIEW.rotate(point).minus(middle).times(pixelsPerMetre);
        return new Vec3(WIDTH / 2.0 + seen.x(), HEIGHT / 2.0 - seen.y(), seen.z());
    }

    private void draw(ShapeDef shape, Pose pose, int colour) {
        Solids.solids(shape, pose, (solid, at) -> {
            for (int i = 0; i < solid.triangleCount(); i++) {
                fill(
                        project(at.apply(solid.point(solid.corner(i, 0)))),
                        project(at.apply(solid.point(solid.corner(i, 1)))),
                        project(at.apply(solid.point(solid.corner(i, 2)))),
                        colour);
            }
        });
    }

    /** Back faces are dark and hide nothing, so that a wrong winding shows, and so do the rooms under a roof. */
    private void fill(Vec3 a, Vec3 b, Vec3 c, int colour) {
        Vec3 cross = b.minus(a).cross(c.minus(a));
        if (cross.z() == 0) {
            return;
        }
        // Rows go downwards, which mirrors the picture.
        Vec3 normal = new Vec3(-cross.x(), cross.y(), -cross.z()).normalized();
        double light = normal.z() > 0 ? 0.42 + 0.58 * Math.max(0, normal.dot(LIGHT)) : 0.3 - 0.12 * normal.z();
        int shade = Ink.mixed(0xFF000000, colour, light);
        Bounds box = Bounds.around(List.of(a, b, c));
        for (int y = Math.max(0, (int) box.min().y());
                y <= Math.min(HEIGHT - 1, box.max().y());
                y++) {
            for (int x = Math.max(0, (int) box.min().x());
                    x <= Math.min(WIDTH - 1, box.max().x());
                    x++) {
                double u = side(b, c, x, y) / cross.z();
                double v = side(c, a, x, y) / cross.z();
                float depth = (float) (u * a.z() + v * b.z() + (1 - u - v) * c.z() - (normal.z() > 0 ? 0 : 10 * WIDTH));
                if (u >= -1e-9 && v >= -1e-9 && u + v <= 1 + 1e-9 && depth > depths[y * WIDTH + x]) {
                    depths[y * WIDTH + x] = depth;
                    pixels[y * WIDTH + x] = shade;
                }
            }
        }
    }

    private static double side(Vec3 from, Vec3 to, int x, int y) {
        return (to.x() - from.x()) * (y - from.y()) - (to.y() - from.y()) * (x - from.x());
    }
}
