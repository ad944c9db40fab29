package dev.plumbline.plugins.gdx;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;

/** Turns our vectors and poses into libGDX's, and back. */
final class GdxMath {
    private GdxMath() {}

    static Vector3 of(Vec3 v) {
        return new Vector3((float) v.x(), (float) v.y(), (float) v.z());
    }

    static Matrix4 of(Pose pose) {
        Quat q = pose.rotation();
        return new Matrix4()
                .set(of(pose.position()), new Quaternion((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w()));
    }

    static Vec3 ours(Vector3 v) {
        return new Vec3(v.x, v.y, v.z);
    }

    static Pose ours(Matrix4 matrix) {
        float[] m = matrix.val;
        return new Pose(
                new Vec3(m[12], m[13], m[14]),
                Quat.fromAxes(new Vec3(m[0], m[1], m[2]).normalized(), new Vec3(m[4], m[5], m[6]).normalized())
                        .normalized());
    }
}
