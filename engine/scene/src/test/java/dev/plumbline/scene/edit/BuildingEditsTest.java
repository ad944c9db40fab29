package dev.plumbline.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.util.List;
import org.junit.jupiter.api.Test;

class BuildingEditsTest {
    private static final Body WALL = Body.of("wall", new ShapeDef.Box(6, 3, 1));

    @Test
    void separatingACompoundPutsItsPartsBackWhereTheyWere() {
        Body turned = WALL.withRotation(Rotation.ofAngles(0, 90, 0));
        Body post = Body.of("post", new ShapeDef.Cylinder(1, 2)).withPosition(new Vec3(4, 1, 2));
        Scene combined = Compounds.combined(Scene.empty().with(turned).with(post), List.of(turned, post))
                .without(List.of("post"));

        assertThat(Compounds.separated(combined, combined.bodies()).scene().bodies())
                .containsExactly(turned, post.withId("wall-southeast"));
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
