package dev.plumbline.editor.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Timeline;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.audit.LevelRules;
import dev.plumbline.inspectors.plugin.InspectorPanel;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.plugin.Plugins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The template is outside the build, so this compiles it and tries each of its parts. */
class ExamplePluginTest {
    private static final Path MAIN = Path.of(System.getProperty("plumbline.root"), "plugins/example/src/main");

    @TempDir
    Path folder;

    @AfterEach
    void unload() {
        Plugins.loadFolder(folder.resolve("none"));
    }

    private static void run(String tool, Stream<?> arguments) {
        String[] words = arguments.map(Object::toString).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words))
                .isZero();
    }

    @Test
    void everyExtensionPointWorksFromAJar() throws IOException {
        Path classes = folder.resolve("classes");
        try (Stream<Path> sources = Files.list(MAIN.resolve("java/com/example/plumbline"))) {
            run("javac", Stream.concat(Stream.of("-proc:none", "-d", classes), sources));
        }
        run("jar", Stream.of("cf", folder.resolve("a.jar"), "-C", classes, ".", "-C", MAIN.resolve("resources"), "."));
        tryEachPart();
    }

    @Test
    void theTemplateOfTheFirstReleaseWorksAsItWasCompiled() throws IOException {
        Files.copy(Path.of("src/test/resources/frozen/release-0.1-plugin.jar"), folder.resolve("a.jar"));
        tryEachPart();
    }

    private void tryEachPart() throws IOException {
        Plugins.loadFolder(folder);
        Marker spawn = Marker.of("spawn \"é\"\n1").withPosition(new Vec3(1.5, 2, -3));
        Scene scene = Scene.empty()
                .with(spawn)
                .with(Body.of("buoy", new ShapeDef.Sphere(1))
                        .withType(BodyType.KINEMATIC)
                        .withMass(2000.0))
                .with(SceneBehaviour.of("bob", "Bob").withSettings(FreeJson.parse("{\"body\": \"buoy\"}")));
        Path file = folder.resolve("level.markers");

        assertThat(Formats.exportFile(scene, file, null, Map.of()).toString()).contains("buoy");
        assertThat(Formats.importFile(file, null, Map.of()).scene().markers()).containsExactly(spawn);
        assertThat(new Timeline(scene)
                        .frameAt(30)
                        .bodies()
                        .get("buoy")
                        .position()
                        .y())
                .isCloseTo(0.5, within(1e-9));
        assertThat(LevelRules.check(scene)).extracting(Finding::kind).contains("heavy");
        assertThat(Plugins.all(InspectorPanel.class))
                .extracting(InspectorPanel::title)
                .containsExactly("Fastest");
        assertThat(Plugins.problems()).isEmpty();
    }
}
