package dev.plumbline.core;

/** A world, and short ways to fill and run it, for the tests of what moves. */
abstract class Stage {
    static final int TRIALS = Integer.getInteger("trials", 60);
    static final double G = 9.81;
    static final Shape CUBE = Shape.box(1, 1, 1);
    static final Shape BALL = Shape.sphere(0.5);

    World world = new World();

    static BodyDef dynamic(Shape shape) {
        return BodyDef.of(shape).type(BodyType.DYNAMIC);
    }

    static BodyDef kinematic(Shape shape) {
        return BodyDef.of(shape).type(BodyType.KINEMATIC);
    }

    /** Starts again, with no gravity. */
    void weightless() {
        world = new World();
        world.setGravity(Vec3.ZERO);
    }

    /** A slab whose top is at y = 0. */
    BodyId floor() {
        return world.add(BodyDef.of(Shape.box(400, 1, 400)).name("floor").position(0, -0.5, 0));
    }

    /** A static box between two corners. */
    BodyId block(Vec3 min, Vec3 max) {
        Vec3 size = max.minus(min);
        return world.add(BodyDef.of(Shape.box(size.x(), size.y(), size.z())).position(min.plus(size.times(0.5))));
    }

    void run(double seconds) {
        run(seconds, () -> {});
    }

    void run(double seconds, Runnable afterEachTick) {
        for (long tick = Math.round(seconds * world.tickRate()); tick > 0; tick--) {
            world.step();
            afterEachTick.run();
        }
    }

    double speed(BodyId body) {
        return world.velocity(body).length();
    }
}
