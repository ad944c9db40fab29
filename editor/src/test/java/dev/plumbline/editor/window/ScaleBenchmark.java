package dev.plumbline.editor.window;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.tool.Pointer;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
        for (Runnable input : inputs) {
            fx(input);
            awaitRest();
        }
        times.computeIfAbsent(step, key -> new ArrayList<>()).add((ask(clock) - start) / 1e6);
    }

    /** Waits on pulses, since polling would itself cost the UI thread time. */
    private void awaitRest() {
        CompletableFuture<Boolean> rested = new CompletableFuture<>();
        fx(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (window.isAtRest()) {
                    stop();
                    rested.complete(true);
                }
            }
        }.start());
        rested.join();
    }
}
