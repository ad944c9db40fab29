package dev.plumbline.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneFilesTest {
    @TempDir
    Path folder;

    @Test
    void aSchemaKeyIsKeptThroughEditsAndSavedFirst() throws SceneException {
        Scene scene = SceneFiles.parse("""
                {"format": "plumbline-scene", "version": 1, "markers": [{"id": "a"}], "$schema": "../a b.json"}""", "test");

        assertThat(SceneFiles.toJson(scene.without(List.of("a")))).isEqualTo("""
                {
                  "$schema": "../a b.json",
                  "format": "plumbline-scene",
                  "version": 1
                }
                """);
    }

    @Test
    void theFrozenSampleOfVersionOneReadsAndSavesUnchanged() throws IOException {
        Scene scene = TestScenes.everyKey();
        Body body = scene.bodies().require("=1+1");
        assertThat(body.rotation()).isEqualTo(Rotation.ofAngles(10, 20, 30));
        assertThat(List.of(
                        body.density(),
                        body.friction(),
                        body.restitution(),
                        body.linearDamping(),
                        body.angularDamping(),
                        body.gravityScale()))
                .containsExactly(300.0, 0.1, 0.5, 0.2, 0.0, 0.5);
        assertThat(scene.matrix().get("glass", "bullet")).isEqualTo(Response.TOUCH);
        assertThat(scene.actions().get(0))
                .isEqualTo(new Action(
                        1,
                        5,
                        Action.Move.by("fan", new Vec3(0.1, 0, 0))
                                .withTeleport(true)
                                .withSweep(true)));
        Path saved = folder.resolve("saved.scene.json");
        SceneFiles.write(scene, saved);
        assertThat(saved).hasSameBinaryContentAs(TestScenes.EVERY_KEY);
    }

    @Test
    void movingOneBodyChangesOneLine() throws IOException {
        Scene scene = TestScenes.everyKey();
        List<String> before = SceneFiles.toJson(scene).lines().toList();
        for (Body body : scene.bodies()) {
            List<String> after = SceneFiles.toJson(scene.with(body.withPosition(new Vec3(7, 8, 9))))
                    .lines()
                    .toList();
            assertThat(after)
                    .hasSameSizeAs(before)
                    .filteredOn(line -> !before.contains(line))
                    .hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true",
        "UTF-16LE, true",
        "UTF-16BE, true",
        "UTF-16LE, false",
        "UTF-16BE, false",
        "UTF-32LE, true",
        "UTF-32BE, false"
    })
    void anUntidyFileReadsLikeACleanOne(String charset, boolean mark) throws IOException {
        String text = Files.readString(TestScenes.EVERY_KEY)
                .replace("\"kinematic\"", "\"KINEMATIC\"")
                .replace("\"impulse\",", "\"Impulse\",")
                .replace("}\n  ]", "}, /* \" */\n  ]")
                .replace("\"version\": 1,", "// first\n")
                .replace("]\n}", "], \"version\": 1.0,}")
                .replace("\n", "\r\n");
        Path file = Files.write(folder.resolve("untidy.json"), ((mark ? "\uFEFF" : "") + text).getBytes(charset));
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            SceneFiles.Loaded loaded = SceneFiles.read(file);
            assertThat(SceneFiles.toJson(loaded.scene())).isEqualTo(Files.readString(TestScenes.EVERY_KEY));
            assertThat(loaded.hadComments()).isTrue();
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void anyTextAndAnyNumberSurvive() throws IOException {
        Random random = new Random(1);
        List<Marker> markers = new ArrayList<>(List.of(Marker.of("http://a/*b*/\\\" // \u0000\uD800\uFFFF\u00a0😀")));
        for (int i = 0; i < 500; i++) {
            String id = i + ":" + (char) random.nextInt(0x10000) + (char) random.nextInt(128);
            markers.add(Marker.of(id)
                    .withPosition(new Vec3(
                            random.nextDouble(-1e9, 1e9),
                            Math.pow(10, -random.nextDouble(30)),
                            i % 2 == 0 ? -0.0 : i)));
        }
        Scene scene = Scene.empty().withMarkers(Items.of(markers));
        Path file = folder.resolve("text.json");
        SceneFiles.write(scene, file);
        assertThat(SceneFiles.read(file).scene()).isEqualTo(scene);
        assertThat(SceneFiles.read(file).hadComments()).isFalse();
    }

    @Test
    void aFailedSaveKeepsTheOldFileAndLeavesNothingBehind() throws IOException {
        Path file = Files.writeString(folder.resolve("level.json"), "old");
        assertThatThrownBy(
                        () -> SceneFiles.write(Scene.empty().with(Marker.of("m").withGroup("none")), file))
                .hasMessageContaining("unknown group");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessage(file + ": cannot be written: No space left on device");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("level.json");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no POSIX permissions, and a link needs a privilege")
    void savingKeepsALinkAndTheFilesPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("level.json"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), file.getFileName());
        SceneFiles.write(Scene.empty(), link);
        assertThat(link).isSymbolicLink();
        assertThat(SceneFiles.read(file).scene()).isEqualTo(Scene.empty());
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }

    @Test
    void aShapeGoesToTextAndBack() throws IOException {
        ShapeDef shape = TestScenes.everyKey().shapes().get("dumbbell");
        assertThat(SceneFiles.parseShape(SceneFiles.shapeToJson(shape))).isEqualTo(shape);
        assertThatThrownBy(() -> SceneFiles.parseShape("{\"type\": \"bx\"}"))
                .hasMessageContaining("did you mean \"box\"?");
    }
}
