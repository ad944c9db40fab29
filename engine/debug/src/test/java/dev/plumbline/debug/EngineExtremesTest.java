package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.CharacterDef;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.Hits;
import dev.plumbline.core.JointDef;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.Simulation;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever the engine takes from a game can be cut from its recording as a valid scene. */
class EngineExtremesTest {
    private static final double[] NUMBERS = {-Double.MAX_VALUE, -1e12, -1, 0, 1e-30, 1, 180, 500, 1e12, Double.MAX_VALUE
    };

    /** These take coordinates and sizes, whose limit in a scene is part of the format. */
    private static final List<String> PLACES = List.of("position", "box", "capsule");

    private static final Shape BALL = Shape.sphere(0.5);

    @TempDir
    Path folder;

    private World world = new World();
    private final List<String> omissions = new ArrayList<>();

    private BodyId ball(String name) {
        return world.add(BodyDef.of(BALL)
                .name(name)
                .type(BodyType.DYNAMIC)
                .position(3 * world.bodies().size(), 0, 0));
    }

    /** The scene of the tick at which the recording begins, as it reads back from a file. */
    private Scene cut(int tick, Runnable game) throws IOException {
        Path file = folder.resolve("game.plrec");
        try (Recorder recorder = Recorder.start(world, file)) {
            game.run();
            assertThat(recorder.failure()).isEmpty();
        }
        try (Recording recording = Recording.open(file)) {
            return SceneFiles.parse(SceneFiles.toJson(recording.extractScene(tick, omissions::add)), "cut");
        }
    }

    /** Calls each setter of up to three numbers with all of them, and gives {@code add} what the engine takes. */
    private static <D> int tryNumbers(Supplier<D> fresh, Consumer<D> add) throws ReflectiveOperationException {
        int taken = 0;
        for (Method setter : fresh.get().getClass().getMethods()) {
            int count = setter.getParameterCount();
            if (count == 0
                    || PLACES.contains(setter.getName())
                    || !Arrays.stream(setter.getParameterTypes()).allMatch(double.class::equals)) {
                continue;
            }
            for (int i = 0; i < Math.pow(NUMBERS.length, Math.min(2, count)); i++) {
                Object[] pair = {NUMBERS[i % NUMBERS.length], NUMBERS[i / NUMBERS.length], NUMBERS[i % NUMBERS.length]};
                D def = fresh.get();
                try {
                    setter.invoke(def, Arrays.copyOf(pair, count));
                } catch (InvocationTargetException refused) {
                    assertThat(refused).hasCauseInstanceOf(IllegalArgumentException.class);
                    continue;
                }
                add.accept(def);
                taken++;
            }
        }
        return taken;
    }

    @Test
    void everyNumberOfABodyJointOrCharacter() throws Exception {
        int bodies = 2;
        int joints = 0;
        int characters = 0;
        BodyId a = ball("a");
        BodyId b = ball("b");
        for (BodyType type : BodyType.values()) {
            bodies += tryNumbers(
                    () -> BodyDef.of(BALL)
                            .type(type)
                            .position(0, 0, 3 + 3 * world.bodies().size()),
                    world::add);
        }
        for (JointType type : JointType.values()) {
            joints += tryNumbers(() -> JointDef.of(type, a).to(b), world::add);
        }
        for (CharacterType type : CharacterType.values()) {
            characters += tryNumbers(
                    () -> CharacterDef.of(type)
                            .position(0, 0, -3 * world.bodies().size()),
                    world::add);
        }

        Scene cut = cut(0, () -> {});

        assertThat(List.of(bodies, joints, characters)).allMatch(count -> count > 50);
        assertThat(cut.bodies()).hasSize(bodies);
        assertThat(cut.joints()).hasSize(joints);
        assertThat(cut.characters()).hasSize(characters);
        assertThat(Simulation.of(cut).world().bodies()).hasSize(bodies + characters);
    }

    @Test
    void aBallJointsMotorTurnsItsBodyInTheSceneToo() throws IOException {
        world.add(JointDef.of(JointType.BALL, ball("top")).axis(Vec3.Z).motor(90, 1e6));

        Simulation again = Simulation.of(cut(0, world::step));
        for (int tick = 0; tick < 30; tick++) {
            again.step();
        }

        Vec3 turning = again.frame().bodies().get("top").angularVelocity();
        assertThat(turning.distanceTo(new Vec3(0, 0, Math.PI / 2))).isLessThan(0.01);
        assertThat(omissions).isEmpty();
    }

    @Test
    void whatASceneCannotSayIsListed() throws IOException {
        world = new World(1e7);
        BodyId hero = world.add(
                        CharacterDef.of(CharacterType.RIGID).name("hero").position(0, 9, 0))
                .body();
        world.add(JointDef.of(JointType.DISTANCE, hero).name("leash").to(ball("dog")));

        Scene cut = cut(1, () -> {
            world.step();
            world.query(Query.ray().name("sight").from(0, 5, 0).along(1, 0, 0, 1e12), new Hits());
            world.step();
            world.add(BodyDef.of(BALL).name("late").position(9, 9, 9).friction(1e12));
            world.step();
        });

        assertThat(cut.queries().require("sight").distance()).isEqualTo(1e9);
        assertThat(cut.joints().require("leash").a()).isEqualTo("hero");
        assertThat(omissions)
                .contains(
                        "Set to the nearest value that a scene allows: friction of late, tickRate of the settings, distance of sight.");
    }
}
