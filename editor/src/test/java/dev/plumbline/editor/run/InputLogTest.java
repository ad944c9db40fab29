package dev.plumbline.editor.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Timeline;
import dev.plumbline.debug.history.InputLog;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InputLogTest {
    private static Action.Effect walk(double speed) {
        return new Action.Walk("hero", new Vec3(speed, 0, 0));
    }

    @Test
    void branchingAnyLogLeavesEveryOtherAsPlainListsWouldBe() {
        Random random = new Random(1);
        List<InputLog> logs = new ArrayList<>(List.of(InputLog.EMPTY));
        List<List<Action>> lists = new ArrayList<>(List.of(List.of()));
        for (int round = 0; round < 1000; round++) {
            int from = random.nextInt(4) == 0 ? random.nextInt(logs.size()) : logs.size() - 1;
            int tick = 1 + random.nextInt(lists.get(from).size() + 4);
            List<Action.Effect> effects = random.ints(random.nextInt(3), 0, 2)
                    .mapToObj(InputLogTest::walk)
                    .toList();
            List<Action> list = new ArrayList<>(lists.get(from));
            list.removeIf(action -> action.tick() >= tick);
            effects.forEach(effect -> list.add(Action.at(tick, effect)));
            InputLog before = logs.get(from);
            InputLog log = before.branched(tick, effects);
            assertThat(log.at(tick)).isEqualTo(effects);
            assertThat(before.firstChangedTick(log))
                    .isEqualTo(IntStream.range(1, 1000)
                            .filter(each -> !before.at(each).equals(log.at(each)))
                            .findFirst());
            logs.add(log);
            lists.add(list);
        }
        assertThat(lists).isEqualTo(logs);
    }

    @Test
    void lateInputAllocatesNoMoreThanEarlyInput() {
        Timeline timeline = new Timeline(Scene.empty().with(SceneCharacter.of("hero")));
        long early = drive(timeline, 300);
        drive(timeline, 3000);
        assertThat(drive(timeline, 300)).isLessThan(2 * early);
    }

    private static long drive(Timeline timeline, int ticks) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        timeline.frameAt(timeline.lastTick() + 1);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < ticks; i++) {
            timeline.addInput(timeline.lastTick() + 1, List.of(walk(i % 2)));
            timeline.frameAt(timeline.lastTick() + 1);
        }
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
