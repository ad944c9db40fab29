package dev.plumbline.debug.live;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import java.util.ArrayDeque;
import java.util.Deque;

/** A small game for tests. A ball falls through a beam, and a bullet with a shape of its own is fired every tick. */
public final class Range {
    public final World world = new World();
    public final BodyId ball;
    public final Deque<BodyId> bullets = new ArrayDeque<>();
    private final Query beam = Query.ray().name("beam").from(-5, 5, 0).along(1, 0, 0, 10);
    private final Hits hits = new Hits();

    /** The first tick at which the game saw the beam hit the ball, or 0. */
    public volatile long beamHitAt;

    public Range() {
        world.add(BodyDef.of(Shape.box(40, 1, 40)).name("floor").position(0, -0.5, 0));
        ball = world.add(BodyDef.of(Shape.sphere(0.5))
                .name("ball")
                .type(BodyType.DYNAMIC)
                .position(0, 10, 0));
    }

    public void tick() {
        double size = 0.1 + world.tick() % 50 * 0.001;
        Shape shape = Shape.hull(new double[] {0, 0, 0, size, 0, 0, 0, size, 0, 0, 0, size});
        BodyId bullet = world.add(
                BodyDef.of(shape).name("bullet").type(BodyType.DYNAMIC).position(10, 3, 0));
        world.setVelocity(bullet, new Vec3(0, 0, 30));
        bullets.add(bullet);
        if (bullets.size() > 5) {
            world.remove(bullets.remove());
        }
        world.step();
        if (world.query(beam, hits) && beamHitAt == 0) {
            beamHitAt = world.tick();
        }
        world.journal().value("fired", (double) world.tick());
    }

    public void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            tick();
        }
    }
}
