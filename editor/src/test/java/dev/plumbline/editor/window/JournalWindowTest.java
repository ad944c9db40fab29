package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointDef;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Journal;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Snapshot;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.debug.Recorder;
import java.io.IOException;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class JournalWindowTest extends PanelsTest {
    /** A game of 40 ticks that mispredicts five of them after {@code rollsBackTo}, and is kicked at tick 30. */
    private Path record(String name, int rollsBackTo, double kick) throws IOException {
        World world = new World();
        world.setGravity(Vec3.ZERO);
        Journal journal = world.journal();
        BodyId puck = world.add(BodyDef.of(Shape.sphere(0.5))
                .name("puck")
                .type(BodyType.DYNAMIC)
                .mass(1)
                .linearDamping(0));
        BodyId fan = world.add(BodyDef.of(Shape.box(1, 1, 1))
                .name("fan")
                .type(BodyType.DYNAMIC)
                .position(0, 0, -3));
        world.add(JointDef.of(JointType.HINGE, fan)
                .name("hub")
                .anchor(new Vec3(0, 0, -3))
                .motor(60, 1e6));
        Recorder recorder = Recorder.start(world, folder.resolve(name));
        while (world.tick() < 40) {
            if (world.tick() == rollsBackTo) {
                Snapshot saved = world.snapshot();
                world.applyImpulse(puck, new Vec3(0, 9, 0));
                for (int guess = 0; guess < 5; guess++) {
                    world.step();
                }
                world.restore(saved);
            } else if (world.tick() == 29) {
                world.applyImpulse(puck, new Vec3(kick, 0, 0));
            }
            world.step();
            journal.value("ammo", (double) (40 - world.tick()));
            journal.value("mood", world.tick() < 30 ? "calm" : "angry");
            if (world.tick() == 30) {
                world.add(BodyDef.of(Shape.sphere(0.1))
                        .name("spark")
                        .type(BodyType.DYNAMIC)
                        .position(3, 2, 1));
                journal.bookmark("kicked", -1, 0, -1.5);
                journal.line("", 2, 0, 0, 2, 0, 0, 0x00ff00);
            }
        }
        recorder.close();
        return folder.resolve(name);
    }

    private void expectPlotted(String... figures) {
        eventually(() -> assertThat(all("#plot").get(0).getAccessibleText()).contains(figures));
    }

    @Test
    void theStoryOfARollbackGameIsInEveryPanel() throws IOException {
        Path own = record("own.plrec", 10, 3);
        start(false);
        fx(() -> window.documents().open(own));
        expectWords("#tick-version", "Ran once");
        eventually(() -> assertThat(editor.playback().bookmark(1)).contains(35));
        menu("Debug", "Next bookmark");
        expectPausedAt(35);
        expectHue(new Vec3(2, 0, 0), 120, true);
        expectHue(new Vec3(-1, 0, -1.5), 197, true);
        tab("Events");
        expectWords("#event-list", "bookmark", "kicked");
        expectRows("#value-list", "ammo 10", "mood \"angry\"");

        tab("Plots");
        select("hub");
        expectPlotted("hub.motor.speed 60 °/s", "hub.position 30 °");
        select("puck", "fan");
        click("#plot-impulse");
        click("#plot-rotation");
        expectPlotted("puck.given impulse 3 N·s", "fan.rotation.y 30 °");
        click("#plot-values");
        clickText("mood");
        push(KeyCode.ESCAPE);
        expectPlotted("mood \"angry\"");
        tab("Profile");
        expectWords("#profile-status", "As recorded, 45 ticks");

        seek(40);
        eventually(
                () -> assertThat(editor.viewport().picture().get("spark").pose().position())
                        .isEqualTo(new Vec3(3, 2, 1)));
        seek(13);
        expectWords("#tick-version", "Discarded, version 1 of 2");
        eventually(() -> assertThat(editor.playback()
                        .ghostFrame()
                        .getValue()
                        .bodies()
                        .get("puck")
                        .position())
                .isEqualTo(Vec3.ZERO));
        click("#later-version");
        expectPausedAt(18);
        click("#final-only");
        seek(16);
        click("#step-back");
        expectPausedAt(10);

        chosen = record("peer.plrec", 20, 3);
        menu("Debug", "Compare with…");
        expectWords("#comparison", "Same to 45");
        chosen = record("desynced.plrec", 33, 3.001);
        menu("Debug", "Compare with…");
        click("#comparison", "Differs at 35");
        expectPausedAt(35);
        expectSelected("puck");
    }
}
