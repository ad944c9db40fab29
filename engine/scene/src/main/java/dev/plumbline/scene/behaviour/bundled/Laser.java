package dev.plumbline.scene.behaviour.bundled;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.behaviour.Behaviour;
import dev.plumbline.scene.behaviour.Setting;
import dev.plumbline.scene.behaviour.Tick;
import java.util.List;

/** A ray that swings from side to side, and waits while it is on its target. */
public final class Laser implements Behaviour {
    /** Seconds. Without it, the beam would flicker on and off the edge of a target that moves. */
    private static final double LINGER = 0.5;

    private static final Setting<String> BODY = Setting.body(
            "body", "What carries it, and is not hit. The origin, direction and axis are then in its frame.");
    private static final Setting<Vec3> ORIGIN = Setting.vector("origin", "Where it starts, in metres.", Vec3.ZERO);
    private static final Setting<Vec3> DIRECTION = Setting.vector("direction", "The middle of its swing.", Vec3.X);
    private static final Setting<Vec3> AXIS = Setting.vector("axis", "What it swings about.", Vec3.Y);
    private static final Setting<Double> ANGLE =
            Setting.number("angle", "Degrees from side to side. At 360 it keeps turning.", 90);
    private static final Setting<Double> SPEED = Setting.number("speed", "Degrees a second.", 45);
    private static final Setting<Double> DISTANCE = Setting.number("distance", "How far it reaches, in metres.", 20);
    private static final Setting<String> LAYER = Setting.layer("layer", "Its row of the matrix.");
    private static final Setting<String> TARGET = Setting.body("target", "The swing waits while this blocks it.");

    @Override
    public String name() {
        return "laser";
    }

    @Override
    public String description() {
        return "A ray that scans from side to side.";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(BODY, ORIGIN, DIRECTION, AXIS, ANGLE, SPEED, DISTANCE, LAYER, TARGET);
    }

    @Override
    public void tick(Tick tick) {
        double travelled = tick.recall("travelled", 0.0);
        Quat swing = Quat.aboutAxis(tick.get(AXIS), bearing(travelled, Math.abs(tick.get(ANGLE))));
        Frame.QueryHit block = tick.ask(SceneQuery.of("beam", SceneQuery.Type.RAY)
                        .withAttach(tick.get(BODY).isEmpty() ? null : tick.get(BODY))
                        .withOrigin(tick.get(ORIGIN))
                        .withDirection(swing.rotate(tick.get(DIRECTION)))
                        .withDistance(tick.get(DISTANCE))
                        .withLayer(tick.get(LAYER).isEmpty() ? null : tick.get(LAYER)))
                .block();
        if (block != null && block.body().equals(tick.get(TARGET))) {
            tick.remember("waitUntil", tick.time() + LINGER);
        } else if (tick.time() > tick.recall("waitUntil", 0.0)) {
            tick.remember("travelled", travelled + tick.get(SPEED) * tick.length());
        }
    }

    /** Degrees from the middle, after this many degrees of going to and fro. */
    private static double bearing(double travelled, double angle) {
        if (angle >= 360) {
            return travelled % 360;
        }
        return angle == 0 ? 0 : angle / 2 - Math.abs(StrictMath.IEEEremainder(travelled - angle / 2, 2 * angle));
    }
}
