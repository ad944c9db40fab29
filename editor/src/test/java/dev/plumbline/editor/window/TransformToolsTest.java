package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class TransformToolsTest extends WindowTest {
    private static final double ORANGE = 35;

    @Test
    void clicksShiftClicksBoxesAndPicksWhatIsBehind() {
        openYard();
        push(KeyCode.Q);
        clickAt(screen(4.7, 2, 0.3));
        expectSelected("pillar");
        clickAt(screen(4.7, 2, 0.3).add(1, 1));
        expectSelected("floor");
        clickAt(screen(0.3, 1, 0.3));
        press(KeyCode.SHIFT);
        clickAt(screen(4.7, 2, 0.3));
        release(KeyCode.SHIFT);
        expectSelected("crate", "pillar");
        push(KeyCode.ESCAPE);
        expectSelected();
        pull(screen(0, 0.5, 0).add(-60, -60), screen(0, 0.5, 0).add(60, 60));
        expectSelected("crate");
        push(KeyCode.L);
        shortcut(KeyCode.A);
        expectSelected("floor", "pillar");
        expectSteps();
    }

    @Test
    void movesAlongAnAxisInAPlaneAndByTypedFigures() {
        openYard();
        expectHue(new Vec3(0.2, 1, 0.2), ORANGE, true);
        clickAt(screen(0, 1, 0));
        pullHandle("move X", new Vec3(-3.05, 0, 0));
        expectAt("crate", -3, 0.5, 0);
        pullHandle("move XZ", new Vec3(1, 0, 2));
        expectAt("crate", -2, 0.5, 2);
        hold(screen(grip("move Y")), screen(grip("move Y").plus(Vec3.Y)));
        figures("1,37");
        release(MouseButton.PRIMARY);
        expectAt("crate", -2, 1.87, 2);
        hold(screen(grip("move Z")), screen(grip("move Z").plus(Vec3.Z)));
        expectAt("crate", -2, 1.87, 3);
        push(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
        expectAt("crate", -2, 1.87, 2);
        push(KeyCode.RIGHT).push(KeyCode.UP).push(KeyCode.END);
        expectAt("crate", -1.75, 0.5, 1.75);
        expectSteps("Move crate", "Move crate", "Move crate", "Nudge crate", "Nudge crate", "Drop crate");
        push(KeyCode.ESCAPE);
        expectHue(new Vec3(0.2, 1, 0.2), ORANGE, false);
        expectHue(new Vec3(-1.75, 1, 1.75), ORANGE, true);
    }

    @Test
    void picksMovesResizesAddsAndDeletesTheParts() {
        open("""
                {"id": "bench", "position": [1, 0.5, 0], "rotation": [0, 90, 0], "shape": {"type": "compound", "children": [
                  {"shape": {"type": "box", "size": [1, 1, 1]}, "position": [0, 0, -1.5]},
                  {"shape": {"type": "box", "size": [1, 1, 1]}, "position": [0, 0, 1.5]}]}}""", "");
        select("bench");
        fx(() -> editor.viewport().camera().set(editor.viewport().camera().get().lookingAt(new Vec3(1, 0, 0), 10)));
        push(KeyCode.SHIFT, KeyCode.J);
        clickAt(screen(2.5, 1, 0.2));
        pullHandle("move X", new Vec3(1, 0, 0));
        eventually(() -> assertNear(parts().get(1).position(), new Vec3(0, 0, 2.5), 1e-6));
        push(KeyCode.R);
        pullHandle("face +Y", new Vec3(0, 0.5, 0));
        eventually(() -> assertThat(parts().get(1).shape()).isEqualTo(new ShapeDef.Box(1, 1.5, 1)));
        menu("Arrange", "Add a part", "Add a sphere part");
        eventually(() -> assertThat(parts()).hasSize(3));
        eventually(() -> assertThat(words("#section-shape"))
                .as("Properties shows the picked part")
                .contains("Radius"));
        clickAt(screen(-0.5, 1, 0.2));
        push(KeyCode.DELETE);
        eventually(() -> assertThat(parts())
                .extracting(part -> part.shape() instanceof ShapeDef.Sphere)
                .containsExactly(false, true));
        expectAt("bench", 1, 0.5, 0);
        expectSteps("Move part 2 of bench", "Resize part 2 of bench", "Add a part to bench", "Delete part 1 of bench");
        push(KeyCode.ESCAPE);
        expectSelected("bench");
    }

    private List<ShapeDef.Child> parts() {
        return ((ShapeDef.Compound) body("bench").shape()).children();
    }

    @Test
    void snapsToCornersAndSurfacesAndLeavesTheGridWithCtrl() {
        open(YARD.replace("[4.5, 1, 0]", "[4.53, 1, 0.07]"), "");
        select("crate");
        press(KeyCode.V);
        pull(screen(-0.4, 1, 0.4), screen(4.03, 2, 0.57).add(-4, 3));
        release(KeyCode.V);
        expectAt("crate", 4.53, 1.5, 0.07);
        shortcut(KeyCode.Z);
        push(KeyCode.SHIFT, KeyCode.S);
        pull(screen(grip("move")), screen(4.5, 2, 0));
        expectAt("crate", 4.5, 2.5, 0);
        press(KeyCode.SHORTCUT);
        pullHandle("move X", new Vec3(-1.125, 0, 0));
        eventually(() -> assertNear(body("crate").position(), new Vec3(3.375, 2.5, 0), 0.06));
    }

    @Test
    void rotatesInStepsAndThenMovesAlongItsOwnAxes() {
        openYard();
        select("pillar");
        push(KeyCode.E);
        Vec3 centre = new Vec3(4.5, 1, 0);
        Vec3 from = grip("rotate Y");
        pull(screen(from), screen(centre.plus(Quat.aboutAxis(Vec3.Y, 92).rotate(from.minus(centre)))));
        eventually(() -> assertNear(body("pillar").rotation().angles(), new Vec3(0, 90, 0), 1e-6));
        push(KeyCode.W).push(KeyCode.X);
        pullHandle("move X", new Vec3(0, 0, -2));
        expectAt("pillar", 4.5, 1, -2);
    }

    @Test
    void scalesAndPullsFacesWithoutTouchingWhatSharesTheShape() {
        open(
                YARD.replace("{\"type\": \"box\", \"size\": [1, 1, 1]}", "\"cube\""),
                ", \"shapes\": {\"cube\": {\"type\": \"box\", \"size\": [1, 1, 1]}}");
        select("crate");
        shortcut(KeyCode.D);
        push(KeyCode.R);
        pullHandle("scale X", grip("scale X").minus(new Vec3(0, 0.5, 0)));
        eventually(() -> assertThat(body("crate-2").shape()).isEqualTo(new ShapeDef.Box(2, 1, 1)));
        push(KeyCode.Q);
        pullHandle("face +Y", new Vec3(0, 1.5, 0));
        expectAt("crate-2", 0, 1.25, 0);
        push(KeyCode.R);
        pull(screen(-0.8, 2.2, 0.5), screen(-0.8, 2.2, 2.5));
        eventually(() -> {
            assertThat(body("crate-2").shape()).isEqualTo(new ShapeDef.Box(2, 2.5, 3));
            assertThat(editor.scene().resolve(body("crate").shape())).isEqualTo(new ShapeDef.Box(1, 1, 1));
        });
        expectAt("crate-2", 0, 1.25, 1);
    }

    @Test
    void duplicatesRepeatsAlignsAndPastesIntoAnotherScene() {
        openYard();
        select("pillar");
        shortcut(KeyCode.D);
        pullHandle("move Z", new Vec3(0, 0, 2));
        shortcut(KeyCode.R);
        expectAt("pillar-3", 4.5, 1, 4);
        select("crate", "pillar-3");
        menu("Arrange", "Align", "Align Z high");
        expectAt("crate", 0, 0.5, 4);
        shortcut(KeyCode.C);
        push(KeyCode.DELETE);
        eventually(() -> assertThat(editor.scene().bodies())
                .extracting(Body::id)
                .containsExactly("floor", "pillar", "pillar-2"));
        fx(() -> window.documents().show(Scene.empty(), "other", true));
        shortcut(KeyCode.V);
        expectSelected("crate", "pillar-3");
        expectAt("crate", 0, 0.5, 4);
    }

    @Test
    void pullsACornerOfAHullAndRefusesToFlattenIt() {
        open("""
                {"id": "spike", "shape": {"type": "hull", "points": [[-1, 0, -1], [1, 0, -1], [0, 0, 1], [0, 2, 0]]}}""", "");
        select("spike");
        push(KeyCode.Q);
        pullHandle("corner 0.00, 2.00, 0.00", new Vec3(0, -1, 0));
        eventually(() ->
                assertThat(((ShapeDef.Hull) body("spike").shape()).points()).containsSequence(0, 1, 0));
        hold(screen(0, 1, 0), screen(0, 0, 0));
        eventually(() -> assertThat(words("#status-message")).contains("would flatten spike"));
        push(KeyCode.ESCAPE).release(MouseButton.PRIMARY);

        expectSteps("Move a corner of spike");
    }
}
