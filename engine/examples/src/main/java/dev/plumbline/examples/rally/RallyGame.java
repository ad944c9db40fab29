package dev.plumbline.examples.rally;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.CharacterDef;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Events;
import dev.plumbline.core.Pose;
import dev.plumbline.core.SavedWorldException;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.debug.DebugPort;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A car leaves a level's marker "start", bursts a gate, runs down a dummy at the marker "dummy", and stops in the sensor
 * "finish". All that it must remember is in the world, so the world's bytes are a whole saved game.
 */
public final class RallyGame {
    /** In m/s. */
    private static final double CRUISE = 10;

    private static final double MOST_STEERING = 30;
    private static final int MOST_TICKS = 3_600;

    final World world;
    private final Consumer<String> log;
    private final BodyId chassis;
    private final BodyId bumper;
    private final BodyId dummy;
    private final BodyId finish;
    private final RayCastCar car;
    private final Ragdoll ragdoll;

    /** A new world and a loaded one are taken up alike: by name, and with the game's code set again. */
    private RallyGame(World world, Consumer<String> log) {
        this.world = world;
        this.log = log;
        chassis = named("car");
        bumper = named("bumper");
        dummy = named("dummy");
        finish = named("finish");
        car = new RayCastCar(world, chassis);
        ragdoll = new Ragdoll(world);
        // A dynamic body stops at a character, and the car is to go on through.
        world.setContactFilter(chassis, contact -> !contact.other().equals(dummy));
    }

    /**
     * Plays the level in the first argument, and saves to the second and loads from it on the way. With {@code --live}
     * for the second, it waits for a window to attach, and plays in real time.
     */
    public static void main(String[] args) throws IOException, SavedWorldException, InterruptedException {
        if (args[1].equals("--live")) {
            RallyGame game = start(Path.of(args[0]), System.out::println);
            game.playLive(game::tick);
        } else {
            play(Path.of(args[0]), Path.of(args[1]), System.out::println);
        }
    }

    void playLive(Runnable tick) throws IOException, InterruptedException {
        try (DebugPort port = DebugPort.open(world, "rally")) {
            log.accept("waiting for: plumbline attach rally");
            port.awaitWindow(Duration.ofMinutes(1));
            long period = (long) (1e9 / world.tickRate());
            long due = System.nanoTime();
            while (world.tick() < MOST_TICKS && !isOver()) {
                tick.run();
                // Time that was spent paused is not made up for.
                due = Math.max(due + period, System.nanoTime());
                TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
            }
            log.accept(isOver() ? "finished" : "out of time");
        }
    }

    static RallyGame play(Path level, Path saved, Consumer<String> log) throws IOException, SavedWorldException {
        RallyGame game = start(level, log);
        while (game.world.tick() < MOST_TICKS && !game.isOver()) {
            game.tick();
            if (!game.world.breaks().isEmpty()) {
                // A crash during the write then leaves the last save whole.
                Path draft = Files.write(Path.of(saved + ".new"), game.world.save());
                Files.move(draft, saved, StandardCopyOption.ATOMIC_MOVE);
                game = load(saved, log);
                log.accept("saved and loaded");
            }
        }
        log.accept(game.isOver() ? "finished" : "out of time");
        return game;
    }

    static RallyGame start(Path file, Consumer<String> log) throws IOException {
        return start(SceneFiles.read(file).scene(), log);
    }

    static RallyGame start(Scene level, Consumer<String> log) {
        World world = Simulation.of(level).world();
        Vec3 start = level.markers().require("start").position().plus(Vec3.Y.times(0.6));
        BodyId chassis = world.add(RayCastCar.chassis().name("car").position(start));
        BodyDef bumper = BodyDef.of(Shape.box(1.8, 0.5, 0.6)).name("bumper").sensor(true);
        world.setParent(world.add(bumper.position(start.plus(Vec3.Z.times(2.3)))), chassis);
        world.add(CharacterDef.of(CharacterType.MOVER)
                .name("dummy")
                .position(level.markers().require("dummy").position()));
        Ragdoll.addTo(world);
        return new RallyGame(world, log);
    }

    static RallyGame load(Path saved, Consumer<String> log) throws IOException, SavedWorldException {
        World world = new World();
        world.load(Files.readAllBytes(saved));
        return new RallyGame(world, log);
    }

    boolean isOver() {
        return hasArrived() && world.velocity(chassis).length() < 0.1;
    }

    void tick() {
        Pose pose = world.pose(chassis);
        Vec3 goal = pose.inverse().apply(world.position(world.isEnabled(dummy) ? dummy : finish));
        double speed = world.velocity(chassis).dot(pose.axis(2));
        double throttle = (hasArrived() ? 0 : CRUISE) - speed;
        double steering = hasArrived() ? 0 : 90 * goal.normalized().x();
        car.drive(within(throttle, 1), within(steering, MOST_STEERING));
        world.step();

        world.breaks().forEach(joint -> log.accept(joint + " broke"));
        Events events = world.events();
        for (int i = 0; i < events.size(); i++) {
            if (events.kind(i) == EventKind.ENTER
                    && events.a(i).equals(bumper)
                    && events.b(i).equals(dummy)) {
                knockDown();
            }
        }
    }

    private void knockDown() {
        world.setEnabled(dummy, false);
        ragdoll.release(
                world.pose(dummy), 100, world.velocity(chassis).times(0.6).plus(Vec3.Y.times(5)));
        log.accept("the dummy is down");
    }

    private boolean hasArrived() {
        return world.position(chassis).z() > world.bounds(finish).min().z();
    }

    private BodyId named(String name) {
        return Objects.requireNonNull(world.find(name), () -> "the world has no body named " + name);
    }

    private static double within(double value, double most) {
        return Math.max(-most, Math.min(most, value));
    }
}
