package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.editor.viewport.content.Spot;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import java.util.List;
import java.util.Set;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class BuildingToolsTest extends WindowTest {
    @Test
    void drawsOnTheFloorOnAWallAndARampOfATypedSlope() {
        openYard();
        push(KeyCode.B);
        pull(screen(-5, 0, 1), screen(-3, 0, 4));
        clickAt(screen(-3, 1.5, 4));
        expectAt("box", -4, 0.75, 2.5);
        eventually(() -> assertThat(body("box").shape()).isEqualTo(new ShapeDef.Box(2, 1.5, 3)));
        pull(screen(4.25, 0.5, 0.5), screen(4.75, 1.5, 0.5));
        figures("2");
        expectAt("wall", 4.5, 1, 1.5);
        menu("Tools", "Draw", "Draw ramp");
        pull(screen(-5, 0, -4), screen(-1, 0, -2));
        figures("25");
        expectSteps("Draw box", "Draw wall", "Draw ramp");
        pointAt(screen(-3, 2 * Math.tan(Math.toRadians(25)), -3));
        eventually(
                () -> assertThat(words("#pointer-readout")).startsWith("ramp").contains("slope 25°"));
    }

    @Test
    void addsAtThePointerIntoTheChosenGroup() {
        open(YARD, ", \"groups\": [{\"id\": \"east\"}]");
        choose("no group", "east");
        pointAt(screen(4.5, 2, 0));
        press(MouseButton.SECONDARY).release(MouseButton.SECONDARY);
        choose("Add", "Dynamic ball");
        expectAt("ball", 4.5, 2.375, 0);
        pointAt(screen(-4, 0, -4));
        push(KeyCode.SHIFT, KeyCode.A);
        clickText("Sensor");
        expectAt("sensor", -4, 1, -4);
        eventually(() -> assertThat(List.of(body("ball"), body("sensor")))
                .extracting(Body::group)
                .containsOnly("east"));
    }

    @Test
    void settlesOnlyTheSelectedPropsAsOneStep() {
        open(YARD.replace("[0, 0.5, 0]", "[0, 3, 0]") + """
                , {"id": "prop", "shape": {"type": "box", "size": [0.5, 0.5, 0.5]}, "position": [4.5, 4, 0]},
                {"id": "stray", "shape": {"type": "sphere", "radius": 0.5}, "position": [9, 1, 0]}""", "");
        select("prop", "stray");
        push(KeyCode.SHIFT, KeyCode.END);
        expectSteps("Settle 2 things");
        eventually(() -> {
            assertNear(body("prop").position(), new Vec3(4.5, 2.25, 0), 0.01);
            assertThat(body("prop").type()).isEqualTo(BodyType.STATIC);
            assertThat(words("#status-message")).contains("left in place: stray");
        });
        expectAt("crate", 0, 3, 0);
        expectAt("stray", 9, 1, 0);
    }

    @Test
    void fitsToArtWhichIsNeverSimulatedThenCombinesAndTakesApart() {
        open(YARD + """
                , {"id": "statue", "position": [-4, 0, 0], "shape": {"type": "mesh",
                   "vertices": [[-1, 0, -1], [1, 0, -1], [1, 0, 1], [-1, 0, 1], [0, 3, 0]],
                   "triangles": [[1, 0, 4], [2, 1, 4], [3, 2, 4], [0, 3, 4]]}}""", """
                , "queries": [{"id": "look", "type": "ray", "origin": [-7, 0.25, 0], "direction": [1, 0, 0], "distance": 20}]""");
        clickAt(screen(-4, 1.5, 0.5));
        menu("Arrange", "Reference art");
        eventually(
                () -> assertThat(frame().queries().get("look").block().body()).isEqualTo("crate"));
        menu("Arrange", "Fit", "Fit a box");
        expectAt("statue-box", -4, 1.5, 0);
        eventually(() ->
                assertThat(frame().queries().get("look").block().distance()).isCloseTo(2, within(1e-4)));
        select("pillar", "statue-box");
        shortcut(KeyCode.J);
        eventually(() -> assertThat(editor.scene().find("statue-box")).isNull());
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.J);
        expectAt("pillar-west", -4, 1.5, 0);
        eventually(() -> assertThat(body("pillar-west").shape()).isEqualTo(new ShapeDef.Box(2, 3, 2)));
    }

    @Test
    void measuresFromCornerToCorner() {
        open(YARD.replace("[4.5, 1, 0]", "[4.53, 1, 0.07]"), "");
        push(KeyCode.M);
        pull(screen(0.5, 1, 0.5).add(3, -3), screen(4.03, 2, 0.57).add(-3, 3));
        // The root of 3.53² + 1² + 0.07².
        eventually(() -> assertThat(words("#status-message")).isEqualTo("Measured 3.67 m."));
    }

    @Test
    void probesWithARayAndASweepAndKeepsIt() {
        openYard();
        push(KeyCode.P);
        pull(screen(2, 0, 0), screen(7, 0, 0));
        eventually(() -> assertThat(words("#probe-hits")).contains("block", "pillar", "2.00 m"));
        expectHue(new Vec3(4, 1, 0).plus(new Vec3(0, -0.06, 0)), 3, true);
        choose("ray", "sweep");
        eventually(() -> assertThat(words("#probe-hits")).contains("pillar", "1.50 m"));
        expectSteps();
        push(KeyCode.ENTER);
        eventually(() -> assertThat(frame().queries())
                .hasEntrySatisfying(
                        "probe", result -> assertThat(result.block().distance()).isCloseTo(1.5, within(0.01))));
    }

    @Test
    void givesABodyAPathAndEditsItsKeys() {
        openYard();
        select("crate");
        push(KeyCode.K);
        pullHandle("move Z", new Vec3(0, 0, 4));
        clickAt(screen(grip("add key 2")));
        pullHandle("move Y", new Vec3(0, 2, 0));
        eventually(() -> assertThat(body("crate").path().keys())
                .extracting(MotionPath.Key::position)
                .containsExactly(new Vec3(0, 0.5, 0), new Vec3(1.5, 2.5, 2), new Vec3(3, 0.5, 4)));
        push(KeyCode.DELETE).push(KeyCode.SHIFT, KeyCode.PERIOD);
        eventually(() -> assertThat(frame().tick()).isEqualTo(60));
        eventually(() -> assertNear(frame().bodies().get("crate").position(), new Vec3(1.5, 0.5, 2), 1e-6));
    }

    @Test
    void addsAJointAndPullsItsAnchorLimitAndAxis() {
        openYard();
        pointAt(screen(0, 1, 0));
        push(KeyCode.SHIFT, KeyCode.A);
        choose("Joint", "Hinge joint");
        expectSelected("crate-hinge");
        pullHandle("move X", new Vec3(-2, 0, 0));
        Vec3 anchor = new Vec3(-2, 1, 0);
        Vec3 limit = grip("lower limit");
        pull(screen(limit), screen(anchor.plus(Quat.aboutAxis(Vec3.Y, 45).rotate(limit.minus(anchor)))));
        hold(screen(grip("axis")), screen(grip("axis").plus(Vec3.X)));
        figures("0 0 1");
        eventually(() -> {
            Joint joint = editor.scene().joints().require("crate-hinge");
            assertThat(joint.anchor()).isEqualTo(anchor);
            assertThat(joint.limits()).isEqualTo(new Joint.Limits(-45, 90));
            assertThat(joint.axis()).isEqualTo(Vec3.Z);
        });
    }

    @Test
    void hollowsARoomCarvesADoorAndRenamesInTheViewport() {
        open("""
                {"id": "room", "shape": {"type": "box", "size": [6, 3, 4]}, "position": [0, 1.5, 0], "rotation": [0, 90, 0]},
                {"id": "door", "shape": {"type": "box", "size": [1, 2, 1]}, "position": [0, 1.25, 3]}""", "");
        select("room");
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.K);
        expectSteps("Hollow out room");
        select("door");
        shortcut(KeyCode.K);
        eventually(() -> {
            assertThat(editor.scene().bodies()).hasSize(6);
            assertThat(editor.scene().bodies().stream()
                            .mapToDouble(body -> Shapes.build(body.shape()).volume())
                            .sum())
                    .isCloseTo(6 * 3 * 4 - 5.5 * 2.5 * 3.5 - 1 * 2 * 0.25, within(1e-6));
            Spot throughTheDoor =
                    editor.viewport().picker().surface(new Ray(new Vec3(0, 1, 9), new Vec3(0, 0, -1)), Set.of());
            assertNear(throughTheDoor.point(), new Vec3(0, 1, -2.75), 1e-4);
        });

        select("room-floor");
        push(KeyCode.F2).push(KeyCode.W).push(KeyCode.ENTER);
        expectSelected("w");
        expectSteps("Hollow out room", "Carve with door", "Rename room-floor to w");
    }
}
