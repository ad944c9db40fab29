package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Access;
import dev.plumbline.debug.audit.Exploration;
import dev.plumbline.debug.audit.Patch;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class OverlaysTest extends WindowTest {
    private static final double ORANGE = 35;
    private static final double BLUE = 215;
    private static final double CYAN = 189;

    private static String crate(String id, double x, double y, String more) {
        return ", {\"id\": \"%s\", \"shape\": {\"type\": \"box\", \"size\": [1, 1, 1]}, \"position\": [%s, %s, 0], \"type\": \"dynamic\"%s}"
                .formatted(id, x, y, more);
    }

    private void seek(int tick) {
        fx(() -> editor.playback().seek(tick));
        rest();
    }

    /** A thin line may fall between two pixels. */
    private double brightestNear(Vec3 point, ToDoubleFunction<Color> part) {
        Vec3 pixel = editor.viewport()
                .camera()
                .get()
                .up()
                .times(editor.viewport().camera().get().metresPerPixel(point));
        return Stream.of(point.minus(pixel), point, point.plus(pixel))
                .map(this::drawnAt)
                .mapToDouble(part)
                .max()
                .orElseThrow();
    }

    private void pick(String menu, String item) {
        clickAt(ask(() -> all(menu).get(0).localToScreen(10, 10)));
        clickText(item);
    }

    @Test
    void coloursBySleepAndByIslandAtAnyTick() {
        open(YARD + crate("top", 0, 1.5, "") + crate("lone", -4, 0.5, ""), "");
        seek(120);
        pick("#colours", "Colour by sleep");
        expectHue(new Vec3(-3.8, 1, 0.2), BLUE, true);
        seek(5);
        expectHue(new Vec3(-3.8, 1, 0.2), ORANGE, true);

        pick("#colours", "Colour by island");
        eventually(() -> {
            double stack = drawnAt(new Vec3(0.2, 0.5, 0.5)).getHue();
            assertThat(hasHue(drawnAt(new Vec3(0.2, 1.5, 0.5)), stack)).isTrue();
            assertThat(hasHue(drawnAt(new Vec3(-3.8, 0.5, 0.5)), stack)).isFalse();
        });
    }

    @Test
    void drawsAVelocityAndAShadowAndTheCameraFollows() {
        open(YARD + crate("flier", -6, 2, ", \"velocity\": [6, 0, 0], \"gravityScale\": 0"), "");
        seek(30);
        // Its middle is 2 m up, and the sun goes 0.55 m along -X and 0.25 m along -Z for each metre down.
        Vec3 shadow = new Vec3(-3 - 1.1, 0, -0.5);
        double shaded = ask(() -> drawnAt(shadow).getBrightness());
        pick("#overlays", "Show shadows");
        eventually(() -> assertThat(drawnAt(shadow).getBrightness()).isGreaterThan(shaded * 1.15));

        Vec3 arrowHead = new Vec3(-0.3, 2, 0);
        expectHue(arrowHead, CYAN, false);
        pick("#overlays", "Show velocities");
        expectHue(arrowHead, CYAN, true);

        Vec3 behind = new Vec3(-4.5, 2, 0);
        double bare = ask(() -> drawnAt(behind).getRed());
        pick("#overlays", "Show trails");
        eventually(() -> assertThat(brightestNear(behind, Color::getRed)).isGreaterThan(bare + 0.2));

        select("flier");
        push(KeyCode.SHIFT, KeyCode.F);
        eventually(() -> assertNear(editor.viewport().camera().get().target(), new Vec3(-3, 2, 0), 1e-4));
        seek(10);
        eventually(() -> assertNear(editor.viewport().camera().get().target(), new Vec3(-5, 2, 0), 1e-4));
    }

    @Test
    void anEditLeavesTheEarlierRunAsAGhost() {
        openYard();
        seek(30);
        select("crate");
        pullHandle("move X", new Vec3(-4, 0, 0));
        rest();
        Vec3 oldEdge = new Vec3(0.1, 1, 0.5);
        eventually(() -> assertThat(brightestNear(oldEdge, Color::getBlue)).isGreaterThan(0.75));
        pick("#overlays", "Show other run");
        eventually(() -> assertThat(brightestNear(oldEdge, Color::getBlue)).isLessThan(0.65));
    }

    @Test
    void paintsTheGroundByWhatTheAuditFound() {
        openYard();
        Patch low = new Patch(new Vec3(-3, 0, 2), Vec3.Y, 1, Access.ON_FOOT, "hero walks here");
        Patch high = new Patch(new Vec3(4.5, 2, 0), Vec3.Y, 1, Access.BY_JUMPING, "hero jumps here");
        fx(() -> editor.view().exploration().set(new Exploration("hero", List.of(), List.of(low, high), 2)));
        expectHue(low.position(), 145, true);
        expectHue(high.position(), BLUE, true);

        // The reason stands on a dark plate, above and to the right.
        Vec3 plate = ask(() -> editor.viewport()
                .camera()
                .get()
                .ray(editor.viewport().camera().get().project(low.position()).plus(30, -23))
                .onPlane(Vec3.ZERO, Vec3.Y));
        pointAt(screen(3, 0, 4));
        eventually(() -> assertThat(drawnAt(plate).getBrightness()).isGreaterThan(0.35));
        pointAt(screen(low.position()));
        eventually(() -> assertThat(drawnAt(plate).getBrightness()).isLessThan(0.3));
    }
}
