package dev.plumbline.examples.bullet;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.math.Vector3f;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.minie.MinieLevel;
import dev.plumbline.plugins.minie.MinieRecorder;
import dev.plumbline.plugins.minie.RecordedSpace;
import dev.plumbline.scene.Scene;
import java.io.IOException;
import java.nio.file.Path;

final class MinieStage extends Stage<PhysicsCollisionObject> {
    static {
        MinieGame.loadNatives();
    }

    final PhysicsSpace space = new RecordedSpace(PhysicsSpace.BroadphaseType.DBVT);
    final MinieLevel level;

    MinieStage(Scene scene) throws IOException {
        level = MinieLevel.load(scene, space);
    }

    @Override
    MinieLevel level() {
        return level;
    }

    @Override
    void step(double seconds) {
        space.update((float) seconds, 0);
    }

    @Override
    void frame(float seconds) {
        space.update(seconds);
    }

    @Override
    Struck ray(Vec3 from, Vec3 to) {
        return space.rayTest(vector(from), vector(to)).stream()
                .findFirst()
                .map(hit -> new Struck(level.id(hit.getCollisionObject()), hit.getHitFraction() * from.distanceTo(to)))
                .orElse(null);
    }

    @Override
    int objectCount() {
        return space.getPcoList().size() + space.countJoints();
    }

    @Override
    MinieRecorder record(Path file) throws IOException {
        return MinieRecorder.start(file, level);
    }

    static Vector3f vector(Vec3 v) {
        return new Vector3f((float) v.x(), (float) v.y(), (float) v.z());
    }
}
