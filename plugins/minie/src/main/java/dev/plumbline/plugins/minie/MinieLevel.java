package dev.plumbline.plugins.minie;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.RayTestFlag;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.joints.Constraint;
import dev.plumbline.plugins.bullet.BulletLevel;
import dev.plumbline.plugins.bullet.binding.LevelFiles;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A level in a {@link PhysicsSpace}. Loading it sets the space's gravity, the length of its steps, and its more
 * exact way to cast rays.
 *
 * <pre>{@code
 * MinieLevel level = MinieLevel.load(Path.of("castle.scene.json"), space);
 * }</pre>
 */
public final class MinieLevel extends BulletLevel<PhysicsCollisionObject, Constraint> {
    final PhysicsSpace space;

    private MinieLevel(Scene scene, PhysicsSpace space) throws SceneException {
        super(scene, new MinieBuilder(space), new MinieReader(space));
        this.space = space;
        // The usual way to cast a ray stops as much as 1 cm short of a convex shape.
        space.setRayTestFlags((space.getRayTestFlags() & ~RayTestFlag.SubSimplexRaytest) | RayTestFlag.GjkRaytest);
        space.setAccuracy((float) (1 / scene.settings().tickRate()));
    }

    /** Loads a scene file or a level pack. */
    public static MinieLevel load(Path file, PhysicsSpace space) throws IOException {
        return load(LevelFiles.read(file), space);
    }

    /** Loads a scene. One that is not valid is refused, and the space is left as it was. */
    public static MinieLevel load(Scene scene, PhysicsSpace space) throws SceneException {
        return new MinieLevel(scene, space);
    }

    /** Puts one of the game's own objects on a layer of the level. Call it before the object is added to the space. */
    public void setLayer(PhysicsCollisionObject object, String layer) {
        object.setCollisionGroup(bits(layer).group());
        object.setCollideWithGroups(bits(layer).mask());
    }
}
