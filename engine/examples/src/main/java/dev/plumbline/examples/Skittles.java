package dev.plumbline.examples;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyPath;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Events;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Snapshot;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/**
 * A small game with no window: roll a ball down a lane, past a sliding gate, at ten pins. It uses a path, a sensor,
 * layers, events, a sweep for aiming, and a snapshot to try a throw before making it.
 */
public final class Skittles {
    private static final int PIN_LAYER = 1;
    private static final Vec3 START = new Vec3(0, 0.15, 0);
    private static final Shape BALL = Shape.sphere(0.15);

    /** Metres a second. */
    private static final double THROW_SPEED = 9;

    private static final int THROW_TICKS = 240;

    private final World world = new World();
    private final List<BodyId> pins = new ArrayList<>();
    private final BodyId ball;
    private final BodyId gate;
    private final BodyId pit;

    /** How a throw ended. */
    record Result(int pinsDown, boolean hitGate, boolean reachedPit) {}

    Skittles() {
        world.add(BodyDef.of(Shape.box(2, 1, 12))
                .name("lane")
                .position(0, -0.5, 5)
                .friction(0.1));
        pit = world.add(
                BodyDef.of(Shape.box(6, 2, 6)).name("pit").position(0, -1.5, 14).sensor(true));
        BodyPath toAndFro = BodyPath.through(
                List.of(new BodyPath.Key(0, new Vec3(0, 0.25, 4)), new BodyPath.Key(2, new Vec3(2, 0.25, 4))));
        gate = world.add(BodyDef.of(Shape.box(1.6, 0.5, 0.1))
                .name("gate")
                .type(BodyType.KINEMATIC)
                .path(toAndFro));
        BodyDef pin = BodyDef.of(Shape.cylinder(0.06, 0.4))
                .type(BodyType.DYNAMIC)
                .mass(1.5)
                .restitution(0.5)
                .layer(PIN_LAYER);
        for (int row = 0; row < 4; row++) {
            for (int i = 0; i <= row; i++) {
                pins.add(world.add(
                        pin.name("pin " + (pins.size() + 1)).position(0.3 * i - 0.15 * row, 0.2, 9 + 0.26 * row)));
            }
        }
        ball = world.add(BodyDef.of(BALL)
                .name("ball")
                .type(BodyType.DYNAMIC)
                .mass(7)
                .ccd(true)
                .position(START));
    }

    public static void main(String[] args) {
        new Skittles().play(System.out);
    }

    /** Waits for the gate, looks for the best aim, and throws. */
    Result play(PrintStream out) {
        waitForGate();
        out.println("The way is clear at tick " + world.tick());
        Snapshot ready = world.snapshot();
        double bestAim = 0;
        int most = -1;
        for (int centimetres = -20; centimetres <= 20; centimetres += 5) {
            int down = roll(centimetres / 100.0).pinsDown();
            out.println("Aiming " + centimetres + " cm from the middle would fell " + down);
            if (down > most) {
                most = down;
                bestAim = centimetres / 100.0;
            }
            world.restore(ready);
        }
        // The same calls on the same state give the same bits, so the trial is a promise.
        Result result = roll(bestAim);
        out.println("The throw fells " + result.pinsDown() + " of " + pins.size());
        return result;
    }

    void waitForGate() {
        Query way = Query.sweep(BALL).from(START).along(Vec3.Z, 9).ignore(ball).mask(~(1L << PIN_LAYER));
        Hits hits = new Hits();
        while (world.any(way, hits)) {
            world.step();
        }
    }

    /** Throws towards a point so many metres beside the first pin, and runs until all is over. */
    Result roll(double aim) {
        world.setVelocity(ball, new Vec3(aim, 0, 9).normalized().times(THROW_SPEED));
        boolean hitGate = false;
        boolean reachedPit = false;
        for (int tick = 0; tick < THROW_TICKS; tick++) {
            world.step();
            Events events = world.events();
            for (int i = 0; i < events.size(); i++) {
                if (events.kind(i) == EventKind.ENTER && events.b(i).equals(ball)) {
                    hitGate |= events.a(i).equals(gate);
                    reachedPit |= events.a(i).equals(pit);
                }
            }
        }
        return new Result((int) pins.stream().filter(this::isDown).count(), hitGate, reachedPit);
    }

    private boolean isDown(BodyId pin) {
        return world.rotation(pin).rotate(Vec3.Y).y() < 0.9
                || world.position(pin).y() < 0;
    }
}
