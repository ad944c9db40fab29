package dev.plumbline.examples.streaming;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.format.Formats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StreamingGameTest {
    @Test
    void walksTheStreamingSampleFromStartToFinish(@TempDir Path folder) throws IOException {
        Scene level = SceneFiles.read(
                        Path.of(System.getProperty("plumbline.root"), "sample-scenes/streaming.scene.json"))
                .scene();
        Path pack = folder.resolve("level.plpack");
        Formats.exportFile(level, pack, null, Map.of());
        List<String> log = new ArrayList<>();

        Vec3 end = StreamingGame.play(pack, log::add);

        String first = level.markers().require("start").group();
        String last = level.markers().require("finish").group();
        assertThat(end.distanceTo(level.markers().require("finish").position())).isLessThan(0.5);
        assertThat(log).containsSubsequence("load " + first, "unload " + first, "load " + last);
    }
}
