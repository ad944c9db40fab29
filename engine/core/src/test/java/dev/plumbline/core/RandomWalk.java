package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Walks, jumps and crouches at random through a mesh, and holds each tick against brute force over its triangles: the
 * mover never ends inside or through one, and is never stuck. With an OBJ file as its argument, it makes 100 walks of a
 * minute each there.
 */
final class RandomWalk {
    private static final double RADIUS = 0.35;
    private static final double TOLERANCE = 1e-4;

    private final List<Vec3[]> triangles = new ArrayList<>();
    private final List<Bounds> bounds = new ArrayList<>();
    private final Shape mesh;

    double metres;
    int falls;

    RandomWalk(double[] vertices, int[] indices) {
        mesh = Shape.mesh(vertices, indices);
        for (int i = 0; i < indices.length; i += 3) {
            Vec3[] t = new Vec3[3];
            for (int k = 0; k < 3; k++) {
                int at = 3 * indices[i + k];
                t[k] = v(vertices[at], vertices[at + 1], vertices[at + 2]);
            }
            if (normal(t).length() > 0) {
                triangles.add(t);
                bounds.add(around(0, t));
            }
        }
    }

    public static void main(String[] arguments) throws IOException {
        List<Double> vertices = new ArrayList<>();
        List<Integer> indices = new ArrayList<>();
        for (String line : Files.readAllLines(Path.of(arguments[0]))) {
            String[] words = line.trim().split("\\s+");
            for (int i = 1; i < 4 && words[0].equals("v"); i++) {
                vertices.add(Double.valueOf(words[i]));
            }
            for (int i = 3; i < words.length && words[0].equals("f"); i++) {
                for (String corner : List.of(words[1], words[i - 1], words[i])) {
                    indices.add(Integer.parseInt(corner.split("/")[0]) - 1);
                }
            }
        }
        RandomWalk walks = new RandomWalk(
                vertices.stream().mapToDouble(x -> x).toArray(),
                indices.stream().mapToInt(i -> i).toArray());
        int faults = 0;
        for (int seed = 0; seed < 100; seed++) {
            Optional<String> fault = walks.walk(seed, 60, seed % 4 == 3, 60);
            fault.ifPresent(System.out::println);
            faults += fault.isPresent() ? 1 : 0;
        }
        System.out.printf(
                "%d faults in 100 walks, %.0f m, %d falls off the level%n", faults, walks.metres, walks.falls);
        System.exit(faults == 0 ? 0 : 1);
    }

    /** The first fault of one walk, if it has any. */
    Optional<String> walk(int seed, int rate, boolean box, double seconds) {
        Dice dice = new Dice(seed);
        World world = new World(rate);
        world.add(BodyDef.of(mesh));
        CharacterBody hero = world.add(Yard.mover(box).position(freeSpot(dice)));
        for (int tick = 1; tick <= seconds * rate; tick++) {
            steer(hero, dice, rate);
            Vec3 before = hero.position();
            world.step();
            Vec3 after = hero.position();
            metres += Math.hypot(after.x() - before.x(), after.z() - before.z());
            String fault = faultOf(before, after, hero.height(), box);
            if (fault == null && tick % (3 * rate) == 0 && isStuck(hero, rate)) {
                fault = "stuck";
            }
            if (fault != null) {
                return Optional.of("seed " + seed + ", tick " + tick + ": " + fault + " at " + after);
            }
            if (after.y() < mesh.bounds().min().y() - 3) {
                falls++;
                world.remove(hero.body());
                hero = world.add(Yard.mover(box).position(freeSpot(dice)));
            }
        }
        return Optional.empty();
    }

    private static void steer(CharacterBody hero, Dice dice, int rate) {
        if (dice.oneIn(rate)) {
            hero.walk(Quat.aboutAxis(Vec3.Y, dice.between(0, 360)).rotate(v(dice.between(0.5, 9), 0, 0)));
        }
        if (dice.oneIn(3 * rate)) {
            hero.jump();
        }
        if (dice.oneIn(3 * rate)) {
            hero.resize(dice.oneIn(3) ? 1 : 1.8);
        }
    }

    /** Whether no second of walking, with a jump or without, gets it a quarter of a metre away. */
    private static boolean isStuck(CharacterBody hero, int rate) {
        CharacterState start = hero.save();
        boolean free = false;
        for (int way = 0; way < 32 && !free; way++) {
            hero.walk(Quat.aboutAxis(Vec3.Y, 22.5 * way).rotate(v(3, 0, 0)));
            hero.jump(way < 16 ? 0 : 5);
            for (int tick = 0; tick < rate && !free; tick++) {
                hero.advance();
                free = hero.position().distanceTo(start.position()) > 0.25;
            }
            hero.restore(start);
        }
        return !free;
    }

    private Vec3 freeSpot(Dice dice) {
        while (true) {
            Vec3[] t = dice.pick(triangles);
            Vec3 spot = t[0].plus(t[1]).plus(t[2]).times(1 / 3.0).plus(v(0, 0.3, 0));
            if (normal(t).normalized().y() > 0.9 && faultOf(spot, spot, 1.8, true) == null) {
                return spot;
            }
        }
    }

    private String faultOf(Vec3 before, Vec3 after, double height, boolean box) {
        Vec3 lift = v(0, height / 2, 0);
        Bounds near = around(RADIUS, before, after, before.plus(lift.times(2)), after.plus(lift.times(2)));
        for (int i = 0; i < triangles.size(); i++) {
            Vec3[] t = triangles.get(i);
            if (!overlap(near, bounds.get(i))) {
                continue;
            }
            if (crosses(before.plus(lift), after.plus(lift), t)) {
                return "through triangle " + i;
            }
            Vec3 low = after.plus(v(0, RADIUS, 0));
            Vec3 high = after.plus(v(0, height - RADIUS, 0));
            if (box ? cutsBox(after.plus(lift), height, t) : distance(low, high, t) < RADIUS - TOLERANCE) {
                return "inside triangle " + i;
            }
        }
        return null;
    }

    /** By the thirteen axes that could separate them. */
    private static boolean cutsBox(Vec3 centre, double height, Vec3[] t) {
        List<Vec3> axes = new ArrayList<>(List.of(normal(t)));
        for (Vec3 side : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
            axes.addAll(List.of(
                    side, side.cross(t[1].minus(t[0])), side.cross(t[2].minus(t[1])), side.cross(t[0].minus(t[2]))));
        }
        return axes.stream()
                .filter(axis -> axis.length() > 1e-9)
                .map(Vec3::normalized)
                .noneMatch(axis -> {
                    double reach = RADIUS * (Math.abs(axis.x()) + Math.abs(axis.z())) + height / 2 * Math.abs(axis.y());
                    double[] along = Arrays.stream(t)
                            .mapToDouble(p -> p.minus(centre).dot(axis))
                            .sorted()
                            .toArray();
                    return along[0] > reach - TOLERANCE || along[2] < TOLERANCE - reach;
                });
    }

    /** A ternary search along the segment, on which the distance to a convex thing is convex. */
    private static double distance(Vec3 a, Vec3 b, Vec3[] t) {
        Vec3 low = a;
        Vec3 high = b;
        while (low.distanceTo(high) > TOLERANCE) {
            Vec3 third = high.minus(low).times(1 / 3.0);
            double first = distance(low.plus(third), t);
            if (first - 2 * third.length() > RADIUS) {
                return first;
            }
            if (first < distance(high.minus(third), t)) {
                high = high.minus(third);
            } else {
                low = low.plus(third);
            }
        }
        return distance(low, t);
    }

    private static double distance(Vec3 p, Vec3[] t) {
        if (isOver(p, t)) {
            return Math.abs(p.minus(t[0]).dot(normal(t).normalized()));
        }
        double least = Double.MAX_VALUE;
        for (int k = 0; k < 3; k++) {
            Vec3 edge = t[(k + 1) % 3].minus(t[k]);
            double share = Math.max(0, Math.min(1, p.minus(t[k]).dot(edge) / edge.dot(edge)));
            least = Math.min(least, p.distanceTo(t[k].plus(edge.times(share))));
        }
        return least;
    }

    private static boolean crosses(Vec3 from, Vec3 to, Vec3[] t) {
        double before = from.minus(t[0]).dot(normal(t));
        double after = to.minus(t[0]).dot(normal(t));
        return before * after < 0 && isOver(from.plus(to.minus(from).times(before / (before - after))), t);
    }

    private static boolean isOver(Vec3 p, Vec3[] t) {
        for (int k = 0; k < 3; k++) {
            if (t[(k + 1) % 3].minus(t[k]).cross(p.minus(t[k])).dot(normal(t)) < 0) {
                return false;
            }
        }
        return true;
    }

    private static Vec3 normal(Vec3[] t) {
        return t[1].minus(t[0]).cross(t[2].minus(t[0]));
    }

    private static Bounds around(double margin, Vec3... points) {
        Vec3 min = points[0];
        Vec3 max = points[0];
        for (Vec3 p : points) {
            min = v(Math.min(min.x(), p.x()), Math.min(min.y(), p.y()), Math.min(min.z(), p.z()));
            max = v(Math.max(max.x(), p.x()), Math.max(max.y(), p.y()), Math.max(max.z(), p.z()));
        }
        return new Bounds(min.minus(v(margin, 0, margin)), max.plus(v(margin, 0, margin)));
    }

    private static boolean overlap(Bounds a, Bounds b) {
        return a.min().x() <= b.max().x()
                && b.min().x() <= a.max().x()
                && a.min().z() <= b.max().z()
                && b.min().z() <= a.max().z()
                && a.min().y() <= b.max().y()
                && b.min().y() <= a.max().y();
    }
}
