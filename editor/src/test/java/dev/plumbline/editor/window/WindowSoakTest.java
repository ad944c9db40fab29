package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.document.Samples;
import dev.plumbline.editor.tool.Tool;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.stage.WindowEvent;
import javax.management.JMException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/**
 * Rounds of random input, on a sample and between {@link Errands}. Nothing may throw, the document must save and reopen after every edit, and
 * the window must hold no more after the last round than after the early ones. {@code scripts/soak-window} makes it long.
 */
class WindowSoakTest extends PanelsTest {
    private static final long SEED = Long.getLong("plumbline.seed", 1);
    private static final int MINUTES = Integer.getInteger("plumbline.minutes", 0);
    private static final int ACTIONS_ON_A_SAMPLE = MINUTES > 0 ? 50 : 10;
    private static final int ACTIONS_AFTER_AN_ERRAND = MINUTES > 0 ? 7 : 1;
    private static final int LEAST_ROUNDS = 3;

    /** With fewer, as on a slow machine, {@link #expectLevel} would compare rounds with themselves. */
    private static final int LEAST_LONG_ROUNDS = 8;

    /** It goes on after this even if the window is still at work, as a user does. */
    private static final long HASTE_NANOS = 60_000_000;

    /** A short run is still making controls for the first time. */
    private static final double SHORT_SLACK = 1.25;

    private static final double LONG_SLACK = 1.1;

    private record Held(double megabytes, long styles, long threads, int nodes) {}

    private final Random random = new Random(SEED);
    private final Map<String, Throwable> faults = new ConcurrentHashMap<>();
    private final List<WeakReference<Scene>> closed = new ArrayList<>();

    private Monkey monkey;
    private Errands errands;
    private Scene checked;
    private int actions;
    private int saves;

    @AfterEach
    void endGame() {
        if (errands != null) {
            errands.endGame();
        }
    }

    @Test
    void randomInputBreaksNothingAndLeavesNothingBehind() throws IOException, JMException {
        Files.writeString(folder.resolve("bad.scene.json"), "{\"format\": ");
        Files.writeString(folder.resolve("tile.obj"), "v 0 0 0\nv 0 0 4\nv 4 0 0\nf 1 2 3\n");
        start(true);
        monkey = new Monkey(window, stage, random);
        errands = new Errands(this, games, random);
        fx(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> note(fault));
            stage.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, Event::consume);
        });
        long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(MINUTES);
        if (MINUTES > 0) {
            makeEveryForm();
        }
        List<Held> held = new ArrayList<>();
        while (held.size() < (MINUTES > 0 ? LEAST_LONG_ROUNDS : LEAST_ROUNDS) || System.nanoTime() < end) {
            round(held.size());
            held.add(clearAway());
            if (MINUTES > 0) {
                Files.writeString(Path.of("target", "soak-heap-" + held.size() + ".txt"), Heap.byClass());
            }
            System.out.printf(
                    Locale.ROOT,
                    "seed %d, round %d: %d actions, %d saves, %d faults, %s%n",
                    SEED,
                    held.size(),
                    actions,
                    saves,
                    faults.size(),
                    held.get(held.size() - 1));
        }

        System.out.println(errands.done);
        checked = null;

        assertThat(faults.values()).isEmpty();
        assertThat(errands.done).doesNotContainValue(0);
        assertThat(saves).isGreaterThan(held.size());
        eventually(() -> {
            System.gc();
            assertThat(closed).as("documents that were closed").allMatch(document -> document.refersTo(null));
        });
        Held early = held.get(held.size() / 3);
        Held last = held.get(held.size() - 1);
        assertThat(last.threads()).isEqualTo(early.threads());
        assertThat(last.megabytes()).isLessThan(early.megabytes() * SHORT_SLACK);
        if (MINUTES > 0) {
            expectLevel("megabytes", held, Held::megabytes);
            expectLevel("cached styles", held, Held::styles);
            expectLevel("nodes", held, Held::nodes);
        }
    }

    /**
     * Compares the last three rounds with three from a third of the way in, once every errand has been done. Each figure is
     * the least of its rounds, since the caches of styles and models fill and empty.
     */
    private static void expectLevel(String what, List<Held> held, ToDoubleFunction<Held> figure) {
        IntToDoubleFunction leastFrom = first -> held.stream()
                .skip(first)
                .limit(LEAST_ROUNDS)
                .mapToDouble(figure)
                .min()
                .orElseThrow();
        assertThat(leastFrom.applyAsDouble(held.size() - LEAST_ROUNDS))
                .as(what)
                .isLessThan(LONG_SLACK * leastFrom.applyAsDouble(Math.max(LEAST_ROUNDS - 1, held.size() / 3)));
    }

    /** Panels make their controls on first use and keep them, which would otherwise look like a leak for an hour. */
    private void makeEveryForm() throws IOException {
        run(window.commands().titled("Properties panel"));
        Set<Object> kinds = new HashSet<>();
        for (String sample : Samples.names()) {
            Scene scene = Samples.read(sample);
            fx(() -> window.documents().show(scene, sample, true));
            Stream.of(scene.bodies(), scene.characters(), scene.queries(), scene.joints(), scene.groups())
                    .flatMap(List::stream)
                    .filter(item -> kinds.add(kindOf(scene, item)))
                    .forEach(item -> layOutAfter(() -> editor.selection().set(Selection.of(item.id()))));
        }
        window.commands().all().stream()
                .filter(command -> command.menu().startsWith("Add"))
                .forEach(this::run);
    }

    private static Object kindOf(Scene scene, Item item) {
        return item instanceof Body body
                ? List.of(scene.resolve(body.shape()).getClass(), body.type(), body.reference(), body.path() != null)
                : item instanceof Joint joint ? joint.type() : item.getClass();
    }

    private void run(Command command) {
        layOutAfter(() -> window.commands().run(command));
    }

    private void layOutAfter(Runnable action) {
        fx(() -> {
            action.run();
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
    }

    /** The viewport drops a closed document's textures at its first paint after a collection, so a long run measures twice. */
    private double heapMegabytes() {
        long least = Heap.held();
        if (MINUTES > 0) {
            fx(editor.viewport()::repaint);
            rest();
            least = Math.min(least, Heap.held());
        }
        return least / 100_000 / 10.0;
    }

    @Override
    Path fileFor(String suggested) {
        if (chosen != null) {
            return chosen;
        }
        try (Stream<Path> all = Files.list(folder)) {
            List<Path> files = all.filter(Files::isRegularFile).sorted().toList();
            return suggested != null
                    ? folder.resolve("saved" + suggested.substring(suggested.lastIndexOf('.')))
                    : files.get(random.nextInt(files.size()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void note(Throwable fault) {
        String kind = fault.getClass() + " " + (fault instanceof AssertionError ? fault.getMessage() : "")
                + Arrays.stream(fault.getStackTrace()).limit(4).toList();
        if (faults.putIfAbsent(kind, fault) == null) {
            System.out.println("A fault at action " + actions + ", after " + monkey.latest());
            fault.printStackTrace(System.out);
        }
    }

    /** Any three rounds in a row have each errand once. */
    private void round(int number) throws IOException {
        List<String> samples = Samples.names();
        String sample = samples.get(random.nextInt(samples.size()));
        Scene first = Samples.read(sample);
        fx(() -> window.documents().show(first, sample, true));
        rest();
        act(ACTIONS_ON_A_SAMPLE);
        List<Errands.Errand> all = errands.list();
        int third = number % LEAST_ROUNDS;
        List<Errands.Errand> due =
                all.subList(third * all.size() / LEAST_ROUNDS, (third + 1) * all.size() / LEAST_ROUNDS);
        Collections.shuffle(due, random);
        for (Errands.Errand errand : due) {
            stopWork();
            try {
                errands.run(errand);
            } catch (AssertionError missed) {
                note(new AssertionError("not done: " + errand.name(), missed));
            }
            chosen = null;
            act(ACTIONS_AFTER_AN_ERRAND);
        }
        errands.endGame();
    }

    private void act(int count) {
        for (int i = 0; i < count; i++, actions++) {
            monkey.act();
            long haste = System.nanoTime() + HASTE_NANOS;
            while (!ask(window::isAtRest) && System.nanoTime() < haste) {
                LockSupport.parkNanos(5_000_000);
            }
            Scene now = ask(() -> editor.session().committed());
            if (!now.equals(checked)) {
                checked = now;
                saveAndReopen(now);
                if (!now.equals(Scene.empty())) {
                    closed.add(new WeakReference<>(now));
                }
            }
        }
    }

    private void stopWork() {
        eventually(() -> {
            editor.jobs().cancel();
            assertThat(editor.jobs().running()).isEmpty();
        });
        closeOtherWindows();
    }

    private void saveAndReopen(Scene scene) {
        try {
            Path file = Files.createDirectories(folder.resolve("checked")).resolve("soak.scene.json");
            SceneFiles.write(scene, file);
            // A file spells its models' paths from its own folder.
            Path again = file.resolveSibling("again.scene.json");
            SceneFiles.write(SceneFiles.read(file).scene(), again);
            assertThat(Files.readString(again)).isEqualTo(Files.readString(file));
            saves++;
        } catch (IOException | AssertionError e) {
            note(e);
        }
    }

    /** Brings the window to one and the same state, and measures it. */
    private Held clearAway() throws IOException, JMException {
        stopWork();
        Scene yard = SceneFiles.parse(sceneText(YARD, ""), "yard");
        fx(() -> {
            window.tools().cancel();
            window.tools().tool().set(Tool.SELECT);
            window.documents().show(yard, "yard", true);
            window.commands().run(window.commands().titled("Reset the panel sizes"));
        });
        rest();
        // A panel that is out of view keeps what it last showed.
        window.commands().all().stream()
                .filter(command -> command.menu().equals("View/Go to"))
                .forEach(this::run);
        rest();
        if (MINUTES > 0) {
            eventually(() -> assertThat(window.sweeper().isDue()).isFalse());
            layOutAfter(() -> {});
        }
        return new Held(
                heapMegabytes(),
                MINUTES > 0 ? Heap.cachedStyles() : 0,
                Thread.getAllStackTraces().keySet().stream()
                        .filter(thread -> thread.getName().startsWith("plumbline"))
                        .count(),
                ask(() -> stage.getScene().getRoot().lookupAll("*").size()));
    }
}
