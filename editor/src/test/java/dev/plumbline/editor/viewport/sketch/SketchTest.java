package dev.plumbline.editor.viewport.sketch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Camera;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SketchTest {
    /** The calls that reach the pen, for one of each kind of mark around a point. */
    private static List<String> callsFor(Vec3 point, double size) {
        List<String> calls = new ArrayList<>();
        Pen pen = (Pen)
                Proxy.newProxyInstance(Pen.class.getClassLoader(), new Class<?>[] {Pen.class}, (self, method, args) -> {
                    calls.add(method.getName());
                    return null;
                });
        Sketch sketch = new Sketch(Camera.HOME.from(Vec3.Z), pen);
        sketch.arrow(point, point.plus(Vec3.X.times(3)), Stroke.solid(Ink.WHITE, 1));
        sketch.fill(
                List.of(
                        point.plus(new Vec3(-size, -size, 0)),
                        point.plus(new Vec3(size, -size, 0)),
                        point.plus(new Vec3(0, size, 0))),
                Ink.WHITE);
        sketch.dot(point, 2, Ink.WHITE);
        sketch.ring(point, 2, Ink.WHITE);
        sketch.label(point, "name", Ink.WHITE);
        return calls;
    }

    @Test
    void onlyWhatIsInViewReachesThePen() {
        assertThat(callsFor(Vec3.ZERO, 1)).containsOnly("line", "fill", "disc", "ring", "label");
        for (Vec3 side : List.of(Vec3.X, Vec3.Y, Vec3.X.negated(), Vec3.Y.negated())) {
            assertThat(callsFor(side.times(30), 1)).isEmpty();
            assertThat(callsFor(side.times(30), 500)).containsExactly("fill");
        }
    }
}
