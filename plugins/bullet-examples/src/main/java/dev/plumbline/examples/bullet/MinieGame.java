package dev.plumbline.examples.bullet;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.util.NativeLibrary;
import com.jme3.math.Vector3f;
import com.jme3.system.NativeLibraryLoader;
import dev.plumbline.plugins.minie.MinieLevel;
import dev.plumbline.plugins.minie.MinieRecorder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A game on Minie, with no window. It drops three coins on a lift, and one of them falls through. */
public final class MinieGame {
    private MinieGame() {}

    /** Plays, and writes the trace that the first argument names. */
    public static void main(String[] args) throws IOException {
        play(Path.of(args.length > 0 ? args[0] : "minie.pltrace"));
    }

    /** A jMonkeyEngine application does this itself when it starts. */
    static void loadNatives() {
        Logger.getLogger("").setLevel(Level.WARNING);
        NativeLibraryLoader.loadNativeLibrary("bulletjme", true);
        NativeLibrary.setStartupMessageEnabled(false);
    }

    static void play(Path trace) throws IOException {
        loadNatives();
        PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
        try (MinieLevel level = MinieLevel.load(Cellar.scene(), space);
                MinieRecorder recorder = MinieRecorder.start(trace, level)) {
            for (int tick = 1; tick <= 240; tick++) {
                if (tick % 40 == 10 && tick < 120) {
                    space.add(coin(level, tick / 40));
                    recorder.trace().note("dropped a coin");
                }
                space.update(space.getAccuracy(), 0);
                recorder.rayTest("lookout", new Vector3f(-3.5f, 1.2f, 0), new Vector3f(6, 1.2f, 0));
                recorder.trace()
                        .value("coins on the lift", level.inside("counter").size());
            }
        }
    }

    private static PhysicsRigidBody coin(MinieLevel level, int number) {
        boolean gold = number == 2;
        PhysicsRigidBody coin = new PhysicsRigidBody(new BoxCollisionShape(0.2f, 0.06f, 0.2f), 1);
        coin.setUserObject(gold ? "gold" : "silver");
        coin.setPhysicsLocation(new Vector3f(0.6f * (number - 1), 2.5f, 0));
        level.setLayer(coin, "loot");
        if (gold) {
            // The bug: gold gets a group that the level's masks do not have, and its own mask forgets the platforms.
            coin.setCollisionGroup(PhysicsCollisionObject.COLLISION_GROUP_09);
            coin.setCollideWithGroups(
                    level.bits("default").group() | level.bits("loot").group());
        }
        return coin;
    }
}
