package dev.plumbline.editor.window;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.tool.Pointer;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import org.junit.jupiter.api.Test;

/**
 * The UI thread's CPU time for picking, dragging and undoing one body, among 2,000 and among 20,000. It covers the whole
 * window with its panels, from the input until the picture is up to date. Surefire runs it only when it is named.
 */
class ScaleBenchmark extends WindowTest {
    private static final List<String> STEPS = List.of("pick", "drag", "undo");
    private static final int ROUNDS = 2;
    private static final int BODIES_A_ROUND = 8;
    private static final int MOVES_A_DRAG = 3;
    private static final int ROW = 40;

    /** Rows of blocks 3 m apart, one in ten a dynamic crate, in groups of 500. */
    private static Scene level(int count) {
        List<Body> bodies = IntStream.range(0, count)
                .mapToObj(i -> Body.of("block-" + i, new ShapeDef.Box(1, 1, 1))
                        .withPosition(new Vec3(3 * (i % ROW), 0.5, -3 * (i / ROW)))
                        .withType(i % 10 == 9 ? BodyType.DYNAMIC : BodyType.STATIC)
                        .withGroup("region-" + i / 500))
                .toList();
        return Scene.empty()
                .withGroups(Items.of(bodies.stream()
                        .map(Body::group)
                        .distinct()
                        .map(ColliderGroup::of)
                        .toList()))
                .withBodies(Items.of(bodies));
    }

    /** The most nanoseconds of the UI thread that one input or one frame has taken during the present step. */
    private long longestHold;

    @Test
    void measure() {
        start(true);
        Map<String, List<Double>> small = new HashMap<>();
        Map<String, List<Double>> large = new HashMap<>();
        round(2_000, new HashMap<>());
        for (int i = 0; i < ROUNDS; i++) {
            round(20_000, large);
            round(2_000, small);
        }
        System.out.println("step   2,000 bodies   20,000 bodies   ratio   (median ms of UI thread)");
        for (String step : STEPS) {
            double few = median(small.get(step));
            double many = median(large.get(step));
            System.out.printf(Locale.ROOT, "%s %14.2f %15.2f %7.2f%n", step, few, many, many / few);
        }
    }

    @Test
    void instances() {
        start(true);
        Map<String, List<Double>> small = new TreeMap<>();
        Map<String, List<Double>> large = new TreeMap<>();
        prefabRound(1_000, new HashMap<>());
        prefabRound(10_000, large);
        prefabRound(1_000, small);
        System.out.println("step            1,000 instances   10,000 instances   ratio   (median ms of UI thread)");
        small.forEach((step, times) -> System.out.printf(
                Locale.ROOT,
                "%-20s %10.2f %18.2f %7.2f%n",
                step,
                median(times),
                median(large.get(step)),
                median(large.get(step)) / median(times)));
    }

    /** Lamps of two bodies each, 3 m apart. */
    private void prefabRound(int count, Map<String, List<Double>> times) {
        Scene level = Scene.empty()
                .withPrefab(
                        "lamp",
                        Prefab.EMPTY.withBodies(Items.of(List.of(
                                Body.of("post", new ShapeDef.Box(0.2, 2, 0.2)).withPosition(Vec3.Y),
                                Body.of("shade", new ShapeDef.Box(1, 0.2, 1)).withPosition(Vec3.Y.times(2))))))
                .withInstances(Items.of(IntStream.range(0, count)
                        .mapToObj(i -> Instance.of("lamp-" + i, "lamp")
                                .withPosition(new Vec3(3 * (i % ROW), 0, -3 * (i / ROW))))
                        .toList()));
        fx(() -> {
            window.documents().show(level, "level", true);
            editor.viewport().camera().set(editor.viewport().camera().get().lookingAt(new Vec3(18, 0, -3), 36));
            window.commands().run(window.commands().titled("Prefabs panel"));
        });
        awaitRest();
        for (int i = 0; i < 3; i++) {
            String id = "lamp-" + (ROW + i);
            time(times, "select", List.of(() -> editor.select(id)));
            time(times, "move", List.of(command("Nudge up")));
            time(times, "open", List.of(command("Edit the prefab")));
            select(id + "/shade");
            time(times, "edit", List.of(command("Nudge up")));
            time(times, "close", List.of(command("Finish editing the prefab")));
            Vec3 free = new Vec3(3 * i + 1.5, 0, 3);
            fx(() -> window.tools().stamp().take("lamp"));
            time(times, "place", List.of(() -> window.tools().stamp().place(pointer(free))));
            fx(() -> window.tools().stamp().take(null));
        }
        expectAt("lamp-0/shade", 0, 2.75, 0);
    }

    private Runnable command(String title) {
        return () -> window.commands().run(window.commands().titled(title));
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().skip(values.size() / 2).findFirst().orElseThrow();
    }

    private void round(int count, Map<String, List<Double>> times) {
        Scene level = level(count);
        fx(() -> {
            window.documents().show(level, "level", true);
            editor.viewport().camera().set(editor.viewport().camera().get().lookingAt(new Vec3(18, 0, -3), 36));
        });
        awaitRest();
        for (int i = 0; i < BODIES_A_ROUND; i++) {
            Body body = level.bodies().get(ROW + i);
            Vec3 top = body.position().plus(new Vec3(0, 0.5, 0));
            time(times, "pick", List.of(() -> {
                window.tools().press(pointer(top));
                window.tools().release(pointer(top));
            }));
            expectSelected(body.id());
            Vec3 grip = grip("move Y");
            List<Runnable> drag = new ArrayList<>(List.of(() -> window.tools().press(pointer(grip))));
            IntStream.rangeClosed(1, MOVES_A_DRAG)
                    .forEach(up -> drag.add(() -> window.tools().move(pointer(grip.plus(Vec3.Y.times(up))))));
            drag.add(() -> window.tools().release(pointer(grip.plus(Vec3.Y.times(MOVES_A_DRAG)))));
            time(times, "drag", drag);
            expectAt(body.id(), top.x(), 0.5 + MOVES_A_DRAG, top.z());
            time(
                    times,
                    "undo",
                    List.of(() -> window.commands().run(window.commands().titled("Undo"))));
            expectAt(body.id(), top.x(), 0.5, top.z());
        }
    }

    private Pointer pointer(Vec3 at) {
        return Pointer.at(
                editor.viewport().camera().get(),
                editor.viewport().camera().get().project(at));
    }

    private void time(Map<String, List<Double>> times, String step, List<Runnable> inputs) {
        Callable<Long> clock = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;
        long start = ask(clock);
        fx(() -> longestHold = 0);
        for (Runnable input : inputs) {
            fx(() -> {
                long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                input.run();
                longestHold = Math.max(
                        longestHold, ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before);
            });
            awaitRest();
        }
        times.computeIfAbsent(step + ", longest hold", key -> new ArrayList<>()).add(ask(() -> longestHold) / 1e6);
        times.computeIfAbsent(step, key -> new ArrayList<>()).add((ask(clock) - start) / 1e6);
    }

    /** Waits on pulses, since polling would itself cost the UI thread time. */
    private void awaitRest() {
        CompletableFuture<Boolean> rested = new CompletableFuture<>();
        fx(() -> new AnimationTimer() {
            private long last = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();

            @Override
            public void handle(long now) {
                long used = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                longestHold = Math.max(longestHold, used - last);
                last = used;
                if (window.isAtRest()) {
                    stop();
                    rested.complete(true);
                }
            }
        }.start());
        rested.join();
    }
}
