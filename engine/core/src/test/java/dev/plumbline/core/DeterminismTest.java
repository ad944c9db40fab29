package dev.plumbline.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.internal.save.Revision;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The bits of a run. A change to the solver changes them: put what this class's main method prints in {@link Revision}. */
class DeterminismTest {
    public static void main(String[] args) {
        System.out.print(hashes());
    }

    /** Every shape, joint and kind of edit, with a character and queries among them. */
    private static String hashes() {
        List<String> hashes = new ArrayList<>();
        for (int seed = 1; seed <= 2; seed++) {
            Chaos chaos = new Chaos(seed);
            World world = chaos.build();
            world.add(CharacterDef.of(CharacterType.MOVER).name("walker").position(-4, 2, 0))
                    .walk(3, 0, 0.5);
            Hits hits = new Hits();
            long answers = 0;
            for (int tick = 0; tick < 90; tick++) {
                chaos.tick(world);
                for (Query query : List.of(Query.ray(), Query.sweep(Stage.BALL), Query.sweep(Stage.CUBE))) {
                    if (world.query(query.from(0, 9, 0).along(tick % 9 - 4, -12, tick % 7 - 3, 20), hits)) {
                        answers = 31 * answers
                                + Double.doubleToLongBits(hits.block().distance()
                                        + hits.block().normal().x());
                    }
                }
            }
            hashes.add(Long.toHexString(world.hash() ^ answers));
        }
        return String.join(" ", hashes);
    }

    @Test
    void aRunHasItsGoldenHashes() {
        assertThat(hashes()).isEqualTo(Revision.GOLDEN);
    }

    @Test
    void theInterpreterGivesTheSame() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-Xint",
                        "-cp",
                        System.getProperty("java.class.path"),
                        getClass().getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).isEqualTo(Revision.GOLDEN);
        assertThat(process.waitFor()).isZero();
    }
}
