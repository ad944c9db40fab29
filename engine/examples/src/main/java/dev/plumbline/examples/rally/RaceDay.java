package dev.plumbline.examples.rally;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Snapshot;
import dev.plumbline.core.World;
import dev.plumbline.debug.Recorder;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The rally with a crew in its {@link Paddock}, for two players: the driver has the nitro, and the co-driver the brake. Each may be
 * on a machine of their own, which guesses the other's button and rolls back when it was wrong. Any {@link Bug} can be switched on.
 */
public final class RaceDay {
    /** Whose buttons a machine knows at once. The others' arrive {@link #LAG} ticks late. */
    public enum Seat {
        BOTH,
        DRIVER,
        CO_DRIVER
    }

    private record Buttons(boolean nitro, boolean brake) {
        /** What the two players press, in place of real devices. */
        static Buttons at(int tick) {
            return new Buttons((tick >= 220 && tick < 230) || (tick >= 250 && tick < 270), tick >= 280 && tick < 285);
        }
    }

    /** The game as it was before a tick, and the buttons that the tick was run with. */
    private record Played(Snapshot world, int nitro, Buttons buttons) {}

    public static final int TICKS = 360;
    private static final int LAG = 4;
    /** Newtons, of the nitro and of the brake. */
    private static final double THRUST = 12_000;

    private final RallyGame rally;
    private final World world;
    private final BodyId car;
    private final Paddock paddock;
    private final Seat seat;
    private final Set<Bug> bugs;
    private final List<Played> played = new ArrayList<>();
    /** How many more ticks it can burn. */
    private int nitro = 20;

    public RaceDay(Path file, Seat seat, Set<Bug> bugs, Consumer<String> log) throws IOException {
        this.seat = seat;
        this.bugs = Set.copyOf(bugs);
        Scene level = SceneFiles.read(file).scene();
        rally = RallyGame.start(level, log);
        world = rally.world;
        car = Objects.requireNonNull(world.find("car"));
        paddock = new Paddock(world, level, this.bugs);
    }

    /**
     * Plays the level in the first argument, and records each seat into the folder in the second. With {@code --live} for the
     * second, it waits for a window and plays in real time. {@code --bugs} as the third switches every bug on.
     */
    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length < 2 || args.length > 3 || (args.length == 3 && !args[2].equals("--bugs"))) {
            System.err.println("usage: RaceDay LEVEL FOLDER|--live [--bugs]");
            System.exit(2);
        }
        Path level = Path.of(args[0]);
        Set<Bug> bugs = args.length == 3 ? EnumSet.allOf(Bug.class) : Set.of();
        if (args[1].equals("--live")) {
            RaceDay day = new RaceDay(level, Seat.BOTH, bugs, System.out::println);
            day.rally.playLive(day::tick);
        } else {
            Path folder = Files.createDirectories(Path.of(args[1]));
            new RaceDay(level, Seat.BOTH, bugs, line -> {}).record(folder.resolve("solo.plrec"));
            new RaceDay(level, Seat.DRIVER, bugs, line -> {}).record(folder.resolve("driver.plrec"));
            new RaceDay(level, Seat.CO_DRIVER, bugs, line -> {}).record(folder.resolve("co-driver.plrec"));
        }
    }

    /** Plays {@link #TICKS} ticks into a file, and gives its path. */
    public Path record(Path file) throws IOException {
        try (Recorder recorder = Recorder.start(world, file)) {
            while (world.tick() < TICKS) {
                tick();
            }
            recorder.flush();
        }
        return file;
    }

    private void tick() {
        int now = played.size();
        int heard = now - LAG;
        if (heard >= 0 && !played.get(heard).buttons.equals(Buttons.at(heard))) {
            rollBackTo(heard);
        }
        while (played.size() <= now) {
            play(guess(played.size(), heard));
        }
    }

    private void rollBackTo(int tick) {
        Played then = played.get(tick);
        world.restore(then.world);
        if (!bugs.contains(Bug.DESYNC)) {
            nitro = then.nitro;
        }
        played.subList(tick, played.size()).clear();
    }

    /** The other player is taken to hold what they were last heard to hold. */
    private Buttons guess(int tick, int heard) {
        Buttons own = Buttons.at(tick);
        Buttons last = Buttons.at(heard);
        return new Buttons((seat == Seat.CO_DRIVER ? last : own).nitro, (seat == Seat.DRIVER ? last : own).brake);
    }

    private void play(Buttons buttons) {
        played.add(new Played(world.snapshot(), nitro, buttons));
        if (buttons.nitro && nitro > 0) {
            nitro--;
            world.applyForce(car, world.pose(car).axis(2).times(THRUST));
        }
        if (buttons.brake) {
            world.applyForce(car, world.pose(car).axis(2).times(-THRUST));
        }
        paddock.beforeStep();
        rally.tick();
        paddock.afterStep();
        world.journal().value("nitro", nitro);
    }
}
