package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.debug.Recorder;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class WhyWindowTest extends PanelsTest {
    /** These look at the panels, and 3D in software would take most of their time. */
    @Override
    void start(boolean solid) {
        super.start(false);
    }

    @Test
    void whyLeadsBackToTheTunnellingAndOnToCcd() {
        open("""
                {"id": "bat", "shape": {"type": "box", "size": [1, 1, 1]}, "type": "kinematic"},
                {"id": "ball", "shape": {"type": "sphere", "radius": 0.3}, "type": "dynamic", "position": [2, 0, 0]}""", """
                , "settings": {"gravity": [0, 0, 0]}, "actions": [{"tick": 5, "do": "move", "body": "bat", "by": [4, 0, 0]}]""");
        seek(30);
        tab("Why");
        select("ball");
        expectRows("#why-candidates", "bat apart, tunnelled");
        click("#why-answer .go-to-cause", "Tick 5");
        expectPausedAt(5);
        expectRows("#why-candidates", "bat tunnelled");
        click("#why-answer .go-to-setting", "ccd of bat");
        expectSelected("bat");
        eventually(() -> assertThat(all("#section-motion #field-continuous")).hasSize(1));
    }

    @Test
    void aRayThatIsAskedOnceIsListedOnceAndWhereItDiffersIsShown() throws IOException {
        start(false);
        Path file = record("near.plrec", 40);
        fx(() -> window.documents().open(file));
        eventually(() -> assertThat(editor.playback().lastTick().getValue()).isEqualTo(9));
        seek(5);
        eventually(() -> assertThat(rows(".outline")).anyMatch(row -> row.startsWith("shard")));
        seek(6);
        eventually(() -> assertThat(rows(".outline")).noneMatch(row -> row.startsWith("shard")));
        tab("Queries");
        expectRows("#query-list", "shard not asked");

        chosen = record("far.plrec", 41);
        menu("Debug", "Compare with…");
        Vec3 before = ask(() -> editor.viewport().camera().get().eye());
        click("#comparison", "Differs at 5");
        expectWords("#timeline-notice", "shard is blocked by wall at 39.5 m, against 40.5 m in far.plrec");
        Vec3 eye = ask(() -> editor.viewport().camera().get().eye());
        assertThat(eye.distanceTo(new Vec3(39.5, 0, 0)))
                .isLessThan(15)
                .isLessThan(before.distanceTo(new Vec3(39.5, 0, 0)));

        menu("Debug", "Take this tick out as a scene");
        eventually(() -> assertThat(window.documents().name().get()).isEqualTo("near-5"));
        assertThat(ask(() -> editor.viewport().camera().get().eye())).isEqualTo(eye);
    }

    private Path record(String name, double wall) throws IOException {
        World world = new World();
        world.add(BodyDef.of(Shape.box(1, 60, 60)).name("wall").position(wall, 0, 0));
        try (Recorder recorder = Recorder.start(world, folder.resolve(name))) {
            for (int tick = 1; tick <= 9; tick++) {
                world.step();
                if (tick == 5) {
                    world.query(Query.ray().name("shard").along(Vec3.X, 50), new Hits());
                }
            }
            recorder.flush();
        }
        return folder.resolve(name);
    }
}
