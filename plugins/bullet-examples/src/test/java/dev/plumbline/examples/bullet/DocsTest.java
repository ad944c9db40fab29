package dev.plumbline.examples.bullet;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.physics.bullet.dynamics.btDynamicsWorld;
import com.jme3.bullet.PhysicsSpace;
import dev.plumbline.plugins.gdx.GdxLevel;
import dev.plumbline.plugins.gdx.GdxRecorder;
import dev.plumbline.plugins.minie.MinieLevel;
import dev.plumbline.plugins.minie.MinieRecorder;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Java on the page about other engines is the code that runs here. */
class DocsTest {
    private static final Path ROOT = Path.of(System.getProperty("plumbline.root"));

    @TempDir
    Path folder;

    @Test
    void thePageShowsThisCode() throws IOException {
        List<String> shown = Pattern.compile("(?s)```java\\R(.*?)```")
                .matcher(Files.readString(ROOT.resolve("docs/other-engines.md")))
                .results()
                .flatMap(block -> block.group(1).lines())
                .toList();
        assertThat(shown).isNotEmpty();
        assertThat(ROOT.resolve("plugins/bullet-examples/src/test/java/dev/plumbline/examples/bullet/DocsTest.java"))
                .content()
                .contains(shown);
    }

    @Test
    void twoLinesLoadAndRecordOnMinie() throws IOException {
        SceneFiles.write(Cellar.scene(), folder.resolve("castle.scene.json"));
        try (MinieStage game = new MinieStage(Scene.empty())) {
            PhysicsSpace space = game.space;
            MinieLevel level = MinieLevel.load(folder.resolve("castle.scene.json"), space); // Or a .plpack.
            MinieRecorder recorder = MinieRecorder.start(folder.resolve("game.pltrace"), level); // Or any space.
            game.run(2);
            recorder.close();
            level.close();
        }
        assertTheLiftMoved();
    }

    @Test
    void twoLinesLoadAndRecordOnLibGdx() throws IOException {
        SceneFiles.write(Cellar.scene(), folder.resolve("castle.scene.json"));
        try (GdxStage game = new GdxStage(Scene.empty())) {
            btDynamicsWorld world = game.world;
            GdxLevel level = GdxLevel.load(folder.resolve("castle.scene.json"), world); // Or a .plpack.
            GdxRecorder recorder = GdxRecorder.start(folder.resolve("game.pltrace"), level); // Or any world.
            game.run(2);
            recorder.close();
            level.close();
        }
        assertTheLiftMoved();
    }

    private void assertTheLiftMoved() throws IOException {
        assertThat(Files.readAllLines(folder.resolve("game.pltrace")))
                .hasSize(3)
                .last()
                .asString()
                .containsPattern("\"lift\": ?\\{\"position\": ?\\[0, ?0.61, ?0]");
    }
}
