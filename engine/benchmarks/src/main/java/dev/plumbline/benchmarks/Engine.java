package dev.plumbline.benchmarks;

import dev.plumbline.scene.Scene;

/** The engines that take part, each with the settings that its users get. */
enum Engine {
    PLUMBLINE("Plumbline"),
    PHYSX("PhysX"),
    JOLT("Jolt"),
    BULLET("Bullet");

    final String label;

    Engine(String label) {
        this.label = label;
    }

    Trial load(Scene scene, int threads) {
        return switch (this) {
            case PLUMBLINE -> new PlumblineTrial(scene, threads);
            case PHYSX -> new PhysxTrial(scene, threads, false);
            case JOLT -> new JoltTrial(scene, threads, false);
            case BULLET -> new BulletTrial(scene);
        };
    }
}
