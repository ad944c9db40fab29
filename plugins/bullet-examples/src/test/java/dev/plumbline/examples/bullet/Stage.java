package dev.plumbline.examples.bullet;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.bullet.BulletLevel;
import dev.plumbline.plugins.bullet.BulletRecorder;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A level in a real engine, behind what the tests need of either. */
abstract class Stage<B> implements AutoCloseable {
    enum Engine {
        MINIE,
        GDX;

        Stage<?> load(Scene scene) throws IOException {
            return this == MINIE ? new MinieStage(scene) : new GdxStage(scene);
        }

        Stage<?> load(String members) throws IOException {
            return load(Stage.scene(members));
        }
    }

    record Struck(String body, double distance) {}

    /** A scene from its members, with single quotes for double. */
    static Scene scene(String members) throws SceneException {
        return SceneFiles.parse(
                ("{'format':'plumbline-scene','version':1," + members + "}").replace('\'', '"'), "test");
    }

    abstract BulletLevel<B, ?> level();

    abstract void step(double seconds);

    /** One frame of a game, which takes as many steps of 1/60 s as fit. */
    abstract void frame(float seconds);

    /** The nearest hit on anything, sensors included. */
    abstract Struck ray(Vec3 from, Vec3 to);

    abstract int objectCount();

    abstract BulletRecorder<B> record(Path file) throws IOException;

    void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            step(1 / level().scene().settings().tickRate());
        }
    }

    Vec3 position(String id) {
        return level().pose(id).position();
    }

    List<String> inside(String sensor) {
        return level().inside(sensor).stream().map(level()::id).toList();
    }

    @Override
    public void close() {
        level().close();
    }
}
