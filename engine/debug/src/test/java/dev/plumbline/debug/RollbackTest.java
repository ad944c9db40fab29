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
import dev.plumbline.core.Snapshot;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.debug.recording.GameTickLog;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.GameValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Peers that predict inputs wrongly, each in its own way, and roll back. */
class RollbackTest {
    private static final int TICKS = 70;

    @TempDir
    Path folder;

    private final List<Recording> opened = new ArrayList<>();

    @AfterEach
    void close() throws IOException {
        for (Recording recording : opened) {
            recording.close();
        }
    }

    /** A game in which inputs fire, build and demolish things that all share a few names. */
    private static final class Peer {
        final World world = new World();
        final Map<Integer, Consumer<World>> bugs = new HashMap<>();
        final BodyId crate;

        Peer() {
            world.add(BodyDef.of(Shape.box(40, 1, 40)).name("floor").position(0, -0.5, 0));
            world.add(BodyDef.of(Shape.box(1, 2, 1)).name("wall").position(5, 1, 0));
            crate = world.add(BodyDef.of(Shape.box(1, 1, 1))
                    .type(BodyType.DYNAMIC)
                    .name("crate")
                    .position(0, 0.5, 0));
        }

        static int trueInput(long tick) {
            return new Random(tick * 7919).nextInt(8);
        }

        List<BodyId> named(String name) {
            return world.bodies().stream()
                    .filter(body -> body.name().equals(name))
                    .toList();
        }

        void step(int input) {
            int tick = (int) world.tick() + 1;
            switch (input) {
                case 0, 1 ->
                    world.add(BodyDef.of(Shape.sphere(0.2))
                            .type(BodyType.DYNAMIC)
                            .name("bullet")
                            .position(-3, 0.3, 0.1 * input + tick % 9));
                case 2 -> named("bullet").stream().findFirst().ifPresent(world::remove);
                case 3 ->
                    world.add(BodyDef.of(Shape.box(0.3, 1, 0.3)).name("wall").position(-3.3, 0.5, tick * 0.13));
                case 4 -> named("wall").stream().findFirst().ifPresent(world::remove);
                case 5 -> world.applyImpulse(crate, new Vec3(200, 300, 0));
                default ->
                    world.query(Query.ray().name("shot").from(0, 9, input - 6).along(0, -1, 0, 20), new Hits());
            }
            if (input == 6) {
                named("bullet").stream()
                        .findFirst()
                        .ifPresent(bullet -> world.add(JointDef.of(JointType.BALL, bullet)
                                .name("tether")
                                .anchor(new Vec3(-3, 1, 0))));
            } else if (input == 7 && tick % 2 == 0) {
                named("walker").forEach(world::remove);
                world.add(CharacterDef.of(CharacterType.MOVER).name("walker").position(0, 0.1, -4))
                        .walk(new Vec3(1, 0, 0));
            }
            bugs.getOrDefault(tick, unharmed -> {}).accept(world);
            world.step();
            if (input == 5) {
                world.journal().value("kicked", tick);
            }
        }

        void advance(int to) {
            while (world.tick() < to) {
                step(trueInput(world.tick() + 1));
            }
        }

        /** It guesses a few ticks ahead, perhaps twice, before each stretch of true inputs. */
        void play(int to, Random network) {
            while (world.tick() < to) {
                Snapshot saved = world.snapshot();
                for (int guesses = network.nextInt(3); guesses > 0; guesses--) {
                    IntStream.range(0, 1 + network.nextInt(6)).forEach(ahead -> step(network.nextInt(8)));
                    world.restore(saved);
                }
                advance((int) Math.min(to, world.tick() + 1 + network.nextInt(4)));
            }
        }
    }

    private Recording record(Peer peer, Runnable play) throws IOException {
        Path file = folder.resolve(opened.size() + ".plrec");
        Recorder recorder = Recorder.start(peer.world, file);
        play.run();
        recorder.close();
        opened.add(Recording.open(file));
        return opened.get(opened.size() - 1);
    }

    private Recording record(Peer peer, int from, long seed) throws IOException {
        peer.advance(from);
        return record(peer, () -> peer.play(TICKS, new Random(seed)));
    }

    @Test
    void peersWithOtherRollbacksAndOtherFirstTicksAreEqual() throws IOException {
        Peer calm = new Peer();
        Recording truth = record(calm, () -> calm.advance(TICKS));
        Recording before = truth;
        for (int seed = 0; seed < 3; seed++) {
            Peer peer = new Peer();
            Recording run = record(peer, 17 * seed, seed);
            assertThat(peer.world.hash()).isEqualTo(calm.world.hash());
            assertThat(run.gameTicks().discarded()).isPositive();
            for (Recording other : List.of(truth, before)) {
                assertThat(Difference.between(run, other, Integer.MAX_VALUE)).isEmpty();
                assertThat(Difference.between(other, run, Integer.MAX_VALUE)).isEmpty();
                assertThat(Difference.inScenery(run, other)).isEmpty();
            }
            before = run;
        }
    }

    @Test
    void aSceneCutFromARollbackGameRunsAsTheGameFinallyWent() throws IOException {
        Peer calm = new Peer();
        Recording truth = record(calm, () -> calm.advance(TICKS));
        for (int seed = 0; seed < 3; seed++) {
            Peer peer = new Peer();
            peer.world.journal().setTick(500 * seed);
            Recording run = record(peer, 0, seed);
            List<String> omissions = new ArrayList<>();
            Timeline again = new Timeline(run.extractScene(0, omissions::add));
            assertThat(omissions).isEmpty();
            assertThat(Difference.between(again, run, Integer.MAX_VALUE)).isEmpty();
            assertThat(again.frameAt(TICKS).bodies().get("crate"))
                    .isEqualTo(truth.frameAt(TICKS).bodies().get("crate"));
            assertThat(again.frameAt(TICKS).characters()).hasSize(1);

            Timeline edited = new Timeline(again.scene()
                    .withActions(again.scene().actions().stream()
                            .filter(action -> !(action.effect() instanceof Action.Impulse))
                            .toList()));
            int firstKick = IntStream.rangeClosed(1, TICKS)
                    .filter(tick -> Peer.trueInput(tick) == 5)
                    .findFirst()
                    .orElseThrow();
            assertThat(Difference.between(run, edited, Integer.MAX_VALUE)
                            .orElseThrow()
                            .tick())
                    .isEqualTo(500 * seed + firstKick);
        }
    }

    @Test
    void aCallBeforeTheSnapshotOutlastsTheRollback() throws IOException {
        Peer peer = new Peer();
        Recording run = record(peer, () -> {
            peer.world.step();
            peer.world.setGravity(new Vec3(9, -1, 0));
            Snapshot saved = peer.world.snapshot();
            for (int steps : List.of(0, 3, 1)) {
                peer.world.applyImpulse(peer.crate, new Vec3(0, 900, 0));
                IntStream.range(0, steps).forEach(step -> peer.world.step());
                peer.world.restore(saved);
            }
            IntStream.range(0, 9).forEach(step -> peer.world.step());
        });
        assertThat(new Timeline(run.extractScene(0))
                        .frameAt(10)
                        .bodies()
                        .get("crate")
                        .position())
                .isEqualTo(peer.world.position(peer.crate));
        assertThat(peer.world.position(peer.crate).x()).isGreaterThan(0.05);
    }

    @Test
    void aPeerThatJoinsFromASavedWorldIsEqual() throws Exception {
        Peer host = new Peer();
        byte[][] saved = new byte[1][];
        Recording hosted = record(host, () -> {
            host.advance(40);
            saved[0] = host.world.save();
            host.advance(TICKS);
        });
        Peer guest = new Peer();
        guest.world.load(saved[0]);
        Recording joined = record(guest, () -> guest.advance(TICKS - 5));
        assertThat(Difference.between(hosted, joined, TICKS)).isEmpty();
        assertThat(Difference.inScenery(hosted, joined)).isEmpty();
    }

    @Test
    void aDesyncIsNamedByTheGamesTickAndItsBody() throws IOException {
        Recording good = record(new Peer(), 0, 1);
        Map<String, Consumer<World>> bugs = Map.of(
                "crate position",
                world -> world.applyImpulse(
                        world.bodies().stream()
                                .filter(body -> body.name().equals("crate"))
                                .findFirst()
                                .orElseThrow(),
                        new Vec3(0, 0, 900)),
                "mine present",
                world -> world.add(BodyDef.of(Shape.sphere(1)).name("mine").position(15, 9, 0)),
                "bullet present",
                world -> world.remove(world.bodies().stream()
                        .filter(body -> body.name().equals("bullet"))
                        .findFirst()
                        .orElseThrow()));
        for (Map.Entry<String, Consumer<World>> bug : bugs.entrySet()) {
            Peer peer = new Peer();
            peer.bugs.put(50, bug.getValue());
            Recording bad = record(peer, 20, 2);
            Difference found = Difference.between(good, bad, TICKS).orElseThrow();
            assertThat(found.tick()).as(bug.getKey()).isEqualTo(50);
            assertThat(found.id().replaceAll(" #\\d+", "") + " " + found.field())
                    .isEqualTo(bug.getKey());
            assertThat(Difference.between(good, bad, 49)).isEmpty();
        }
    }

    @Test
    void sceneryThatDiffersBeforeAPeerJoinsIsFound() throws IOException {
        Peer peer = new Peer();
        peer.world.setShape(peer.named("floor").get(0), Shape.box(50, 1, 40));
        assertThat(Difference.inScenery(record(new Peer(), 0, 1), record(peer, 20, 2)))
                .hasValueSatisfying(found -> assertThat(List.of(found.tick(), found.id(), found.field()))
                        .containsExactly(20, "floor", "shape"));
    }

    @Test
    void ticksThatWereOnlyPredictedAreLeftOutOnceTheGameConfirmsTicks() throws IOException {
        Recording good = record(new Peer(), 0, 1);
        for (boolean confirms : List.of(false, true)) {
            Peer peer = new Peer();
            Recording run = record(peer, () -> {
                peer.advance(30);
                if (confirms) {
                    peer.world.journal().confirmTick(30);
                }
                IntStream.range(0, 5).forEach(ahead -> peer.step(5));
            });
            assertThat(run.confirmedTick()).isEqualTo(confirms ? 30 : 35);
            assertThat(Difference.between(good, run, TICKS).isEmpty()).isEqualTo(confirms);
        }
    }

    @Test
    void valuesOfDiscardedTicksAreNotHeldOn() throws IOException {
        Recording run = record(new Peer(), 0, 3);
        GameValue kicked = null;
        for (int tick = 1; tick <= TICKS; tick++) {
            kicked = Peer.trueInput(tick) == 5 ? GameValue.of(tick) : kicked;
            int version = run.gameTicks().finalVersion(tick).orElseThrow();
            assertThat(run.frameAt(version).values().get("kicked")).isEqualTo(kicked);
            assertThat(run.frameAt(version).gameTick()).isEqualTo(tick);
        }
    }

    @Test
    void aGameNumbersItsOwnTicksAndAPartKeepsThem() throws IOException {
        Peer peer = new Peer();
        Recording run = record(peer, () -> {
            peer.world.journal().setTick(5000);
            peer.advance(2);
            Snapshot saved = peer.world.snapshot();
            peer.advance(4);
            peer.world.restore(saved);
            peer.advance(5);
            // A level that starts again is no rollback, if the game says so.
            peer.world.restore(saved);
            peer.world.journal().setTick(5005);
            peer.advance(3);
        });
        assertThat(IntStream.rangeClosed(0, run.lastTick()).map(run.gameTicks()::gameTick))
                .containsExactly(5000, 5001, 5002, 5003, 5004, 5003, 5004, 5005, 5006);
        Path part = folder.resolve("part.plrec");
        Recording.write(run, 3, 7, part);
        try (Recording cut = Recording.open(part)) {
            assertThat(cut.gameTicks().versions(5004)).containsExactly(4, 6);
            assertThat(Difference.between(run, cut, Integer.MAX_VALUE)).isEmpty();
        }
    }

    @Test
    void theMapOfTicksAgreesWithBruteForce() {
        Random random = new Random(5);
        for (int round = 0; round < 200; round++) {
            List<Integer> numbers = new ArrayList<>();
            GameTickLog builder = new GameTickLog();
            for (int tick = 0, game = 50; tick < 30; tick++) {
                game += random.nextInt(4) > 0 ? 1 : random.nextInt(12) - 8;
                numbers.add(game);
                builder.add(tick, game);
            }
            GameTicks ticks = builder.build(GameTicks::new);
            List<Integer> kept = IntStream.range(0, 30)
                    .filter(tick -> numbers.stream().skip(tick + 1L).allMatch(later -> later > numbers.get(tick)))
                    .boxed()
                    .toList();
            assertThat(IntStream.range(0, 30).filter(tick -> !ticks.isDiscarded(tick)))
                    .isEqualTo(kept);
            assertThat(List.of(ticks.discarded(), ticks.first(), ticks.last()))
                    .containsExactly(30 - kept.size(), numbers.get(kept.get(0)), numbers.get(29));
            IntStream.range(0, 100).forEach(game -> {
                List<Integer> versions = IntStream.range(0, 30)
                        .filter(tick -> numbers.get(tick) == game)
                        .boxed()
                        .toList();
                OptionalInt last = versions.stream()
                        .mapToInt(tick -> tick)
                        .filter(kept::contains)
                        .findFirst();
                OptionalInt next = kept.stream()
                        .mapToInt(numbers::get)
                        .filter(number -> number >= game)
                        .min();
                assertThat(List.of(ticks.versions(game), ticks.finalVersion(game), ticks.finalFrom(game)))
                        .isEqualTo(List.of(versions, last, next));
            });
        }
    }
}
