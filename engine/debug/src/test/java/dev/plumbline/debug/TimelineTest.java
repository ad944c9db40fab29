package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimelineTest {
    private static final Scene ROOM = Scenes.sample("laser-room");
    private static final Body CRATE = ROOM.bodies().stream()
            .filter(body -> body.type() == BodyType.DYNAMIC)
            .findFirst()
            .orElseThrow();
    private static final Action.Effect KICK = new Action.Impulse(CRATE.id(), new Vec3(300, 900, 0), null);

    @ParameterizedTest
    @ValueSource(strings = {"laser-room", "joints", "playground", "teleport-and-sweep"})
    void seeksInAnyOrderGiveTheFramesOfAnUnbrokenRun(String sample) {
        Scene scene = Scenes.sample(sample);
        List<Frame> unbroken = Scenes.frames(scene, 300);
        Timeline timeline = new Timeline(scene);
        new Random(1)
                .ints(60, 0, 301)
                .forEach(tick -> assertThat(timeline.frameAt(tick)).isEqualTo(unbroken.get(tick)));
        for (int tick = 300; tick >= 0; tick--) {
            assertThat(timeline.frameAt(tick)).isEqualTo(unbroken.get(tick));
        }
    }

    @Test
    void historyThinsOutPastItsBudgetAndForgetsNothing() {
        Timeline roomy = new Timeline(ROOM);
        roomy.frameAt(600);
        Timeline tight = new Timeline(ROOM, roomy.historyBytes() / 5);
        tight.frameAt(600);

        assertThat(tight.historyBytes()).isBetween(1L, roomy.historyBytes() / 5);
        assertThat(tight.checkpointSpacing()).isGreaterThanOrEqualTo(4 * roomy.checkpointSpacing());
        assertThat(tight.frameAt(77)).isEqualTo(roomy.frameAt(77));
        assertThat(new Timeline(ROOM, 0).frameAt(90)).isEqualTo(roomy.frameAt(90));
    }

    @Test
    void randomEditsAndInputGiveTheRunOfTheSceneThatHoldsThem() {
        Random random = new Random(2);
        Timeline timeline = new Timeline(ROOM);
        for (int round = 0; round < 40; round++) {
            Scene scene = timeline.scene();
            int tick = 1 + random.nextInt(80);
            switch (random.nextInt(5)) {
                case 0 -> timeline.setScene(scene.with(CRATE.withPosition(new Vec3(1, 2 + random.nextDouble(), 3))));
                case 1 -> timeline.setScene(scene.withActions(List.of(new Action(tick, tick + 3, KICK))));
                case 2 -> timeline.setScene(scene.with(scene.queries().get(0).withDistance(tick / 10.0)));
                case 3 -> timeline.addInput(tick, List.of(KICK));
                default -> timeline.clearInput();
            }
            List<Action> all = new ArrayList<>(timeline.scene().actions());
            all.addAll(timeline.input());
            int asked = random.nextInt(90);
            assertThat(timeline.frameAt(asked))
                    .isEqualTo(Scenes.frames(timeline.scene().withActions(all), asked)
                            .get(asked));
        }
    }

    @Test
    void anEditKeepsTheTicksThatItCannotChange() {
        Timeline timeline = new Timeline(ROOM);
        timeline.frameAt(100);
        timeline.setScene(ROOM.withName("Another"));
        assertThat(timeline.lastTick()).isEqualTo(100);
        timeline.setScene(ROOM.withActions(List.of(Action.at(60, KICK))));
        assertThat(timeline.lastTick()).isEqualTo(59);
        timeline.setScene(ROOM.with(CRATE.withFriction(0)));
        assertThat(timeline.lastTick()).isZero();
    }

    @Test
    void inputAtAPastTickDropsTheInputAfterIt() {
        Timeline timeline = new Timeline(ROOM);
        timeline.addInput(10, List.of(KICK));
        timeline.addInput(50, List.of(KICK));
        timeline.addInput(30, List.of(KICK));
        assertThat(timeline.input()).containsExactly(Action.at(10, KICK), Action.at(30, KICK));
    }

    @Test
    void aCopyStaysAsItWasWhenTheOriginalIsEdited() {
        Timeline timeline = new Timeline(ROOM);
        Frame before = timeline.frameAt(70);
        Timeline ghost = timeline.copy();
        timeline.addInput(20, List.of(KICK));
        assertThat(timeline.frameAt(70)).isNotEqualTo(before);
        assertThat(ghost.frameAt(70)).isEqualTo(before);
    }

    @Test
    void asksOfAPastTick() {
        Timeline timeline = new Timeline(ROOM);
        SceneQuery laser = ROOM.queries().get(0);
        Frame past = timeline.frameAt(40);
        timeline.frameAt(200);
        assertThat(timeline.ask(40, laser)).isEqualTo(past.queries().get(laser.id()));
        assertThatIllegalArgumentException().isThrownBy(() -> timeline.frameAt(-1));
    }
}
