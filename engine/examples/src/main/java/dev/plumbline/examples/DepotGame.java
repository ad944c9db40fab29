package dev.plumbline.examples;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyPath;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterDef;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.Hits;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.Query;
import dev.plumbline.core.Response;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.debug.Recorder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A parcel depot that plays itself, and records itself. It has five bugs, planted for the debugging guide to find. Each
 * shows once, at its own share of the way through.
 */
public final class DepotGame {
    private static final String[] LAYERS = {"default", "cargo", "fragile", "frozen", "lift"};
    private static final int CARGO = 1;
    private static final int FRAGILE = 2;
    private static final int FROZEN = 3;
    private static final int LIFT = 4;

    /** The ticks in which a parcel crosses the belt, a crate rides the lift, and the porter walks to and fro. */
    private static final int ROUND = 240;

    private static final int TEN_MINUTES = 36_000;
    private static final Shape CRATE = Shape.box(0.6, 0.6, 0.6);
    private static final Vec3 PARKING = new Vec3(4.5, 0.6, 4.5);

    private final World world = new World();
    private final Hits hits = new Hits();
    private final List<BodyId> cargo = new ArrayList<>();
    private final int rounds;
    private final Random wind;
    private final Query scan;
    private final CharacterBody porter;
    private final BodyId forklift;
    private final BodyId barrel;
    private int scanned;
    private boolean beamBroken;

    private DepotGame(int ticks, long seed) {
        rounds = ticks / ROUND;
        wind = new Random(seed);
        buildYard();
        // Bug 1: the mask was written before there were fragile parcels.
        scan = Query.ray().name("scan").from(-3, 0.8, -5.5).along(Vec3.Z, 3).mask(1L << CARGO);
        // Bug 2: frozen goods were meant to pass through something else.
        world.setResponse(FROZEN, LIFT, Response.IGNORE);
        // Bug 3: the kerb is 2 cm higher than the porter can step.
        world.add(box("kerb", 2, 0.37, 3).position(-9, 0.185, 2));
        porter = world.add(CharacterDef.of(CharacterType.MOVER).name("porter").position(-6, 0, 2));
        forklift =
                world.add(box("forklift", 2, 1.2, 1.2).type(BodyType.KINEMATIC).position(PARKING));
        barrel = world.add(BodyDef.of(Shape.cylinder(0.4, 1))
                .name("barrel")
                .type(BodyType.DYNAMIC)
                .mass(20)
                .position(1, 0.5, 0));
    }

    /** Takes the file to record to, and then, if wanted, the number of ticks and a seed for the wind. */
    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments.length > 0 ? arguments[0] : "depot.plrec");
        int ticks = arguments.length > 1 ? Integer.parseInt(arguments[1]) : TEN_MINUTES;
        // Bug 5: a seed from the clock, so that no two runs are the same.
        long seed = arguments.length > 2 ? Long.parseLong(arguments[2]) : System.nanoTime();
        System.out.println(
                "Scanned " + record(file, ticks, seed) + " of " + ticks / ROUND + " parcels. Recorded " + file);
    }

    /** Plays for some ticks, of which all five bugs need 1,440, and gives the number of parcels that were scanned. */
    public static int record(Path file, int ticks, long seed) throws IOException {
        DepotGame game = new DepotGame(ticks, seed);
        try (Recorder recorder = Recorder.start(game.world, file, LAYERS)) {
            for (int tick = 0; tick < ticks && recorder.failure().isEmpty(); tick++) {
                game.play(tick / ROUND, tick % ROUND);
            }
        }
        return game.scanned;
    }

    private static BodyDef box(String name, double x, double y, double z) {
        return BodyDef.of(Shape.box(x, y, z)).name(name);
    }

    private static BodyDef crate(String name, int layer) {
        return BodyDef.of(CRATE).name(name).type(BodyType.DYNAMIC).mass(15).layer(layer);
    }

    private void buildYard() {
        world.add(box("floor", 22, 1, 14).position(0, -0.5, 0));
        for (int side : new int[] {-1, 1}) {
            world.add(box(side < 0 ? "north-wall" : "south-wall", 22, 1.5, 0.4).position(0, 0.75, 6.8 * side));
            world.add(box(side < 0 ? "west-wall" : "east-wall", 0.4, 1.5, 13.2).position(10.8 * side, 0.75, 0));
            world.add(box(side < 0 ? "emitter" : "receiver", 0.2, 1.2, 0.2).position(-3, 0.6, -4 + 1.6 * side));
        }
        world.add(box("belt", 10, 0.5, 1.4)
                .type(BodyType.KINEMATIC)
                .position(-3, 0.25, -4)
                .velocity(new Vec3(2, 0, 0)));
        world.add(box("gate", 0.002, 1, 1.4).sensor(true).position(-3, 1.05, -4));
        world.add(box("lift", 2, 0.2, 2)
                .type(BodyType.KINEMATIC)
                .layer(LIFT)
                .path(BodyPath.through(List.of(
                                new BodyPath.Key(0, new Vec3(7, 1.5, -4)), new BodyPath.Key(2, new Vec3(7, 3, -4))))
                        .withSmoothing(true)));
        world.add(box("shaft", 2, 0.6, 2).sensor(true).position(7, 0.4, -4));
        for (int i = 0; i < 6; i++) {
            world.add(crate("stock-" + (i + 1), CARGO).position(5.8, 0.3 + 0.6 * (i % 3), i < 3 ? 4.19 : 4.81));
        }
    }

    /** Whether a round is the one that lies so many sixths of the way through. */
    private boolean isAt(int round, int sixths) {
        return round == rounds * sixths / 6;
    }

    private void play(int round, int tick) {
        if (tick == 0) {
            cargo.forEach(world::remove);
            cargo.clear();
            cargo.add(world.add(crate("parcel-" + (round + 1), isAt(round, 1) ? FRAGILE : CARGO)
                    .position(-7, 0.85, -4)));
            cargo.add(world.add(crate("crate-" + (round + 1), isAt(round, 2) ? FROZEN : CARGO)
                    .position(7, 2.2, -4)));
        }
        if (tick % (ROUND / 2) == 0) {
            // Once it has an errand to the west, up the kerb.
            double speed = isAt(round, 3) ? -1.5 : 2;
            porter.walk(tick == 0 ? speed : -speed, 0, 0);
        }
        driveForklift(round, tick);
        if (isAt(round, 5) && tick == 60) {
            world.applyImpulse(barrel, new Vec3(30 + 20 * wind.nextDouble(), 0, 0));
        }
        world.step();
        boolean broken = world.query(scan, hits);
        scanned += broken && !beamBroken ? 1 : 0;
        beamBroken = broken;
    }

    /** It backs away from the stock, and drives up to it again. */
    private void driveForklift(int round, int tick) {
        if (!isAt(round, 4) || tick < ROUND / 2) {
            double away = 3 * (1 - StrictMath.cos(2 * Math.PI * (tick + 1) / ROUND));
            world.move(forklift, PARKING.minus(new Vec3(away + 0.1, 0, 0)), MoveKind.PLAIN);
        } else if (tick == ROUND / 2) {
            // Bug 4: a respawn needs MoveKind.TELEPORT.
            world.move(forklift, PARKING, MoveKind.PLAIN);
        }
    }
}
