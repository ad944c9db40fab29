package dev.plumbline.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.document.Samples;
import dev.plumbline.editor.tool.Tool;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;

/**
 * Rounds of random input, each on a sample. Nothing may throw, the document must save and reopen after every edit, and
 * the window must hold no more after the last round than after the early ones. {@code scripts/soak-window} makes it long.
 */
class WindowSoakTest extends WindowTest {
    private static final long SEED = Long.getLong("plumbline.seed", 1);
    private static final int MINUTES = Integer.getInteger("plumbline.minutes", 0);
    private static final int ACTIONS_A_ROUND = MINUTES > 0 ? 200 : 20;
    private static final int LEAST_ROUNDS = 3;

    /** It goes on after this even if the window is still at work, as a user does. */
    private static final long HASTE_NANOS = 60_000_000;

    /** Lists keep the rows that they have made, and the JVM's and JavaFX's caches fill slowly. */
    private static final double SLACK = 1.25;

    private record Held(double megabytes, long threads, int nodes) {}

    private final Random random = new Random(SEED);
    private final Map<String, Throwable> faults = new ConcurrentHashMap<>();
    private final List<WeakReference<Scene>> closed = new ArrayList<>();
    private Monkey monkey;
    private int actions;
    private int saves;

    @Test
    void randomInputBreaksNothingAndLeavesNothingBehind() throws IOException, JMException {
        Files.writeString(folder.resolve("bad.scene.json"), "{\"format\": ");
        Files.writeString(folder.resolve("tile.obj"), "v 0 0 0\nv 0 0 4\nv 4 0 0\nf 1 2 3\n");
        start(true);
        monkey = new Monkey(window, stage, random);
        fx(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> note(fault));
            stage.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, Event::consume);
        });
        if (MINUTES > 0) {
            makeEveryForm();
        }
        List<Held> held = new ArrayList<>();
        long end = System.nanoTime() + TimeUnit.MINUTES.toNanos(MINUTES);
        while (held.size() < LEAST_ROUNDS || System.nanoTime() < end) {
            round();
            held.add(clearAway());
            if (MINUTES > 0) {
                Files.writeString(Path.of("target", "soak-heap-" + held.size() + ".txt"), heapByClass());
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

        assertThat(faults.values()).isEmpty();
        assertThat(saves).isGreaterThan(held.size());
        eventually(() -> {
            System.gc();
            assertThat(closed).as("documents that were closed").allMatch(document -> document.refersTo(null));
        });
        Held early = held.get(held.size() / 3);
        Held last = held.get(held.size() - 1);
        assertThat(last.threads()).isEqualTo(early.threads());
        assertThat(last.megabytes()).isLessThan(early.megabytes() * SLACK);
        // Panels make their controls on first use, so only a run that has been through them all can hold the count.
        if (MINUTES > 0) {
            assertThat((double) last.nodes()).isLessThan(early.nodes() * SLACK);
        }
    }

    /** Panels make their controls on first use and keep them, which would otherwise look like a leak for an hour. */
    private void makeEveryForm() throws IOException {
        run(window.commands().titled("Properties panel"));
        for (String sample : Samples.names()) {
            Scene scene = Samples.read(sample);
            fx(() -> window.documents().show(scene, sample, true));
            Stream.of(scene.bodies(), scene.characters(), scene.queries(), scene.joints(), scene.groups())
                    .flatMap(List::stream)
                    .forEach(item -> layOutAfter(() -> editor.selection().set(Selection.of(item.id()))));
        }
        window.commands().all().stream()
                .filter(command -> command.menu().startsWith("Add"))
                .forEach(this::run);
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

    /** The JVM skips a collection while JavaFX hands an array to OpenGL, so this is the least of several. */
    private static double heapMegabytes() {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < (MINUTES > 0 ? 5 : 2); i++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
            LockSupport.parkNanos(100_000_000);
        }
        return least / 100_000 / 10.0;
    }

    private static String heapByClass() throws JMException {
        return (String) ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {null},
                        new String[] {String[].class.getName()});
    }

    @Override
    Path fileFor(String suggested) {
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
        String kind = fault.getClass() + " "
                + Arrays.stream(fault.getStackTrace()).limit(4).toList();
        if (faults.putIfAbsent(kind, fault) == null) {
            System.out.println("A fault at action " + actions + ", after " + monkey.latest());
            fault.printStackTrace(System.out);
        }
    }

    private void round() throws IOException {
        List<String> samples = Samples.names();
        String sample = samples.get(random.nextInt(samples.size()));
        Scene first = Samples.read(sample);
        fx(() -> window.documents().show(first, sample, true));
        rest();
        Scene checked = null;
        for (int i = 0; i < ACTIONS_A_ROUND; i++, actions++) {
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
    private Held clearAway() throws IOException {
        eventually(() -> {
            editor.jobs().cancel();
            List.copyOf(Window.getWindows()).stream()
                    .filter(each -> !each.equals(stage))
                    .forEach(Window::hide);
            assertThat(editor.jobs().running()).isEmpty();
            assertThat(Window.getWindows()).hasSize(1);
        });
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
        return new Held(
                heapMegabytes(),
                Thread.getAllStackTraces().keySet().stream()
                        .filter(thread -> thread.getName().startsWith("plumbline"))
                        .count(),
                ask(() -> stage.getScene().getRoot().lookupAll("*").size()));
    }
}
