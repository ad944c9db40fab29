package dev.plumbline.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import java.util.List;
import org.junit.jupiter.api.Test;

class BuildingEditsTest {
    private static final Body WALL = Body.of("wall", new ShapeDef.Box(6, 3, 1));

    private static double volume(Scene scene) {
        return scene.bodies().stream()
                .mapToDouble(body -> Shapes.build(scene, body.shape()).volume())
                .sum();
    }

    @Test
    void carvingADoorwayLeavesTwoPiecesOfWallAndALintel() {
        Body cutter = Body.of("cutter", new ShapeDef.Box(1, 2, 4)).withPosition(new Vec3(0, -0.5, 0));
        Scene scene = Scene.empty().with(WALL).with(cutter);

        Scene carved = EditGate.check(
                scene, Carving.carved(scene, cutter, List.of(WALL)).scene());

        assertThat(carved.bodies()).extracting(Body::id).containsExactly("wall", "wall-2", "wall-3");
        assertThat(volume(carved)).isCloseTo(18 - 2, within(1e-9));
        assertThatThrownBy(() -> Carving.carved(scene, cutter.withRotation(Rotation.ofAngles(0, 30, 0)), List.of(WALL)))
                .hasMessageContaining("cuts nothing");
    }

    @Test
    void hollowingTakesOutTheInside() {
        Scene scene = Scene.empty().with(WALL);
        assertThat(volume(Carving.hollowed(scene, List.of(WALL), 0.25).scene()))
                .isCloseTo(18 - 5.5 * 2.5 * 0.5, within(1e-9));
    }

    @Test
    void separatingACompoundPutsItsPartsBackWhereTheyWere() {
        Body turned = WALL.withRotation(Rotation.ofAngles(0, 90, 0));
        Body post = Body.of("post", new ShapeDef.Cylinder(1, 2)).withPosition(new Vec3(4, 1, 2));
        Scene combined = Compounds.combined(Scene.empty().with(turned).with(post), List.of(turned, post))
                .without(List.of("post"));

        assertThat(Compounds.separated(combined, combined.bodies()).scene().bodies())
                .containsExactly(turned, post.withId("wall-2"));
    }

    @Test
    void aPastedBodyBringsItsJointAndItsLayerAndNoOther() {
        Scene scene = LayerEdits.add(LayerEdits.add(Scene.empty(), "doors"), "unused")
                .with(WALL.withType(BodyType.DYNAMIC).withLayer("doors"))
                .with(Joint.of("hinge", JointType.HINGE, "wall"));
        Scene other = Scene.empty().with(WALL);

        Scene pasted =
                Copies.pasted(other, Copies.extracted(scene, List.of("wall"))).scene();

        assertThat(EditGate.check(other, pasted).layerNames()).containsExactly("default", "doors");
        assertThat(pasted.joints().require("hinge").a()).isEqualTo("wall-2");
    }

    @Test
    void aPropSettlesOnTheFloorAndOneBesideItIsLeftWhereItWas() {
        Body crate = Body.of("crate", new ShapeDef.Box(1, 1, 1)).withPosition(new Vec3(0, 3, 0));
        Body stray = crate.withId("stray").withPosition(new Vec3(0, 3, 5));

        Settling settled =
                Settling.of(Scene.empty().with(WALL).with(crate).with(stray), List.of("crate", "stray"), share -> {});

        assertThat(settled.scene().bodies().require("crate").position().y()).isCloseTo(2, within(0.02));
        assertThat(settled.lost()).containsExactly("stray");
        assertThat(settled.scene().bodies().require("stray")).isEqualTo(stray);
    }
}
