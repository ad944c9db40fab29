package dev.plumbline.plugins.minie;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsRayTestResult;
import com.jme3.bullet.collision.PhysicsSweepTestResult;
import com.jme3.bullet.collision.shapes.ConvexShape;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.simsilica.mathd.Vec3d;
import dev.plumbline.core.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A space whose every ray and sweep goes into the trace, as {@code ray} and {@code sweep}, once a recorder is started on it. */
public class RecordedSpace extends PhysicsSpace {
    @Nullable
    MinieRecorder recorder;

    public RecordedSpace(BroadphaseType broadphase) {
        super(broadphase);
    }

    /** With the arguments of {@code BulletAppState.createPhysicsSpace}. */
    public RecordedSpace(Vector3f worldMin, Vector3f worldMax, BroadphaseType broadphase) {
        super(worldMin, worldMax, broadphase);
    }

    @Override
    public List<PhysicsRayTestResult> rayTest(Vector3f from, Vector3f to, List<PhysicsRayTestResult> results) {
        return seen(MinieMath.ours(from), MinieMath.ours(to), super.rayTest(from, to, results));
    }

    @Override
    public List<PhysicsRayTestResult> rayTestRaw(Vector3f from, Vector3f to, List<PhysicsRayTestResult> results) {
        return seen(MinieMath.ours(from), MinieMath.ours(to), super.rayTestRaw(from, to, results));
    }

    @Override
    public List<PhysicsRayTestResult> rayTestDp(Vec3d from, Vec3d to, List<PhysicsRayTestResult> results) {
        return seen(new Vec3(from.x, from.y, from.z), new Vec3(to.x, to.y, to.z), super.rayTestDp(from, to, results));
    }

    @Override
    public List<PhysicsSweepTestResult> sweepTest(
            ConvexShape shape,
            Transform from,
            Transform to,
            List<PhysicsSweepTestResult> results,
            float allowedPenetration) {
        List<PhysicsSweepTestResult> hits = super.sweepTest(shape, from, to, results, allowedPenetration);
        if (recorder != null) {
            recorder.sweep("sweep", shape, from, to, hits);
        }
        return hits;
    }

    private List<PhysicsRayTestResult> seen(Vec3 from, Vec3 to, List<PhysicsRayTestResult> hits) {
        if (recorder != null) {
            recorder.ray("ray", from, to, -1, hits);
        }
        return hits;
    }
}
