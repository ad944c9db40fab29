package dev.plumbline.examples.bullet;

import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.BulletBase;
import com.badlogic.gdx.physics.bullet.collision.ClosestRayResultCallback;
import com.badlogic.gdx.physics.bullet.collision.btBroadphaseInterface;
import com.badlogic.gdx.physics.bullet.collision.btCollisionConfiguration;
import com.badlogic.gdx.physics.bullet.collision.btCollisionDispatcher;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObject;
import com.badlogic.gdx.physics.bullet.collision.btDbvtBroadphase;
import com.badlogic.gdx.physics.bullet.collision.btDefaultCollisionConfiguration;
import com.badlogic.gdx.physics.bullet.collision.btDispatcher;
import com.badlogic.gdx.physics.bullet.dynamics.btConstraintSolver;
import com.badlogic.gdx.physics.bullet.dynamics.btDynamicsWorld;
import com.badlogic.gdx.physics.bullet.dynamics.btSequentialImpulseConstraintSolver;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.gdx.GdxLevel;
import dev.plumbline.plugins.gdx.GdxRecorder;
import dev.plumbline.plugins.gdx.RecordedWorld;
import dev.plumbline.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

final class GdxStage extends Stage<btCollisionObject> {
    private static final List<BulletBase> KEPT = new ArrayList<>();

    static {
        GdxGame.loadNatives();
    }

    private final btCollisionConfiguration configuration = new btDefaultCollisionConfiguration();
    private final btDispatcher dispatcher = new btCollisionDispatcher(configuration);
    private final btBroadphaseInterface broadphase = new btDbvtBroadphase();
    private final btConstraintSolver solver = new btSequentialImpulseConstraintSolver();
    final btDynamicsWorld world = new RecordedWorld(dispatcher, broadphase, solver, configuration);
    final GdxLevel level;

    GdxStage(Scene scene) throws IOException {
        level = GdxLevel.load(scene, world);
    }

    @Override
    GdxLevel level() {
        return level;
    }

    @Override
    void step(double seconds) {
        world.stepSimulation((float) seconds, 0);
    }

    @Override
    void frame(float seconds) {
        world.stepSimulation(seconds, 5, 1 / 60f);
    }

    @Override
    Struck ray(Vec3 from, Vec3 to) {
        ClosestRayResultCallback result = new ClosestRayResultCallback(vector(from), vector(to));
        level.setLayer(result, null);
        world.rayTest(vector(from), vector(to), result);
        Struck hit = result.hasHit()
                ? new Struck(
                        level.id(result.getCollisionObject()), result.getClosestHitFraction() * from.distanceTo(to))
                : null;
        result.dispose();
        return hit;
    }

    @Override
    int objectCount() {
        return world.getNumCollisionObjects() + world.getNumConstraints();
    }

    @Override
    GdxRecorder record(Path file) throws IOException {
        return GdxRecorder.start(file, level);
    }

    @Override
    public void close() {
        super.close();
        Stream.of(world, solver, broadphase, dispatcher, configuration).forEach(BulletBase::dispose);
    }

    /** The binding frees what Java no longer refers to, even while the native world does. */
    static <T extends BulletBase> T keep(T thing) {
        KEPT.add(thing);
        return thing;
    }

    static Vector3 vector(Vec3 v) {
        return new Vector3((float) v.x(), (float) v.y(), (float) v.z());
    }
}
