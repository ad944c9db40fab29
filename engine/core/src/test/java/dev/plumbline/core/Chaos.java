package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;

import dev.plumbline.core.Solid.Kind;
import java.util.List;

/** A pit full of bodies, and seeded edits of every kind. The edits of a tick depend only on the seed and the world. */
final class Chaos {
    private static final List<String> GROUPS = List.of("east", "west");
    private static final List<BodyType> TYPES =
            List.of(BodyType.DYNAMIC, BodyType.DYNAMIC, BodyType.DYNAMIC, BodyType.KINEMATIC, BodyType.STATIC);

    private final long seed;
    private final List<Shape> shapes =
            Kind.SOLID.stream().map(kind -> Solid.regular(kind, 1).shape()).toList();

    Chaos(long seed) {
        this.seed = seed;
    }

    World build() {
        World world = new World();
        GROUPS.forEach(world::addGroup);
        world.add(BodyDef.of(Solid.ground(16, 8, (x, z) -> (x * x + z * z) / 20).shape())
                .name("pit"));
        Dice dice = new Dice(seed);
        for (int i = 0; i < 40; i++) {
            add(world, dice);
        }
        return world;
    }

    /** Edits the world and steps it. A quiet spell now and then lets bodies fall asleep. */
    void tick(World world) {
        edit(world);
        world.step();
    }

    /** Makes the edits that come before the next tick. */
    void edit(World world) {
        Dice dice = new Dice(1_000_000 * seed + world.tick());
        for (int edits = world.tick() % 300 < 200 ? dice.below(4) : 0; edits > 0; edits--) {
            edit(world, dice);
        }
    }

    private static Vec3 place(Dice dice) {
        return dice.point(2.5).plus(v(0, 3, 0));
    }

    private void add(World world, Dice dice) {
        world.add(BodyDef.of(dice.pick(shapes))
                .type(dice.pick(TYPES))
                .position(place(dice))
                .rotation(Quat.fromAngles(dice.below(360), dice.below(360), 0))
                .sensor(dice.oneIn(8))
                .ccd(dice.oneIn(5))
                .layer(dice.below(3))
                .restitution(dice.oneIn(4) ? 0.5 : 0)
                .spin(v(0, dice.oneIn(4) ? 1 : 0, 0))
                .group(dice.oneIn(3) ? dice.pick(GROUPS) : null));
    }

    private void edit(World world, Dice dice) {
        List<BodyId> all =
                world.bodies().stream().filter(body -> body.name().isEmpty()).toList();
        BodyId body = dice.pick(all);
        BodyId other = dice.pick(all);
        MoveKind kind = dice.pick(List.of(MoveKind.values()));
        switch (all.size() < 30 ? 0 : dice.below(13)) {
            case 0 -> add(world, dice);
            case 1 -> world.remove(body);
            case 2 -> world.move(body, place(dice), kind);
            case 3 -> world.move(body, world.position(body).plus(dice.point(0.1)), world.rotation(other), kind);
            case 4 -> world.setType(body, dice.pick(TYPES));
            case 5 -> world.setLayer(body, dice.below(3));
            case 6 -> world.setMask(body, dice.oneIn(2) ? -1L : dice.below(8) | 1);
            case 7 -> world.setResponse(1 + dice.below(2), 1 + dice.below(2), dice.pick(List.of(Response.values())));
            case 8 -> world.setVelocity(body, dice.point(dice.oneIn(6) ? 40 : 2));
            case 9 ->
                world.applyImpulse(body, dice.point(1000), world.position(body).plus(dice.point(0.3)));
            case 10 -> toggle(world.group(dice.pick(GROUPS)));
            case 11 -> redefine(world, dice, body, other);
            default -> {
                if (!body.equals(other) && world.position(body).distanceTo(world.position(other)) < 2) {
                    world.add(JointDef.of(dice.pick(List.of(JointType.values())), body)
                            .to(other));
                }
            }
        }
    }

    private void redefine(World world, Dice dice, BodyId body, BodyId other) {
        switch (dice.below(10)) {
            case 0 -> world.setShape(body, dice.pick(shapes));
            case 1 -> world.setSensor(body, dice.oneIn(4));
            case 2 -> world.setEnabled(body, !world.isEnabled(body));
            case 3 -> world.setGroup(body, dice.oneIn(2) ? dice.pick(GROUPS) : null);
            case 4 -> world.setCentreOfMass(body, dice.oneIn(3) ? null : dice.point(0.3));
            case 5 -> world.setMass(body, 200 + dice.below(1000));
            case 6 ->
                world.applyForce(body, dice.point(50_000), world.position(body).plus(dice.point(0.3)));
            case 7 -> world.place(body, world.position(body).plus(dice.point(0.1)), world.rotation(other));
            case 8 -> world.setContactFilter(body, contact -> contact.normalAlong(Vec3.Y) < 0.5);
            default -> {
                if (!body.equals(other)) {
                    world.setIgnored(body, other, !world.isIgnored(body, other));
                }
            }
        }
    }

    private static void toggle(Group group) {
        if (group.isLoaded()) {
            group.unload();
        } else {
            group.load();
        }
    }
}
