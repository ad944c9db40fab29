package dev.plumbline.editor.viewport.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.content.Look;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ShapeDef;
import org.junit.jupiter.api.Test;

class MotionDrawingTest {
    private static Vec3 centreOf(Body body) {
        Look look = new Look(0, Look.Finish.PLAIN, false, Look.Veil.NONE);
        return MotionDrawing.centreOf(new Placed(body, body.shape(), Pose.at(new Vec3(5, 2, 0)), look, true));
    }

    @Test
    void theCentreOfMassIsTheBodysOwnIfItHasOne() {
        Body crate = Body.of("crate", new ShapeDef.Box(1, 1, 1)).withType(BodyType.DYNAMIC);
        assertThat(centreOf(crate)).isEqualTo(new Vec3(5, 2, 0));
        assertThat(centreOf(crate.withCentreOfMass(new Vec3(0, -0.25, 0)))).isEqualTo(new Vec3(5, 1.75, 0));
    }
}
