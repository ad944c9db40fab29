package dev.plumbline.examples.bullet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import java.io.IOException;
import java.util.function.BiFunction;

/** What the tests of worlds that no level made have in common. */
final class HandBuilt {
    /** A lopsided wedge, so that a mirror or a swap of axes shows. */
    static final float[] WEDGE = {0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 1.5f, 2, 0, 1.5f, 0, 1.3f, 1.5f};

    static final int[] WEDGE_FACES = {0, 2, 1, 3, 4, 5, 0, 1, 4, 0, 4, 3, 0, 3, 5, 0, 5, 2, 1, 2, 5, 1, 5, 4};

    /** Three rows of three. */
    static final float[] HEIGHTS = {0, 0.5f, 0.1f, 1, 0.2f, 0, 0.4f, 0.9f, 0.3f};

    /** The engines' usual margin of 4 cm rounds a box's corner by this much, in metres. A margin left out is more. */
    private static final double TOLERANCE = 0.03;

    private HandBuilt() {}

    /** The dump, once saved and read, stops rays where the engine does. */
    static void assertSameSurface(Formats.Imported dump, BiFunction<Vec3, Vec3, Stage.Struck> engine)
            throws IOException {
        assertThat(dump.losses()).noneMatch(loss -> loss.kind() == Loss.Kind.LOST);
        Scene scene = SceneFiles.parse(SceneFiles.toJson(dump.scene()), "dump");
        Rays.Tally tally = Rays.compare(scene, engine, 120, TOLERANCE);
        assertThat(tally.wrong()).isEmpty();
        assertThat(tally.hits()).isGreaterThan(20);
        assertThat(tally.alike()).isGreaterThan(90);
    }
}
