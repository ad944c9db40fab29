package dev.plumbline.examples.rally;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Hit;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import java.util.List;

/** A car that is one body, on four rays. Each ray is a wheel with a spring, a damper and a tyre. It drives along its +Z. */
final class RayCastCar {
    private static final double MASS = 1200;
    /** Metres from a wheel's mount to the ground, with its spring slack. */
    private static final double REACH = 0.7;
    /** For each wheel: N/m, N·s/m, and the newtons for each m/s of sliding sideways. */
    private static final double SPRING = 25_000;

    private static final double DAMPER = 2_500;
    private static final double GRIP = 6_000;
    /** Newtons at each wheel, at full throttle. */
    private static final double DRIVE = 1_500;

    private static final double TYRE_FRICTION = 1.1;
    private static final List<Vec3> MOUNTS =
            List.of(new Vec3(-0.8, 0, 1.4), new Vec3(0.8, 0, 1.4), new Vec3(-0.8, 0, -1.4), new Vec3(0.8, 0, -1.4));

    private final World world;
    private final BodyId chassis;
    private final Query ray;
    private final Hits hits = new Hits();

    RayCastCar(World world, BodyId chassis) {
        this.world = world;
        this.chassis = chassis;
        ray = Query.ray().ignore(chassis);
    }

    /** Its low centre of mass keeps it from rolling over in a bend. */
    static BodyDef chassis() {
        return BodyDef.of(Shape.box(1.8, 0.5, 4))
                .type(BodyType.DYNAMIC)
                .mass(MASS)
                .centreOfMass(new Vec3(0, -0.3, 0));
    }

    /** Applies the wheels' forces for the next tick. The throttle is from -1 to 1, and the steering in degrees to the left. */
    void drive(double throttle, double steering) {
        Pose pose = world.pose(chassis);
        Vec3 up = pose.rotation().rotate(Vec3.Y);
        for (Vec3 mount : MOUNTS) {
            if (world.nearest(ray.from(pose.apply(mount)).along(up.negated(), REACH), hits)) {
                Quat wheel = pose.rotation().times(Quat.aboutAxis(Vec3.Y, mount.z() > 0 ? steering : 0));
                press(hits.block(), up, wheel.rotate(Vec3.X), throttle);
            }
        }
    }

    private void press(Hit ground, Vec3 up, Vec3 axle, double throttle) {
        Vec3 at = ground.point();
        Vec3 slip = world.velocityAt(chassis, at).minus(world.velocityAt(ground.body(), at));
        double load = Math.max(0, SPRING * (REACH - ground.distance()) - DAMPER * slip.dot(up));
        Vec3 ahead = axle.cross(ground.normal()).normalized();
        Vec3 tyre = ahead.times(DRIVE * throttle).minus(axle.times(GRIP * slip.dot(axle)));
        double most = TYRE_FRICTION * load;
        Vec3 force = up.times(load).plus(tyre.length() > most ? tyre.times(most / tyre.length()) : tyre);
        world.applyForce(chassis, force, at);
        if (world.type(ground.body()) == BodyType.DYNAMIC) {
            world.applyForce(ground.body(), force.negated(), at);
        }
    }
}
