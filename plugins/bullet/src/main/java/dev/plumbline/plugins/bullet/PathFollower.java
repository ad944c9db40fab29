package dev.plumbline.plugins.bullet;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Says where the bodies with a path or a spin should be. They run alone in a world of our own engine, so that a door
 * goes the very way that it does in the editor.
 */
final class PathFollower {
    /** A pose, and the velocities that bring a body there. */
    record Stride(Pose pose, Vec3 velocity, Vec3 angularVelocity) {}

    private final Simulation puppets;
    private final double tickLength;
    private final Map<String, Pose> earlier = new HashMap<>();
    /** How far the puppets are ahead of the game, in ticks. It is under one. */
    private double lead;

    PathFollower(Scene scene) {
        tickLength = 1 / scene.settings().tickRate();
        List<Body> driven = scene.bodies().stream()
                .filter(body -> body.type() == BodyType.KINEMATIC && body.parent() == null)
                .filter(body -> body.path() != null || body.spin().length() > 0)
                .map(body -> Body.of(body.id(), new ShapeDef.Sphere(0.01))
                        .withType(BodyType.KINEMATIC)
                        .withMask(List.of())
                        .withPosition(body.position())
                        .withRotation(body.rotation())
                        .withVelocity(body.velocity())
                        .withAngularVelocity(body.angularVelocity())
                        .withSpin(body.spin())
                        .withPath(body.path()))
                .toList();
        driven.forEach(body -> earlier.put(body.id(), body.startPose()));
        puppets = Simulation.of(Scene.empty().withSettings(scene.settings()).withBodies(Items.of(driven)));
    }

    boolean drives(String id) {
        return earlier.containsKey(id);
    }

    /** The path of a body that is out of the world waits. */
    void setPresent(String id, boolean present) {
        if (drives(id)) {
            puppets.world().setEnabled(puppet(id), present);
        }
    }

    void advance(double seconds) {
        double ticks = seconds / tickLength;
        // A float's 1/60 is not quite a tick, and the error must not add up.
        lead -= Math.abs(ticks - 1) < 1e-5 ? 1 : ticks;
        while (lead < -1e-5 && !earlier.isEmpty()) {
            earlier.replaceAll((id, pose) -> pose(id));
            puppets.step();
            lead++;
        }
    }

    Stride stride(String id) {
        BodyId body = puppet(id);
        Pose now = pose(id);
        Pose before = earlier.getOrDefault(id, now);
        Vec3 velocity = puppets.world().velocity(body);
        boolean jumped = before.position().plus(velocity.times(tickLength)).distanceTo(now.position()) > 1e-6;
        return new Stride(
                jumped || lead <= 0 ? now : now.lerp(before, lead),
                velocity,
                puppets.world().angularVelocity(body));
    }

    /** The stride that goes from one pose to another. */
    static Stride between(Pose from, Pose to, double seconds) {
        Quat turn = to.rotation().times(from.rotation().inverse());
        double sine = turn.xyz().length();
        Vec3 spin = sine == 0 ? Vec3.ZERO : turn.xyz().times(2 * Math.atan(sine / turn.w()) / sine / seconds);
        return new Stride(to, to.position().minus(from.position()).times(1 / seconds), spin);
    }

    private BodyId puppet(String id) {
        return Objects.requireNonNull(puppets.body(id));
    }

    private Pose pose(String id) {
        BodyId body = puppet(id);
        return new Pose(puppets.world().position(body), puppets.world().rotation(body));
    }
}
