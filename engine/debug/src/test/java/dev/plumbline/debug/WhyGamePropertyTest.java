package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterDef;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Query;
import dev.plumbline.core.Response;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In random games, what Why says of the recording agrees with what the game itself saw and decided. */
class WhyGamePropertyTest {
    private static final int TICKS = 70;

    @TempDir
    Path folder;

    /** What the game knew at the end of a tick. */
    private record Seen(
            Set<String> rejected, Set<String> inside, String ground, Set<String> hit, Set<String> refused) {}

    @Test
    void charactersListenersAndCallbacks() throws IOException {
        Set<String> reasons = new TreeSet<>();
        for (int seed = 0; seed < 8; seed++) {
            Path file = folder.resolve(seed + ".plrec");
            List<Seen> ticks = play(new Random(seed), file);
            try (Recording run = Recording.open(file)) {
                for (int tick = 1; tick <= TICKS; tick++) {
                    check(run, tick, ticks.get(tick - 1), reasons, "seed " + seed + ", tick " + tick);
                }
            }
        }
        assertThat(reasons)
                .contains(
                        "pair listener",
                        "pair touching",
                        "pair callback",
                        "pair apart",
                        "query callback",
                        "query block")
                .contains("hero listener", "hero walkable", "hero air", "hero landed")
                .noneMatch(reason -> reason.endsWith("unexplained"));
    }

    private static void check(Run run, int tick, Seen seen, Set<String> reasons, String when) {
        Scene scene = run.sceneAt(tick);
        Frame frame = run.frameAt(tick);
        for (Body body : scene.bodies()) {
            String id = body.id();
            Explanation pair = Why.pair(scene, frame, "hero", id);
            String about = when + ": " + pair.text();
            if (pair.reason().equals("listener")) {
                assertThat(seen.rejected).as(about).contains(id);
            }
            if (id.startsWith("ghost") && seen.inside.contains(id)) {
                assertThat(pair.reason()).as(about).isEqualTo("listener");
            }
            if (id.equals(seen.ground)) {
                assertThat(pair.reason()).as(about).isEqualTo("touching");
            }
            reasons.add("pair " + pair.reason());
            if (!id.equals("crate")) {
                String crate = Why.pair(scene, frame, "crate", id).reason();
                assertThat(crate).as(when).isNotEqualTo(id.startsWith("ghost") ? "touching" : "callback");
                reasons.add("pair " + crate);
            }

            Explanation query = Why.query(scene, frame, "shot", id);
            assertThat(Set.of("block", "touch").contains(query.reason()))
                    .as(when + ": " + query.text())
                    .isEqualTo(seen.hit.contains(id));
            assertThat(!query.reason().equals("callback") || seen.refused.contains(id))
                    .as(when)
                    .isTrue();
            reasons.add("query " + query.reason());
        }
        Explanation hero = Why.character(scene, frame, "hero");
        boolean agrees =
                switch (hero.reason()) {
                    case "listener" -> !seen.rejected.isEmpty();
                    case "walkable" -> !seen.ground.isEmpty() && hero.text().contains(seen.ground);
                    case "air" -> seen.ground.isEmpty() && seen.inside.stream().noneMatch(id -> id.startsWith("ghost"));
                    default ->
                        frame.characters().get("hero").decisions().stream()
                                .anyMatch(each -> each.reason().equals(hero.reason()));
                };
        assertThat(agrees).as(when + ": " + hero.text()).isTrue();
        reasons.add("hero " + hero.reason());
    }

    /** The listener rejects every ghost, and a ledge unless it is met from above. */
    private static List<Seen> play(Random random, Path file) throws IOException {
        World world = new World();
        world.add(BodyDef.of(Shape.box(30, 1, 30)).name("floor").position(0, -0.5, 0));
        for (int i = 0; i < 6; i++) {
            world.add(BodyDef.of(Shape.box(random.nextDouble(0.5, 2), random.nextDouble(0.05, 0.5), 2))
                    .name(List.of("ghost", "ledge", "solid").get(i % 3) + i)
                    .position(random.nextDouble(-2, 2), random.nextDouble(0, 1.6), random.nextDouble(-2, 2)));
        }
        BodyId crate = world.add(BodyDef.of(Shape.box(0.4, 0.4, 0.4))
                .name("crate")
                .type(BodyType.DYNAMIC)
                .position(1, 2.2, 0));
        world.setContactFilter(crate, contact -> !contact.other().name().startsWith("ghost"));
        CharacterBody hero =
                world.add(CharacterDef.of(CharacterType.MOVER).name("hero").position(0, 2, 0));
        Set<String> rejected = new HashSet<>();
        hero.setListener(contact -> {
            String name = contact.body().name();
            boolean counts = name.startsWith("ledge")
                    ? contact.normal().y() > 0.9 && contact.gap() > -0.01
                    : !name.startsWith("ghost");
            if (!counts) {
                rejected.add(name);
            }
            return counts;
        });
        List<Seen> ticks = new ArrayList<>();
        Hits hits = new Hits();
        try (Recorder recorder = Recorder.start(world, file)) {
            for (int tick = 1; tick <= TICKS; tick++) {
                if (tick % 15 == 0) {
                    hero.walk(random.nextDouble(-3, 3), 0, random.nextDouble(-3, 3));
                    hero.jump(random.nextDouble(0, 5));
                }
                rejected.clear();
                world.step();
                Set<String> inside = new HashSet<>();
                world.bodies().stream()
                        .filter(body -> world.gap(hero.body(), body).distance() == 0)
                        .forEach(body -> inside.add(body.name()));
                Set<String> refused = new HashSet<>();
                Query shot = Query.ray()
                        .name("shot")
                        .from(0, 4, 0)
                        .along(new Vec3(random.nextDouble(-0.5, 0.5), -1, random.nextDouble(-0.5, 0.5)), 6)
                        .callback((hit, proposed) -> {
                            if (hit.body().name().startsWith("ghost")) {
                                refused.add(hit.body().name());
                                return Response.IGNORE;
                            }
                            return hit.body().name().startsWith("ledge") ? Response.TOUCH : proposed;
                        });
                Set<String> hit = new HashSet<>();
                boolean all = random.nextBoolean();
                if (all ? world.query(shot, hits) : world.nearest(shot, hits)) {
                    hit.add(hits.block().body().name());
                }
                for (int i = 0; all && i < hits.touchCount(); i++) {
                    hit.add(hits.touch(i).body().name());
                }
                String ground =
                        hero.ground() == Ground.AIR ? "" : hero.groundBody().name();
                ticks.add(new Seen(Set.copyOf(rejected), inside, ground, hit, refused));
            }
            recorder.flush();
        }
        return ticks;
    }

    /** Two balls fly straight until they meet, so the nearest that they come is known. */
    @Test
    void tunnellingIsNamedExactlyWhereItHappensAndCcdEndsIt() {
        int tunnelled = 0;
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            double time = random.nextDouble(1.2, 1.8) / 60;
            Vec3 fast = new Vec3(random.nextDouble(100, 300), 0, 0);
            Vec3 across = new Vec3(random.nextDouble(-50, 50), 0, random.nextDouble(20, 90));
            double miss = random.nextDouble(0, 0.4);
            Scene empty = Scene.empty();
            Scene scene = empty.withSettings(empty.settings().withGravity(Vec3.ZERO))
                    .with(ball("shot", 0.05, fast, fast.times(-time)))
                    .with(ball("mark", 0.2, across, across.times(-time).plus(new Vec3(0, miss, 0))));
            Timeline run = new Timeline(scene);
            Explanation why = Why.pair(run, 2, "mark", "shot");
            String about = "seed " + seed + ": " + why.text();
            boolean deflected = run.frameAt(2).bodies().get("shot").velocity().distanceTo(fast) > 1e-6;
            if (deflected || miss > 0.25) {
                assertThat(why.reason()).as(about).isIn("touching", "apart");
            } else if (miss < 0.24) {
                assertThat(why.reason()).as(about).isIn("tunnelled", "touching");
            }
            if (why.reason().equals("tunnelled") && miss < 0.2) {
                tunnelled++;
                Timeline fixed = new Timeline(
                        scene.with(scene.bodies().require(why.setting().id()).withCcd(true)));
                assertThat(fixed.frameAt(4).bodies().get("shot").velocity().distanceTo(fast))
                        .as(about)
                        .isGreaterThan(1);
                assertThat(Why.pair(fixed, 2, "mark", "shot").reason())
                        .as(about)
                        .isEqualTo("touching");
            }
        }
        assertThat(tunnelled).isGreaterThan(20);
    }

    private static Body ball(String id, double radius, Vec3 velocity, Vec3 position) {
        return Body.of(id, new ShapeDef.Sphere(radius))
                .withType(BodyType.DYNAMIC)
                .withVelocity(velocity)
                .withPosition(position);
    }
}
