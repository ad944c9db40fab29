package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyType;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.json.SceneWriter;
import dev.plumbline.scene.pack.LevelPack;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SamplesTest {
    static List<String> samples() throws IOException {
        try (Stream<Path> files = Files.list(Scenes.SAMPLES)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".scene.json"))
                    .map(name -> name.replace(".scene.json", ""))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void itsChecksSayWhatItShowsAndPass(String sample) {
        assertThat(CheckResult.of(new Timeline(Scenes.sample(sample), 0)))
                .isNotEmpty()
                .filteredOn(result -> !result.passed())
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void savingItChangesNothing(String sample) throws IOException {
        StringWriter saved = new StringWriter();
        SceneWriter.write(
                Scenes.sample(sample), saved, Scenes.SAMPLES.toAbsolutePath().normalize());
        assertThat(Scenes.SAMPLES.resolve(sample + ".scene.json"))
                .content(StandardCharsets.UTF_8)
                .isEqualTo(saved.toString());
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aWorldLoadedFromItsPackRunsAsItDoes(String sample, @TempDir Path folder) throws IOException {
        Scene scene = Scenes.sample(sample);
        Path file = folder.resolve("level.plpack");
        try (OutputStream out = Files.newOutputStream(file)) {
            LevelPack.write(scene, Map.of(), out);
        }
        try (LevelPack pack = LevelPack.open(file)) {
            Frame frame = new Timeline(pack.scene()).frameAt(160);
            assertThat(frame).isEqualTo(new Timeline(scene).frameAt(160));
            assertThat(frame.warnings()).isEmpty();
        }
    }

    @Test
    void theLaserRoomHasEighteenLooseThings() {
        assertThat(Scenes.sample("laser-room").bodies())
                .filteredOn(body -> body.type() == BodyType.DYNAMIC)
                .hasSize(18);
    }

    @Test
    void theWalkStreamsEveryRegionInAndHoldsFewAtOnce() {
        Scene scene = Scenes.sample("streaming");
        Timeline walk = new Timeline(scene, 0);
        Set<String> stoodOn = new HashSet<>();
        for (int tick = 30; tick <= 7600; tick += 30) {
            Frame frame = walk.frameAt(tick);
            assertThat(frame.loadedGroups()).hasSizeLessThan(scene.groups().size() / 2);
            stoodOn.add(scene.bodies()
                    .require(frame.characters().get("walker").groundBody())
                    .group());
        }
        assertThat(stoodOn).hasSize(64);
    }
}
