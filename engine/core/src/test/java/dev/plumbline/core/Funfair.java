package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The pit of {@link Chaos} with terrain, machines, a walker and streamed groups in it, and seeded edits of those. The edits
 * of a tick depend only on the seed and the world, so a world that is restored or loaded must repeat itself.
 */
final class Funfair {
    private static final int MOST_LOOSE = 60;
    private static final int HILL_POINTS = 9;
    private static final List<String> STREAMED = List.of("north", "south");
    private static final BodyPath TRACK = BodyPath.through(
                    List.of(new BodyPath.Key(0, v(-4, 2, -3)), new BodyPath.Key(3, v(4, 2, -3))))
            .withMode(BodyPath.Mode.LOOP);

    /** An edit counts only if it changed the world's hash. The others are seen to happen in a tick. */
    enum Deed {
        SCULPTED,
        JOINT_CHANGED,
        FORCE_APPLIED,
        BODY_CHANGED,
        PARENT_CHANGED,
        TERRAIN_MET,
        MOTOR_TURNED,
        JOINT_BROKE,
        FILTER_LET_PASS,
        STREAMED_IN,
        STREAMED_OUT
    }

    final Map<Deed, Long> counts = new EnumMap<>(Deed.class);

    private final long seed;
    private final Chaos chaos;

    Funfair(long seed) {
        this.seed = seed;
        chaos = new Chaos(seed);
        Arrays.stream(Deed.values()).forEach(deed -> counts.put(deed, 0L));
    }

    World build() {
        World world = chaos.build();
        world.add(BodyDef.of(hill(new Dice(seed))).name("hill").position(0, 0.4, 0));
        BodyId paddle =
                world.add(Stage.dynamic(Shape.box(2, 0.5, 0.2)).name("paddle").position(3, 2, 3));
        world.add(JointDef.of(JointType.HINGE, paddle).name("axle").axis(Vec3.Y));
        world.add(Stage.kinematic(Shape.box(1, 0.3, 1)).name("cart").path(TRACK));
        world.add(Stage.kinematic(Stage.BALL).name("lamp").sensor(true).position(-4, 3, -3));
        BodyId shelf = world.add(BodyDef.of(Shape.box(3, 0.1, 3)).name("shelf").position(-1, 2, 1));
        world.setContactFilter(shelf, contact -> {
            boolean passes = contact.normalAlong(Vec3.Y) < 0.5;
            count(Deed.FILTER_LET_PASS, passes);
            return !passes;
        });
        for (String group : STREAMED) {
            double z = group.equals("north") ? -4 : 4;
            world.addStreamedGroup(group);
            world.add(BodyDef.of(Shape.box(2, 0.4, 2))
                    .name(group)
                    .position(0, 1, z)
                    .group(group));
            world.add(Stage.dynamic(Stage.CUBE).position(0, 2, z).group(group));
        }
        CharacterBody walker =
                world.add(CharacterDef.of(CharacterType.MOVER).name("walker").position(0, 2, 0));
        world.stream(walker.body(), 2);
        return world;
    }

    /** A patch of ground of random heights, with a hole now and then. */
    private static Shape hill(Dice dice) {
        HeightGrid flat = HeightGrid.of(
                6, 6, new double[HILL_POINTS][HILL_POINTS], dice.pick(List.of(HeightGrid.Diagonal.values())));
        double[][] patch = new double[4][4];
        for (double[] row : patch) {
            Arrays.setAll(row, column -> dice.oneIn(12) ? Double.NaN : dice.between(-0.3, 0.9));
        }
        return Shape.heightField(flat.withHeights(dice.below(HILL_POINTS - 3), dice.below(HILL_POINTS - 3), patch));
    }

    /** Edits the world and steps it. */
    void tick(World world) {
        Dice dice = new Dice(-1_000_000 * seed - world.tick());
        tidy(world);
        if (dice.oneIn(30)) {
            CharacterBody walker = world.characters().get(0);
            walker.walk(dice.point(4));
            walker.jump(dice.between(0, 5));
        }
        // The pit's quiet spells stay quiet, so that bodies fall asleep.
        if (world.tick() % 300 < 200 && dice.oneIn(2)) {
            long before = world.hash();
            Deed deed = edit(world, dice);
            count(deed, world.hash() != before);
        }
        JointId axle = Objects.requireNonNull(world.findJoint("axle"));
        int way = world.tick() % 300 < 100 ? 1 : world.tick() % 300 < 200 ? -1 : 0;
        if (world.tick() % 100 == 0) {
            world.setMotor(axle, 90 * way, 20_000);
        }
        double angle = world.jointPosition(axle);
        long loaded = loadedGroups(world);
        chaos.tick(world);
        count(Deed.MOTOR_TURNED, way * (world.jointPosition(axle) - angle) > 1);
        count(Deed.JOINT_BROKE, !world.breaks().isEmpty());
        count(Deed.STREAMED_IN, loadedGroups(world) > loaded);
        count(Deed.STREAMED_OUT, loadedGroups(world) < loaded);
        Events events = world.events();
        for (int i = 0; i < events.size(); i++) {
            boolean onHill =
                    events.a(i).name().equals("hill") || events.b(i).name().equals("hill");
            count(Deed.TERRAIN_MET, onHill && events.kind(i) == EventKind.ENTER);
        }
    }

    private void count(Deed deed, boolean happened) {
        if (happened) {
            counts.merge(deed, 1L, Long::sum);
        }
    }

    private static long loadedGroups(World world) {
        return STREAMED.stream().filter(name -> world.group(name).isLoaded()).count();
    }

    private static BodyId named(World world, String name) {
        return Objects.requireNonNull(world.find(name), name);
    }

    private static List<BodyId> loose(World world) {
        return world.bodies().stream().filter(body -> body.name().isEmpty()).toList();
    }

    /** Keeps the pit from emptying or filling up, either of which would end the soak's point. */
    private static void tidy(World world) {
        BodyId walker = named(world, "walker");
        if (world.position(walker).length() > 12) {
            world.move(walker, 0, 6, 0, MoveKind.TELEPORT);
        }
        List<BodyId> loose = loose(world);
        loose.stream()
                .filter(body -> world.position(body).length() > 50)
                .limit(Math.max(0, loose.size() - 10))
                .forEach(world::remove);
        if (loose.size() > MOST_LOOSE && world.contains(loose.get(0))) {
            world.remove(loose.get(0));
        }
    }

    private static Deed edit(World world, Dice dice) {
        BodyId body = dice.pick(loose(world));
        switch (dice.below(12)) {
            case 0 -> {
                world.setShape(named(world, "hill"), hill(dice));
                return Deed.SCULPTED;
            }
            case 1 -> {
                BodyId lamp = named(world, "lamp");
                world.setParent(lamp, null);
                world.move(lamp, world.position(body).plus(Vec3.Y), MoveKind.TELEPORT);
                world.setParent(lamp, dice.pick(List.of(named(world, "cart"), named(world, "paddle"))));
                return Deed.PARENT_CHANGED;
            }
            case 2, 3 -> {
                world.applyForce(body, dice.point(20_000));
                world.applyTorque(body, dice.point(5000));
                return Deed.FORCE_APPLIED;
            }
            case 4, 5, 6, 7 -> {
                change(world, dice, body);
                return Deed.BODY_CHANGED;
            }
            default -> {
                List<JointId> joints = world.joints().stream()
                        .filter(joint -> joint.name().isEmpty())
                        .toList();
                if (joints.size() < 4) {
                    world.add(JointDef.of(dice.pick(List.of(JointType.values())), body));
                } else {
                    change(world, dice, dice.pick(joints));
                }
                return Deed.JOINT_CHANGED;
            }
        }
    }

    private static void change(World world, Dice dice, BodyId body) {
        switch (dice.below(10)) {
            case 0 -> world.setFriction(body, dice.between(0, 1.5));
            case 1 -> world.setRestitution(body, dice.between(0, 0.8));
            case 2 -> world.setRollingResistance(body, dice.between(0, 0.2));
            case 3 -> world.setLinearDamping(body, dice.between(0, 1));
            case 4 -> world.setAngularDamping(body, dice.between(0, 1));
            case 5 -> world.setGravityScale(body, dice.between(0, 2));
            case 6 -> world.setLockRotation(body, dice.oneIn(3));
            case 7 -> world.setCcd(body, dice.oneIn(3));
            case 8 -> world.setDensity(body, dice.between(100, 3000));
            default -> world.setGroup(body, dice.pick(STREAMED));
        }
    }

    private static void change(World world, Dice dice, JointId joint) {
        JointType type = world.jointType(joint);
        double reach = type == JointType.HINGE || type == JointType.BALL ? 90 : 1;
        double least = type == JointType.HINGE || type == JointType.SLIDER ? -reach * dice.between(0, 1) : 0;
        switch (world.isBroken(joint) ? 0 : dice.below(type == JointType.FIXED ? 4 : 10)) {
            case 0 -> world.remove(joint);
            case 1 -> world.setBreakForce(joint, dice.between(100, 20_000));
            case 2 -> world.setCollide(joint, dice.oneIn(2));
            case 3 -> world.setSpring(joint, dice.between(1, 10), dice.between(0, 1));
            case 4 -> world.setMotor(joint, reach * dice.between(-1, 1), dice.between(0, 50_000));
            case 5 -> world.setMotor(joint, reach, dice.between(0, 50_000), reach * dice.between(0, 1));
            case 6 -> world.setLimits(joint, least, reach * dice.between(0.1, 1));
            case 7 -> world.removeMotor(joint);
            case 8 -> world.removeSpring(joint);
            default -> world.removeLimits(joint);
        }
    }
}
