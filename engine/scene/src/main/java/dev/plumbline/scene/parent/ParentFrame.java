package dev.plumbline.scene.parent;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;

/**
 * Takes a child's pose between its parent's frame and the world. Poses in the world are rounded to a nanometre, and the way
 * back finds the shortest numbers that give the same again. So a file keeps the numbers that its author typed.
 */
final class ParentFrame {
    private static final int WORLD_DECIMALS = 9;
    private static final int MOST_DECIMALS = 12;

    private final Pose pose;
    private final boolean turned;

    ParentFrame(Pose pose) {
        this.pose = pose;
        turned = !pose.rotation().equals(Quat.IDENTITY);
    }

    Body toWorld(Body local) {
        return local.withPosition(toWorld(local.position())).withRotation(toWorld(local.rotation()));
    }

    Body toLocal(Body world) {
        return toLocal(world, MOST_DECIMALS);
    }

    Body toLocal(Body world, int mostDecimals) {
        Vec3 exact = pose.rotation().inverse().rotate(world.position().minus(pose.position()));
        int decimals = 0;
        while (decimals < mostDecimals
                && !toWorld(Rounding.toDecimals(exact, decimals)).equals(world.position())) {
            decimals++;
        }
        return world.withPosition(Rounding.toDecimals(exact, decimals))
                .withRotation(turned ? toLocal(world.rotation(), mostDecimals) : world.rotation());
    }

    private Vec3 toWorld(Vec3 local) {
        return Rounding.toDecimals(pose.apply(local), WORLD_DECIMALS);
    }

    private Rotation toWorld(Rotation local) {
        return turned && Double.isFinite(local.quat().w())
                ? rounded(pose.rotation().times(local.quat()).toAngles(), WORLD_DECIMALS)
                : local;
    }

    private Rotation toLocal(Rotation world, int mostDecimals) {
        Vec3 exact = pose.rotation().inverse().times(world.quat()).toAngles();
        int decimals = 0;
        while (decimals < mostDecimals && !toWorld(rounded(exact, decimals)).equals(world)) {
            decimals++;
        }
        return rounded(exact, decimals);
    }

    /** Half a turn is always 180, since rounding alone would choose its sign. */
    private static Rotation rounded(Vec3 angles, int decimals) {
        return Rotation.ofAngles(Rounding.toDecimals(angles, decimals).map(angle -> angle == -180 ? 180 : angle));
    }
}
