package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saved worlds in the release that saved them, and as another release sees them. */
class SavedWorldTest {
    /** Loads standard input, and prints the hash of a second later. */
    public static void main(String[] args) throws IOException {
        World world = new World();
        world.load(System.in.readAllBytes());
        System.out.print(hashAfterASecond(world));
    }

    private static long hashAfterASecond(World world) {
        world.setContactFilter(world.findAll("shelf").get(0), contact -> false);
        world.characters().get(0).setListener(null);
        for (int tick = 0; tick < 50; tick++) {
            world.step();
        }
        return world.hash();
    }

    private static List<String> lines(Events events) {
        return IntStream.range(0, events.size())
                .mapToObj(i -> events.kind(i) + " " + events.a(i) + " " + events.b(i) + " " + events.isSensor(i)
                        + (events.kind(i) == EventKind.EXIT ? " " + events.cause(i) : ""))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aRunThatIsLoadedAgainAndAgainHasTheSameBits(int seed) throws SavedWorldException {
        Chaos chaos = new Chaos(seed);
        World world = chaos.build();
        world.add(CharacterDef.of(CharacterType.MOVER).name("walker").position(-4, 2, 0))
                .walk(1, 0, 0.5);
        World copy = new World();
        copy.load(world.save());
        for (int tick = 0; tick < 150; tick++) {
            chaos.edit(world);
            chaos.edit(copy);
            if (tick % 11 == 0) {
                byte[] bytes = copy.save();
                assertThat(bytes).isEqualTo(world.save());
                assertEveryEnterKeepsItsExit(world, bytes);
                copy = new World(1);
                LoadReport report = copy.load(bytes);
                assertThat(report.exact()).as("at tick %d", tick).isTrue();
                for (BodyId body : report.withoutContactFilter()) {
                    copy.setContactFilter(body, world.contactFilter(body));
                }
                assertThat(lines(copy.events())).isEqualTo(lines(world.events()));
            }
            world.step();
            copy.step();
            assertThat(copy.hash()).as("at tick %d", tick).isEqualTo(world.hash());
        }
        assertThat(copy.bodies()).isEqualTo(world.bodies());
        assertThat(copy.joints()).isEqualTo(world.joints());
    }

    /** In another release, the next tick's events must take the meetings of the saved moment to its own. */
    private static void assertEveryEnterKeepsItsExit(World world, byte[] bytes) throws SavedWorldException {
        World other = new World();
        other.load(SavedBytes.ofOtherEngine(bytes));
        other.step();
        int due = world.meetings().size() + world.physics.events.waitingExits().size();
        for (int i = 0; i < other.events().size(); i++) {
            due += other.events().kind(i) == EventKind.ENTER
                    ? 1
                    : other.events().kind(i) == EventKind.EXIT ? -1 : 0;
        }
        assertThat(other.meetings().size()).isEqualTo(due);
    }

    @Test
    void anotherJvmGoesOnWithTheSameBits() throws IOException, InterruptedException {
        World world = new Fairground().world;
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        getClass().getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (OutputStream input = process.getOutputStream()) {
            input.write(world.save());
        }
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .isEqualTo(Long.toString(hashAfterASecond(world)));
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void anotherReleaseGoesOnWithTheSameHandlesSleepersAndEvents() throws SavedWorldException {
        Fairground fair = new Fairground();
        World world = fair.world;
        World other = new Fairground().world;
        LoadReport report = other.load(SavedBytes.ofOtherEngine(world.save()));
        assertThat(report.warnings()).singleElement().asString().contains("not go on bit for bit");
        assertThat(lines(other.meetings())).isEqualTo(lines(world.meetings())).isNotEmpty();
        for (int tick = 0; tick < 10; tick++) {
            world.step();
            other.step();
            assertThat(lines(other.events())).isEqualTo(lines(world.events()));
            for (BodyId body : world.bodies()) {
                assertNear(other.position(body), world.position(body), 0.005);
                assertThat(other.isAsleep(body)).isEqualTo(world.isAsleep(body));
            }
        }
        assertThat(other.isAsleep(fair.body("crate"))).isTrue();
        other.wake(fair.body("lid"));
        assertThat(other.isAsleep(fair.body("crate"))).isFalse();
        BodyDef def = BodyDef.of(Stage.CUBE).position(v(1, 2, 3));
        assertThat(other.add(def)).isEqualTo(world.add(def));
        assertThat(other.group("cellar").isLoaded()).isFalse();
        assertThat(other.group("far").isStreamed()).isTrue();
    }

    @Test
    void theGamesObjectsAreKeptOrListed() throws SavedWorldException {
        Fairground fair = new Fairground();
        byte[] bytes = fair.world.save();
        LoadReport report = new World().load(bytes);
        assertThat(report)
                .isEqualTo(new LoadReport(
                        true, List.of(fair.body("crate")), List.of(fair.body("shelf")), List.of(fair.body("hero"))));
        assertThat(report.warnings()).hasSize(3).first().asString().contains("user data of crate");

        fair.world.step();
        assertThat(fair.world.load(bytes).warnings()).isEmpty();
        assertThat(fair.world.userData(fair.body("crate"))).isEqualTo("loot");
        assertThat(fair.world.contactFilter(fair.body("shelf"))).isNotNull();
    }
}
