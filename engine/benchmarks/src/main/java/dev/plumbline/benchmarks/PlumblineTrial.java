package dev.plumbline.benchmarks;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Query;
import dev.plumbline.core.World;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Simulation;
import java.util.List;
import java.util.Objects;

/** A scene on this engine. */
class PlumblineTrial implements Trial {
    private final Scene scene;
    private final Simulation simulation;
    final World world;
    private final Query[] queries;
    private final Hits hits = new Hits();

    /** Sums what is read of the hits, so that the reading cannot be optimised away. */
    double sink;

    PlumblineTrial(Scene scene, int threads) {
        this.scene = scene;
        simulation = Simulation.of(scene);
        world = simulation.world();
        world.setThreads(threads);
        queries = scene.queries().stream().map(simulation::query).toArray(Query[]::new);
    }

    @Override
    public long hash() {
        return world.hash();
    }

    /** Runs the second that the bodies named "idle" need to fall asleep, and only then lets the others go. */
    Trial afterSleepersSettle() {
        List<BodyId> held = world.bodies().stream()
                .filter(body ->
                        world.type(body) == BodyType.DYNAMIC && !body.name().startsWith(Scenes.IDLE))
                .toList();
        held.forEach(body -> world.setType(body, BodyType.KINEMATIC));
        for (int tick = 0; tick < world.tickRate(); tick++) {
            world.step();
        }
        held.forEach(body -> world.setType(body, BodyType.DYNAMIC));
        return this;
    }

    @Override
    public void step() {
        simulation.step();
    }

    @Override
    public int ask() {
        int count = 0;
        for (Query query : queries) {
            if (world.query(query, hits)) {
                sink += hits.block().body().index() + hits.block().distance();
                count++;
            }
            for (int i = 0; i < hits.touchCount(); i++) {
                sink += hits.touch(i).body().index();
                count++;
            }
        }
        return count;
    }

    @Override
    public double meanHeight() {
        if (!scene.characters().isEmpty()) {
            return scene.characters().stream()
                    .map(character -> Objects.requireNonNull(simulation.body(character.id())))
                    .mapToDouble(body -> world.bounds(body).min().y())
                    .average()
                    .orElse(0);
        }
        return world.bodies().stream()
                .filter(body -> world.type(body) == BodyType.DYNAMIC)
                .mapToDouble(body -> world.position(body).y())
                .average()
                .orElse(0);
    }

    @Override
    public void close() {
        world.setThreads(1);
    }
}
