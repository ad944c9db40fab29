package dev.plumbline.plugins.gdx;

import com.badlogic.gdx.physics.bullet.collision.RayResultCallback;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObject;
import com.badlogic.gdx.physics.bullet.collision.btTriangleRaycastCallback;
import com.badlogic.gdx.physics.bullet.dynamics.InternalTickCallback;
import com.badlogic.gdx.physics.bullet.dynamics.btDynamicsWorld;
import com.badlogic.gdx.physics.bullet.dynamics.btTypedConstraint;
import dev.plumbline.plugins.bullet.BulletLevel;
import dev.plumbline.plugins.bullet.FilterBits;
import dev.plumbline.plugins.bullet.binding.FilterRule;
import dev.plumbline.plugins.bullet.binding.LevelFiles;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Loss;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A level in a {@link btDynamicsWorld}. Loading it sets the world's gravity. Close it before the world is disposed of.
 *
 * <pre>{@code
 * GdxLevel level = GdxLevel.load(Path.of("castle.scene.json"), world);
 * }</pre>
 */
public final class GdxLevel extends BulletLevel<btCollisionObject, btTypedConstraint> {

    final btDynamicsWorld world;

    private GdxLevel(Scene scene, btDynamicsWorld world) throws SceneException {
        super(scene, new GdxBuilder(world), new GdxReader(world));
        this.world = world;
    }

    /** Loads a scene file or a level pack. */
    public static GdxLevel load(Path file, btDynamicsWorld world) throws IOException {
        return load(LevelFiles.read(file), world);
    }

    /** Loads a scene. One that is not valid is refused, and the world is left as it was. */
    public static GdxLevel load(Scene scene, btDynamicsWorld world) throws SceneException {
        return new GdxLevel(scene, world);
    }

    /**
     * Makes a ray as a scene has one: on a layer of the level, or with null on none, so that it meets every body. It also
     * turns on Bullet's more exact test, without which a ray stops as much as 1 cm short of a convex shape.
     */
    public void setLayer(RayResultCallback ray, @Nullable String layer) {
        FilterBits bits = layer == null ? new FilterBits(FilterRule.NO_LAYER, -1) : bits(layer);
        ray.setCollisionFilterGroup(bits.group());
        ray.setCollisionFilterMask(bits.mask());
        ray.setFlags(ray.getFlags() | btTriangleRaycastCallback.EFlags.kF_UseGjkConvexCastRaytest);
    }

    @Override
    public List<Loss> losses() {
        List<Loss> losses = new ArrayList<>(super.losses());
        if (!world.isDisposed() && GdxSteps.isTaken(world)) {
            losses.add(
                    new Loss(
                            Loss.Kind.ROUGH,
                            null,
                            "the game has a tick callback, so lifts and conveyors carry nothing unless it calls GdxLevel.beforeStep"));
        }
        return List.copyOf(losses);
    }

    /**
     * For a game that has an {@link InternalTickCallback} of its own: attach that before a level is loaded, and call this
     * from it before each step. Without that, paths still move, but what touches them does not feel their speed.
     */
    public static void beforeStep(btDynamicsWorld world, float seconds) {
        GdxSteps.beforeStep(world, seconds);
    }
}
