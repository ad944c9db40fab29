package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Timeline;
import dev.plumbline.editor.document.Samples;
import dev.plumbline.editor.run.RunFiles;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class LaserRoomTest extends WindowTest {
    private static final double ORANGE = 35;

    private Frame.QueryResult laser() {
        return frame().queries().get("laser");
    }

    /** Finds a cell of the matrix as a user does: by the caption that names what is under the pointer. */
    private Point2D cell(String... layers) {
        Region cells = ask(() -> (Region) all("#matrix").get(0));
        for (double y = ask(cells::getHeight); y > 0; y -= 12) {
            for (double x = 4; x < ask(cells::getWidth); x += 12) {
                Point2D local = new Point2D(x, y);
                Point2D found = ask(() -> {
                    Point2D at = cells.localToScene(local);
                    cells.fireEvent(new MouseEvent(
                            MouseEvent.MOUSE_MOVED,
                            at.getX(),
                            at.getY(),
                            0,
                            0,
                            MouseButton.NONE,
                            0,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            null));
                    return Stream.of(layers).allMatch(words("#matrix-caption")::contains)
                            ? cells.localToScreen(local)
                            : null;
                });
                if (found != null) {
                    return found;
                }
            }
        }
        throw new AssertionError("no cell for " + List.of(layers));
    }

    @Test
    void playsScrubsBackReadsHitsChangesTheMatrixMovesUndoesSavesAndReopens() throws IOException {
        openSample(Samples.FIRST);
        Scene first = ask(editor::scene);
        Vec3 crate = first.bodies().require("crate-10").position();
        expectHue(crate.plus(new Vec3(0, 0.4, 0)), ORANGE, true);

        push(KeyCode.SPACE);
        eventually(() -> assertThat(frame().tick()).isGreaterThan(120));
        push(KeyCode.SPACE);
        rest();
        assertThat(ask(() -> frame().bodies().get("sliding-wall").position().x()))
                .isGreaterThan(
                        first.bodies().require("sliding-wall").startPosition().x() + 1);
        assertThat(ask(editor::scene)).isSameAs(first);

        Node scrubber = ask(() -> all("#scrubber").get(0));
        pull(ask(() -> scrubber.localToScreen(200, 8)), ask(() -> scrubber.localToScreen(68, 8)));
        clickText("Queries");
        eventually(() -> {
            assertThat(frame().tick()).isBetween(1, 5);
            assertThat(words("#hits")).contains("touch", "pane", "block", "crate-1");
            assertThat(laser().touches()).extracting(Frame.QueryHit::body).containsExactly("pane");
            // The pane's near face is at x = 2.96, the beam starts 0.55 m out, and it has turned by 0.7 rad/s.
            assertThat(laser().touches().get(0).distance())
                    .isCloseTo(2.96 / Math.cos(0.7 * frame().tick() / 60) - 0.55, within(1e-3));
        });
        expectHue(ask(() -> laser().block().point()), 3, true);

        clickText("Layers");
        eventually(() -> assertThat(all("#matrix"))
                .anyMatch(matrix -> matrix.getLayoutBounds().getHeight() > 0));
        Point2D cell = cell("laser", "glass");
        clickAt(cell);
        eventually(() -> assertThat(laser().touches()).isEmpty());
        clickAt(cell);
        eventually(() -> assertThat(laser().block().body()).isEqualTo("pane"));

        clickText("Edit");
        push(KeyCode.ESCAPE);
        clickAt(screen(crate));
        expectSelected("crate-10");
        pullHandle("move X", new Vec3(2, 0, 0));
        expectAt("crate-10", crate.x() + 2, crate.y(), crate.z());
        shortcut(KeyCode.Z);
        expectAt("crate-10", crate.x(), crate.y(), crate.z());

        Scene edited = first.withMatrix(first.matrix().with("laser", "glass", Response.BLOCK));
        chosen = folder.resolve("room.scene.json");
        shortcut(KeyCode.S);
        eventually(() -> assertThat(words("#status-state")).endsWith("saved"));
        assertThat(SceneFiles.read(chosen).scene()).isEqualTo(edited);
        shortcut(KeyCode.N);
        eventually(() -> assertThat(editor.scene().bodies()).isEmpty());
        shortcut(KeyCode.O);
        eventually(() -> assertThat(editor.scene()).isEqualTo(edited));
        expectHue(crate.plus(new Vec3(0, 0.4, 0)), ORANGE, true);
    }

    @Test
    void theScreenshotShowsARecordingWithItsSelectionAndRefusesAnUnknownId() throws IOException {
        start(true);
        Path scene = Files.writeString(folder.resolve("yard.scene.json"), sceneText(YARD, ""));
        Path png = folder.resolve("yard.png");
        assertThatThrownBy(() -> EditorApp.screenshot(scene, RunFiles.open(scene), 0, "crat", null, png))
                .hasMessageContaining("\"crat\"");
        assertThat(png).doesNotExist();
        Path recording = folder.resolve("yard.plrec");
        Recording.write(new Timeline(SceneFiles.read(scene).scene()), 10, 40, recording);
        EditorApp.screenshot(recording, RunFiles.open(recording), 30, "pillar", null, png);
        Image image = new Image(png.toUri().toString());
        List<Color> middle = IntStream.range(0, 200 * 100)
                .mapToObj(i -> image.getPixelReader().getColor((int) (image.getWidth() * (0.2 + i % 200 / 400.0)), (int)
                        (image.getHeight() * (0.1 + i / 200 / 200.0))))
                .toList();
        assertThat(middle.stream().filter(colour -> hasHue(colour, ORANGE)).count())
                .as("the crate")
                .isGreaterThan(30);
        assertThat(middle.stream().filter(colour -> hasHue(colour, 215)).count())
                .as("the selected pillar")
                .isGreaterThan(60);
    }

    @Test
    void theScreenshotLooksFromTheCameraThatItIsGiven() throws IOException {
        start(true);
        Path scene = Files.writeString(folder.resolve("yard.scene.json"), sceneText(YARD, ""));
        Path png = folder.resolve("close.png");
        Scene yard = SceneFiles.read(scene).scene();
        Vec3 crate = yard.bodies().require("crate").position();
        Vec3 eye = crate.plus(new Vec3(-0.3, 1.2, 0.2));
        Camera close = Camera.HOME.placed(eye, crate);
        assertThat(close.eye().distanceTo(eye)).isLessThan(1e-9);

        EditorApp.screenshot(scene, new Timeline(yard), 0, null, close, png);
        Image image = new Image(png.toUri().toString());
        assertThat(List.of(0.3, 0.45))
                .as("the crate fills the view")
                .allMatch(across -> hasHue(
                        image.getPixelReader()
                                .getColor((int) (image.getWidth() * across), (int) (image.getHeight() * 0.45)),
                        ORANGE));
    }
}
