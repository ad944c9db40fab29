package dev.plumbline.plugins.minie;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.PhysicsRayTestResult;
import com.jme3.bullet.collision.PhysicsSweepTestResult;
import com.jme3.bullet.collision.shapes.ConvexShape;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.bullet.BulletRecorder;
import dev.plumbline.plugins.bullet.binding.Cast;
import dev.plumbline.plugins.bullet.binding.WorldReader;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.format.Formats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes a running {@link PhysicsSpace} as a trace. A body is named after its id in the level, its spatial, or a text
 * that is its user object or application data.
 *
 * <pre>{@code
 * MinieRecorder recorder = MinieRecorder.start(Path.of("game.pltrace"), space);
 * }</pre>
 */
public final class MinieRecorder extends BulletRecorder<PhysicsCollisionObject> {
    private final PhysicsSpace space;
    private boolean naming;

    private MinieRecorder(
            Path file,
            PhysicsSpace space,
            @Nullable MinieLevel level,
            Function<PhysicsCollisionObject, @Nullable String> names)
            throws IOException {
        super(file, new MinieReader(space), level, names, tickRate(space));
        this.space = space;
    }

    /** Replaces the file, which is gzipped if its name ends in {@code .gz}. The space as it now is becomes tick 0. */
    public static MinieRecorder start(Path file, PhysicsSpace space) throws IOException {
        return start(file, space, null, object -> null);
    }

    /** The same for a level's space, with the level's names for layers, and its markers and joints. */
    public static MinieRecorder start(Path file, MinieLevel level) throws IOException {
        return start(file, level.space, level, object -> null);
    }

    /** The same, with a function that names the game's own objects, or returns null for the usual name. */
    public static MinieRecorder start(
            Path file,
            PhysicsSpace space,
            @Nullable MinieLevel level,
            Function<PhysicsCollisionObject, @Nullable String> names)
            throws IOException {
        MinieRecorder recorder = new MinieRecorder(file, space, level, names);
        if (space instanceof RecordedSpace recorded) {
            recorded.recorder = recorder;
        }
        return recorder;
    }

    /** Any space as a scene, for the editor and the audit. */
    public static Formats.Imported dump(PhysicsSpace space) {
        return dump(new MinieReader(space), tickRate(space));
    }

    /** Casts a ray as the space does, and records it under a name. */
    public List<PhysicsRayTestResult> rayTest(String id, Vector3f from, Vector3f to) {
        return rayTest(id, from, to, -1);
    }

    /** The same, keeping only the hits on objects whose group is among these. */
    public List<PhysicsRayTestResult> rayTest(String id, Vector3f from, Vector3f to, int groups) {
        List<PhysicsRayTestResult> hits = named(() -> space.rayTest(from, to));
        hits.removeIf(hit -> (hit.getCollisionObject().getCollisionGroup() & groups) == 0);
        ray(id, MinieMath.ours(from), MinieMath.ours(to), groups, hits);
        return hits;
    }

    /** Sweeps a shape as the space does, and records it under a name. */
    public List<PhysicsSweepTestResult> sweepTest(String id, ConvexShape shape, Transform from, Transform to) {
        List<PhysicsSweepTestResult> hits = named(() -> space.sweepTest(shape, from, to));
        sweep(id, shape, from, to, hits);
        return hits;
    }

    void ray(String id, Vec3 from, Vec3 to, int groups, List<PhysicsRayTestResult> hits) {
        if (!naming) {
            record(
                    new Cast(id, Pose.at(from), to, null, 0, groups, Response.TOUCH),
                    hits.stream()
                            .map(hit -> new WorldReader.Hit<>(
                                    hit.getCollisionObject(),
                                    hit.getHitFraction(),
                                    MinieMath.ours(hit.getHitNormalLocal(null))))
                            .toList());
        }
    }

    void sweep(String id, ConvexShape shape, Transform from, Transform to, List<PhysicsSweepTestResult> hits) {
        if (!naming) {
            record(
                    new Cast(
                            id,
                            MinieMath.ours(from.getTranslation(), from.getRotation()),
                            MinieMath.ours(to.getTranslation()),
                            into -> MinieReader.read(shape, Pose.IDENTITY, into),
                            0,
                            -1,
                            Response.TOUCH),
                    hits.stream()
                            .map(hit -> new WorldReader.Hit<>(
                                    hit.getCollisionObject(),
                                    hit.getHitFraction(),
                                    MinieMath.ours(hit.getHitNormalLocal(null))))
                            .toList());
        }
    }

    /** Keeps a {@link RecordedSpace} from recording the same cast without its name. */
    private <T> T named(Supplier<T> cast) {
        naming = true;
        try {
            return cast.get();
        } finally {
            naming = false;
        }
    }

    private static double tickRate(PhysicsSpace space) {
        return Rounding.toDecimals(1 / space.getAccuracy(), 3);
    }
}
