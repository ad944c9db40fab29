package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** A world with a hero in it, and the things that a hero meets. */
final class Yard {
    static final double SKIN = 0.02;
    static final double G = 9.81;

    final World world;
    CharacterBody hero;

    Yard(int tickRate) {
        world = new World(tickRate);
    }

    /** Each tick rate, with a capsule and with a box. */
    static Stream<Arguments> ratesAndShapes() {
        return Stream.of(30, 60, 240, 1000)
                .flatMap(rate -> Stream.of(Arguments.of(rate, false), Arguments.of(rate, true)));
    }

    static CharacterDef mover(boolean box) {
        CharacterDef def = CharacterDef.of(CharacterType.MOVER).name("hero");
        return box ? def.box(0.35, 1.8) : def;
    }

    static BodyDef between(String name, Vec3 min, Vec3 max) {
        Vec3 size = max.minus(min);
        return BodyDef.of(Shape.box(size.x(), size.y(), size.z())).name(name).position(min.plus(size.times(0.5)));
    }

    /** A mesh, 20 m wide along Z, through points that are given as x, y, x, y and so on. */
    static Shape profile(double... xy) {
        double[] vertices = new double[3 * xy.length];
        int[] triangles = new int[3 * (xy.length - 2)];
        for (int i = 0; i < xy.length; i += 2) {
            System.arraycopy(new double[] {xy[i], xy[i + 1], -10, xy[i], xy[i + 1], 10}, 0, vertices, 3 * i, 6);
            if (i > 0) {
                System.arraycopy(new int[] {i - 2, i - 1, i, i, i - 1, i + 1}, 0, triangles, 3 * (i - 2), 6);
            }
        }
        return Shape.mesh(vertices, triangles);
    }

    static double[] flatten(List<Vec3> points) {
        return points.stream()
                .flatMapToDouble(p -> Arrays.stream(new double[] {p.x(), p.y(), p.z()}))
                .toArray();
    }

    static Shape hull(List<Vec3> corners) {
        return Shape.hull(flatten(corners));
    }

    Yard floor() {
        block("floor", v(-100, -1, -100), v(100, 0, 100));
        return this;
    }

    BodyId block(String name, Vec3 min, Vec3 max) {
        return world.add(between(name, min, max));
    }

    /** A block across the way, from x onwards. */
    Yard ledge(double x, double height) {
        block("ledge", v(x, -0.5, -10), v(x + 60, height, 10));
        return this;
    }

    Yard terrain(double... xy) {
        world.add(BodyDef.of(profile(xy)).name("terrain"));
        return this;
    }

    /** A slope that rises for 20 m along X from x. */
    Yard ramp(double x, double degrees) {
        double top = 20 * Math.tan(Math.toRadians(degrees));
        List<Vec3> corners = new ArrayList<>();
        for (double z : new double[] {-10, 10}) {
            corners.addAll(List.of(v(x, 0, z), v(x + 20, 0, z), v(x + 20, top, z)));
        }
        world.add(BodyDef.of(hull(corners)).name("ramp"));
        return this;
    }

    Yard with(CharacterDef def) {
        hero = world.add(def);
        return this;
    }

    Yard walk(double x, double z, double seconds) {
        hero.walk(x, 0, z);
        return run(seconds, () -> {});
    }

    Yard run(double seconds) {
        return run(seconds, () -> {});
    }

    Yard run(double seconds, Runnable afterEachTick) {
        for (long tick = Math.round(seconds * world.tickRate()); tick > 0; tick--) {
            world.step();
            afterEachTick.run();
        }
        return this;
    }

    /** Walks, and returns every kind of ground that it had at the end of a tick. */
    Set<Ground> groundsOfWalk(double x, double z, double seconds) {
        Set<Ground> grounds = new HashSet<>();
        hero.walk(x, 0, z);
        run(seconds, () -> grounds.add(hero.ground()));
        return grounds;
    }

    /** Runs, and returns the greatest height that it had. */
    double peak(double seconds) {
        double[] peak = {y()};
        run(seconds, () -> peak[0] = Math.max(peak[0], y()));
        return peak[0];
    }

    double x() {
        return hero.position().x();
    }

    double y() {
        return hero.position().y();
    }
}
