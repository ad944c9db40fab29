package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Hits;
import dev.plumbline.core.JointDef;
import dev.plumbline.core.JointId;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Query;
import dev.plumbline.core.Response;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.debug.Recorder;
import dev.plumbline.debug.Run;
import dev.plumbline.scene.Item;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

/** Properties, Layers and the drawn joints show the tick under the cursor, on a recording and on the scene cut from it. */
class TickPanelsTest extends PanelsTest {
    /** After tick 10 the game starts a door's motor, takes a joint away, and changes its gun, the matrix and a friction. */
    private Path recordGame() throws IOException {
        World world = new World();
        BodyDef box = BodyDef.of(Shape.box(1, 1, 1))
                .type(BodyType.DYNAMIC)
                .gravityScale(0)
                .mass(5);
        BodyId door = world.add(box.name("door"));
        BodyId parcel = world.add(box.name("parcel").position(4, 0, 0).layer(1));
        JointId hinge =
                world.add(JointDef.of(JointType.HINGE, door).name("hinge").motor(0, 500));
        JointId bolt = world.add(JointDef.of(JointType.BALL, parcel).name("bolt"));
        Query gun = Query.ray().name("gun").from(2, 0, 0).along(Vec3.X, 9);
        Path file = folder.resolve("game.plrec");
        try (Recorder recorder = Recorder.start(world, file, "default", "parcels")) {
            for (int tick = 0; tick < 30; tick++) {
                if (tick == 10) {
                    world.setMotor(hinge, -120, 500);
                    world.remove(bolt);
                    world.setResponse(0, 1, Response.IGNORE);
                    world.setFriction(parcel, 0.125);
                    gun.ignore(parcel);
                }
                world.query(gun, new Hits());
                world.step();
            }
        }
        return file;
    }

    private void expectField(String row, String text, boolean locked) {
        eventually(() -> {
            TextField field = (TextField) all(row + " .text-field").get(0);
            assertThat(field.getText()).isEqualTo(text);
            assertThat(field.isDisabled()).isEqualTo(locked);
        });
    }

    private void expectDrawnJoints(String... ids) {
        eventually(() -> assertThat(editor.viewport().picture().moment().joints().stream()
                        .filter(frame()::holds)
                        .map(Item::id))
                .containsExactly(ids));
    }

    @Test
    void aRecordingShowsTheTickAndASceneWhatTheRunHasMadeOfItsFields() throws IOException {
        Path file = recordGame();
        start(false);
        fx(() -> window.documents().open(file));
        eventually(() -> assertThat(editor.playback().can(Run.Ability.EDIT)).isFalse());
        tab("Properties");
        seek(5);
        select("hinge");
        expectField("#field-speed", "0", true);
        expectDrawnJoints("hinge", "bolt");
        seek(20);
        expectField("#field-speed", "-120", true);
        expectDrawnJoints("hinge");
        select("bolt");
        expectWords("#live-state", "not in the world");
        select("gun");
        expectWords("#field-ignores", "parcel");
        tab("Layers");
        select("door", "parcel");
        expectWords("#filter-test", "default × parcels on ignore", "ignore each other");
        seek(0);
        expectWords("#filter-test", "collide");

        menu("Debug", "Take this tick out as a scene");
        eventually(() -> assertThat(editor.playback().can(Run.Ability.EDIT)).isTrue());
        seek(20);
        expectWords("#matrix-changes", "default × parcels ignore");
        expectDrawnJoints("hinge");
        tab("Properties");
        select("hinge");
        expectField("#field-speed", "0", false);
        expectWords("#field-motor .run-change", "speed -120");
        select("parcel");
        expectWords("#field-friction .run-change", "Now: 0.125");
        seek(5);
        eventually(() -> assertThat(all("#field-friction .run-change")).isEmpty());
    }
}
