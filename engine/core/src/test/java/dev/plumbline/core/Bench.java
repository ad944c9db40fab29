package dev.plumbline.core;

import java.util.ArrayList;
import java.util.List;

/** A world with a floor whose top is at height 0, and a log of its enters and exits. */
final class Bench {
    static final Shape CUBE = Shape.box(1, 1, 1);

    final World world;
    final BodyId floor;
    final List<String> log = new ArrayList<>();

    Bench(double tickRate) {
        world = new World(tickRate);
        floor = world.add(BodyDef.of(Shape.box(100, 1, 100)).name("floor").position(0, -0.5, 0));
    }

    Bench() {
        this(60);
    }

    static BodyDef dynamic(String name, Shape shape, double x, double y) {
        return BodyDef.of(shape).name(name).type(BodyType.DYNAMIC).position(x, y, 0);
    }

    BodyId crate(String name, double x, double y) {
        return world.add(dynamic(name, CUBE, x, y));
    }

    double y(BodyId body) {
        return world.position(body).y();
    }

    void run(double seconds) {
        run(seconds, () -> {});
    }

    void run(double seconds, Runnable beforeEachTick) {
        for (long tick = Math.round(seconds * world.tickRate()); tick > 0; tick--) {
            beforeEachTick.run();
            world.step();
            Events events = world.events();
            for (int i = 0; i < events.size(); i++) {
                if (events.kind(i) != EventKind.STAY) {
                    log.add(events.kind(i) + " " + events.a(i) + " " + events.b(i));
                }
            }
        }
    }
}
