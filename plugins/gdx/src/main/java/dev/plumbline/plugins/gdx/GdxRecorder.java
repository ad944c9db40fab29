package dev.plumbline.plugins.gdx;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.collision.AllHitsRayResultCallback;
import com.badlogic.gdx.physics.bullet.collision.ClosestConvexResultCallback;
import com.badlogic.gdx.physics.bullet.collision.ClosestRayResultCallback;
import com.badlogic.gdx.physics.bullet.collision.ConvexResultCallback;
import com.badlogic.gdx.physics.bullet.collision.RayResultCallback;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObject;
import com.badlogic.gdx.physics.bullet.collision.btConvexShape;
import com.badlogic.gdx.physics.bullet.dynamics.btDynamicsWorld;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Response;
import dev.plumbline.plugins.bullet.BulletRecorder;
import dev.plumbline.plugins.bullet.binding.Cast;
import dev.plumbline.plugins.bullet.binding.WorldReader;
import dev.plumbline.scene.format.Formats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes a running {@link btDynamicsWorld} as a trace. A body is named after its id in the level, or a text that is its
 * {@code userData}.
 *
 * <pre>{@code
 * GdxRecorder recorder = GdxRecorder.start(Path.of("game.pltrace"), world);
 * }</pre>
 */
public final class GdxRecorder extends BulletRecorder<btCollisionObject> {
    /** That of {@code stepSimulation}, unless it is given another. */
    private static final double USUAL_TICK_RATE = 60;

    private final btDynamicsWorld world;
    private boolean naming;

    private GdxRecorder(
            Path file,
            btDynamicsWorld world,
            @Nullable GdxLevel level,
            Function<btCollisionObject, @Nullable String> names,
            double tickRate)
            throws IOException {
        super(file, new GdxReader(world), level, names, tickRate);
        this.world = world;
    }

    /** Replaces the file, which is gzipped if its name ends in {@code .gz}. The world as it now is becomes tick 0. */
    public static GdxRecorder start(Path file, btDynamicsWorld world) throws IOException {
        return start(file, world, null, object -> null, USUAL_TICK_RATE);
    }

    /** The same for a level's world, with the level's tick rate and names for layers, and its markers and joints. */
    public static GdxRecorder start(Path file, GdxLevel level) throws IOException {
        return start(
                file,
                level.world,
                level,
                object -> null,
                level.scene().settings().tickRate());
    }

    /**
     * The same, with a function that names the game's own objects, or returns null for the usual name.
     *
     * @param tickRate how many steps the game takes in a second
     */
    public static GdxRecorder start(
            Path file,
            btDynamicsWorld world,
            @Nullable GdxLevel level,
            Function<btCollisionObject, @Nullable String> names,
            double tickRate)
            throws IOException {
        GdxRecorder recorder = new GdxRecorder(file, world, level, names, tickRate);
        if (world instanceof RecordedWorld recorded) {
            recorded.recorder = recorder;
        }
        return recorder;
    }

    /** Any world as a scene, for the editor and the audit. */
    public static Formats.Imported dump(btDynamicsWorld world) {
        return dump(new GdxReader(world), USUAL_TICK_RATE);
    }

    /** Casts a ray as the world does, and records it under a name. */
    public void rayTest(String id, Vector3 from, Vector3 to, RayResultCallback result) {
        named(() -> world.rayTest(from, to, result));
        ray(id, from, to, result);
    }

    /** Sweeps a shape as the world does, and records it under a name. */
    public void convexSweepTest(
            String id, btConvexShape shape, Matrix4 from, Matrix4 to, ClosestConvexResultCallback result) {
        named(() -> world.convexSweepTest(shape, from, to, result));
        sweep(id, shape, from, to, result);
    }

    void ray(String id, Vector3 from, Vector3 to, RayResultCallback result) {
        if (naming) {
            return;
        }
        Cast cast = new Cast(
                id,
                Pose.at(GdxMath.ours(from)),
                GdxMath.ours(to),
                null,
                result.getCollisionFilterGroup(),
                result.getCollisionFilterMask(),
                result instanceof AllHitsRayResultCallback ? Response.TOUCH : Response.BLOCK);
        List<WorldReader.Hit<btCollisionObject>> hits = new ArrayList<>();
        if (result instanceof AllHitsRayResultCallback all) {
            for (int i = 0; i < all.getCollisionObjects().size(); i++) {
                hits.add(new WorldReader.Hit<>(
                        all.getCollisionObjects().atConst(i),
                        all.getHitFractions().atConst(i),
                        GdxMath.ours(all.getHitNormalWorld().at(i))));
            }
        } else if (result.hasHit() && result instanceof ClosestRayResultCallback closest) {
            Vector3 normal = new Vector3();
            closest.getHitNormalWorld(normal);
            hits.add(new WorldReader.Hit<>(
                    result.getCollisionObject(), result.getClosestHitFraction(), GdxMath.ours(normal)));
        } else if (result.hasHit()) {
            hits.add(new WorldReader.Hit<>(result.getCollisionObject(), result.getClosestHitFraction(), null));
        } else if (!(result instanceof ClosestRayResultCallback)) {
            trace().warning(
                            "a ray whose callback is the game's own is left out, unless the callback sets its collision object");
            return;
        }
        record(cast, hits);
    }

    void sweep(String id, btConvexShape shape, Matrix4 from, Matrix4 to, ConvexResultCallback result) {
        if (naming) {
            return;
        } else if (!(result instanceof ClosestConvexResultCallback)) {
            trace().warning("a sweep whose callback is no ClosestConvexResultCallback is left out");
            return;
        }
        ClosestConvexResultCallback closest = (ClosestConvexResultCallback) result;
        Vector3 normal = new Vector3();
        closest.getHitNormalWorld(normal);
        record(
                new Cast(
                        id,
                        GdxMath.ours(from),
                        GdxMath.ours(to).position(),
                        into -> GdxReader.read(shape, Pose.IDENTITY, into),
                        result.getCollisionFilterGroup(),
                        result.getCollisionFilterMask(),
                        Response.BLOCK),
                result.hasHit()
                        ? List.of(new WorldReader.Hit<>(
                                closest.getHitCollisionObject(), result.getClosestHitFraction(), GdxMath.ours(normal)))
                        : List.of());
    }

    /** Keeps a {@link RecordedWorld} from recording the same cast without its name. */
    private void named(Runnable cast) {
        naming = true;
        try {
            cast.run();
        } finally {
            naming = false;
        }
    }
}
