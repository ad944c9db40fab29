package dev.plumbline.plugins.minie;

import com.jme3.math.Matrix3f;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import java.nio.FloatBuffer;
import java.util.stream.IntStream;

/** Turns our vectors and poses into jMonkeyEngine's, and back. */
final class MinieMath {
    private MinieMath() {}

    static Vector3f of(Vec3 v) {
        return new Vector3f((float) v.x(), (float) v.y(), (float) v.z());
    }

    static Quaternion of(Quat q) {
        return new Quaternion((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w());
    }

    static Matrix3f basis(Pose pose) {
        return of(pose.rotation()).toRotationMatrix();
    }

    static Vec3 ours(Vector3f v) {
        return new Vec3(v.x, v.y, v.z);
    }

    static Pose ours(Vector3f position, Quaternion q) {
        return new Pose(ours(position), new Quat(q.getX(), q.getY(), q.getZ(), q.getW()).normalized());
    }

    static float[] floats(double[] numbers) {
        float[] floats = new float[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            floats[i] = (float) numbers[i];
        }
        return floats;
    }

    static double[] doubles(FloatBuffer buffer) {
        return IntStream.range(0, buffer.limit()).mapToDouble(buffer::get).toArray();
    }
}
