package dev.plumbline.editor.art;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A walled yard of boxes whose art, a scaled model of a cube, agrees with its collision until a test changes it. */
final class Yard {
    Scene scene = Scene.empty().with(SceneCharacter.of("hero").withPosition(new Vec3(0.13, 0, 0.21)));

    private final Path cube;

    Yard(Path folder) throws IOException {
        cube = Files.writeString(folder.resolve("cube.obj"), """
                v -.5 -.5 -.5
                v .5 -.5 -.5
                v .5 .5 -.5
                v -.5 .5 -.5
                v -.5 -.5 .5
                v .5 -.5 .5
                v .5 .5 .5
                v -.5 .5 .5
                f 4 3 2 1
                f 5 6 7 8
                f 1 2 6 5
                f 3 4 8 7
                f 2 3 7 6
                f 4 1 5 8
                """);
        both("floor", -9, 9, -1, 0, -9, 9);
        both("north", -9, 9, 0, 3, -9, -8);
        both("south", -9, 9, 0, 3, 8, 9);
        both("west", -9, -8, 0, 3, -8, 8);
        both("east", 8, 9, 0, 3, -8, 8);
    }

    void both(String id, double... box) {
        solid(id, box);
        art(id + "-art", box);
    }

    /** A collider from x0 to x1, y0 to y1 and z0 to z1. */
    void solid(String id, double... box) {
        scene = scene.with(box(id, box));
    }

    Body art(String id, double... box) {
        Body plain = box(id, box);
        Body body = plain.withReference(true)
                .withArt(Art.of(cube.toString()).withScale(((ShapeDef.Box) plain.shape()).size()));
        scene = scene.with(body);
        return body;
    }

    private static Body box(String id, double[] c) {
        return Body.of(id, new ShapeDef.Box(c[1] - c[0], c[3] - c[2], c[5] - c[4]))
                .withPosition(new Vec3(c[0] + c[1], c[2] + c[3], c[4] + c[5]).times(0.5));
    }
}
