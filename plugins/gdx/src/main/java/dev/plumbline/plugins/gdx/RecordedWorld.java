package dev.plumbline.plugins.gdx;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.collision.ConvexResultCallback;
import com.badlogic.gdx.physics.bullet.collision.RayResultCallback;
import com.badlogic.gdx.physics.bullet.collision.btBroadphaseInterface;
import com.badlogic.gdx.physics.bullet.collision.btCollisionConfiguration;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObject;
import com.badlogic.gdx.physics.bullet.collision.btConvexShape;
import com.badlogic.gdx.physics.bullet.collision.btDispatcher;
import com.badlogic.gdx.physics.bullet.dynamics.btActionInterface;
import com.badlogic.gdx.physics.bullet.dynamics.btConstraintSolver;
import com.badlogic.gdx.physics.bullet.dynamics.btDiscreteDynamicsWorld;
import com.badlogic.gdx.physics.bullet.dynamics.btRaycastVehicle;
import com.badlogic.gdx.physics.bullet.dynamics.btRigidBody;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** A world whose every ray and sweep goes into the trace, as {@code ray} and {@code sweep}, once a recorder is started on it. */
public class RecordedWorld extends btDiscreteDynamicsWorld {
    @Nullable
    GdxRecorder recorder;

    /** Bullet does not list a world's actions. */
    private final IdentityHashMap<btActionInterface, btRigidBody> chassis = new IdentityHashMap<>();

    public RecordedWorld(
            btDispatcher dispatcher,
            btBroadphaseInterface broadphase,
            btConstraintSolver solver,
            btCollisionConfiguration configuration) {
        super(dispatcher, broadphase, solver, configuration);
    }

    @Override
    public void addAction(btActionInterface action) {
        super.addAction(action);
        if (action instanceof btRaycastVehicle vehicle) {
            chassis.put(action, vehicle.getRigidBody());
        }
    }

    @Override
    public void removeAction(btActionInterface action) {
        super.removeAction(action);
        chassis.remove(action);
    }

    @Override
    public void addVehicle(btActionInterface vehicle) {
        addAction(vehicle);
    }

    @Override
    public void removeVehicle(btActionInterface vehicle) {
        removeAction(vehicle);
    }

    boolean hasWheels(btCollisionObject body) {
        return chassis.containsValue(body);
    }

    @Override
    public void rayTest(Vector3 from, Vector3 to, RayResultCallback result) {
        super.rayTest(from, to, result);
        if (recorder != null) {
            recorder.ray("ray", from, to, result);
        }
    }

    @Override
    public void convexSweepTest(btConvexShape shape, Matrix4 from, Matrix4 to, ConvexResultCallback result) {
        convexSweepTest(shape, from, to, result, 0);
    }

    @Override
    public void convexSweepTest(
            btConvexShape shape, Matrix4 from, Matrix4 to, ConvexResultCallback result, float allowedPenetration) {
        super.convexSweepTest(shape, from, to, result, allowedPenetration);
        if (recorder != null) {
            recorder.sweep("sweep", shape, from, to, result);
        }
    }
}
