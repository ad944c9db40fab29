package dev.plumbline.examples.bullet;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.Bullet;
import com.badlogic.gdx.physics.bullet.BulletBase;
import com.badlogic.gdx.physics.bullet.collision.AllHitsRayResultCallback;
import com.badlogic.gdx.physics.bullet.collision.btBoxShape;
import com.badlogic.gdx.physics.bullet.collision.btCollisionConfiguration;
import com.badlogic.gdx.physics.bullet.collision.btCollisionDispatcher;
import com.badlogic.gdx.physics.bullet.collision.btDbvtBroadphase;
import com.badlogic.gdx.physics.bullet.collision.btDefaultCollisionConfiguration;
import com.badlogic.gdx.physics.bullet.dynamics.btDiscreteDynamicsWorld;
import com.badlogic.gdx.physics.bullet.dynamics.btDynamicsWorld;
import com.badlogic.gdx.physics.bullet.dynamics.btRigidBody;
import com.badlogic.gdx.physics.bullet.dynamics.btSequentialImpulseConstraintSolver;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.plumbline.plugins.bullet.FilterBits;
import dev.plumbline.plugins.gdx.GdxLevel;
import dev.plumbline.plugins.gdx.GdxRecorder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A game on libGDX, with no window. It drops three coins on a lift, and one of them falls through. */
public final class GdxGame {
    private GdxGame() {}

    /** Plays, and writes the trace that the first argument names. */
    public static void main(String[] args) throws IOException {
        play(Path.of(args.length > 0 ? args[0] : "gdx.pltrace"));
    }

    /** A libGDX application loads the first library itself when it starts. */
    static void loadNatives() {
        GdxNativesLoader.load();
        Bullet.init(false, false);
    }

    static void play(Path trace) throws IOException {
        loadNatives();
        Deque<BulletBase> owned = new ArrayDeque<>();
        btCollisionConfiguration configuration = own(owned, new btDefaultCollisionConfiguration());
        btDynamicsWorld world = own(
                owned,
                new btDiscreteDynamicsWorld(
                        own(owned, new btCollisionDispatcher(configuration)),
                        own(owned, new btDbvtBroadphase()),
                        own(owned, new btSequentialImpulseConstraintSolver()),
                        configuration));
        List<btRigidBody> coins = new ArrayList<>();
        try (GdxLevel level = GdxLevel.load(Cellar.scene(), world);
                GdxRecorder recorder = GdxRecorder.start(trace, level)) {
            for (int tick = 1; tick <= 240; tick++) {
                if (tick % 40 == 10 && tick < 120) {
                    coins.add(drop(world, level, tick / 40, owned));
                    recorder.trace().note("dropped a coin");
                }
                world.stepSimulation(1 / 60f, 0);
                look(level, recorder);
                recorder.trace()
                        .value("coins on the lift", level.inside("counter").size());
            }
        } finally {
            coins.forEach(world::removeRigidBody);
            owned.forEach(BulletBase::dispose);
        }
    }

    private static btRigidBody drop(btDynamicsWorld world, GdxLevel level, int number, Deque<BulletBase> owned) {
        boolean gold = number == 2;
        btBoxShape shape = own(owned, new btBoxShape(new Vector3(0.2f, 0.06f, 0.2f)));
        Vector3 inertia = new Vector3();
        shape.calculateLocalInertia(1, inertia);
        btRigidBody coin = own(owned, new btRigidBody(1, null, shape, inertia));
        coin.userData = gold ? "gold" : "silver";
        coin.setWorldTransform(new Matrix4().setToTranslation(0.6f * (number - 1), 2.5f, 0));
        FilterBits loot = level.bits("loot");
        // The bug: the mask of gold forgets the platforms.
        world.addRigidBody(coin, loot.group(), gold ? level.bits("default").group() | loot.group() : loot.mask());
        return coin;
    }

    private static void look(GdxLevel level, GdxRecorder recorder) {
        Vector3 from = new Vector3(-3.5f, 1.2f, 0);
        Vector3 to = new Vector3(6, 1.2f, 0);
        AllHitsRayResultCallback seen = new AllHitsRayResultCallback(from, to);
        level.setLayer(seen, null);
        recorder.rayTest("lookout", from, to, seen);
        seen.dispose();
    }

    private static <T extends BulletBase> T own(Deque<BulletBase> owned, T thing) {
        owned.push(thing);
        return thing;
    }
}
