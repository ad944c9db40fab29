package dev.plumbline.debug.explore;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterDecision;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Hit;
import dev.plumbline.core.MoverProbe;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what looks passable and is not. Wherever the character was stopped, a twin that is a little more able tries the
 * same way; if that gets through, halving the difference in one setting gives the measure.
 */
final class NearMisses {
    /** How much more able the twin is. */
    private static final double STEP = 1.25;

    private static final double SIZE = 0.9;
    private static final double DEGREES = 5;
    /** How far the twin goes to come out on the other side, in cells. */
    private static final int LONGEST = 24;

    private static final int HALVINGS = 11;

    /** A face that is steeper than this, in degrees, is a wall and not a bank. */
    private static final double UPRIGHT = 85;

    /** A way on which the search was stopped, at about {@code stop}. */
    private record Way(ReachedPlace from, Vec3 direction, Vec3 stop, boolean upright) {}

    /** A setting, from the character's own value to the twin's, and how to say what the level needs of it. */
    private record Setting(
            String kind, double own, double eased, DoubleFunction<SceneCharacter> twin, DoubleFunction<String> text) {}

    private record Miss(Way way, int setting, Vec3 position, Vec3 beyond) {}

    private record Question(Vec3 from, Vec3 direction, Vec3 stop, boolean upright) {}

    private record Answer(int setting, Vec3 stop, Vec3 beyond) {}

    private final AuditLevel level;
    private final SearchWorker worker;
    private final Way way;
    private final SceneCharacter hero;
    /** Where the character itself is stopped. */
    private Vec3 stop;

    /** Where the last twin that got through came out. */
    private Vec3 beyond = Vec3.ZERO;

    private NearMisses(SearchWorker worker, Way way) {
        this.worker = worker;
        this.way = way;
        level = worker.level;
        hero = level.hero.withHeight(way.upright() ? level.hero.height() : level.crouched);
        stop = way.from().position;
    }

    static List<Finding> find(AuditLevel level, WorkerPool pool, PlaceGraph graph) {
        List<Way> ways = new ArrayList<>();
        Set<List<Vec3>> stops = new HashSet<>();
        for (ReachedPlace place : graph.places()) {
            for (ReachedPlace.Stop stop : place.stops) {
                // The cells one behind the other are stopped at much the same point.
                Vec3 at = level.toGrid(stop.position()).times(2 / level.cell).map(Math::floor);
                if (stops.add(List.of(at, place.direction(stop.index())))) {
                    ways.add(new Way(place, place.direction(stop.index()), stop.position(), false));
                }
            }
            for (PlaceLink link : place.links) {
                ReachedPlace to = link.to();
                if (place.tall && to != null && !to.tall && link.manoeuvre().kind() == Manoeuvre.Kind.STEP) {
                    ways.add(new Way(
                            place,
                            level.level(link.manoeuvre().aim().minus(place.position))
                                    .normalized(),
                            place.position,
                            true));
                }
            }
        }
        List<Miss> misses = pool.gather(ways, (worker, way) -> new NearMisses(worker, way).miss());
        List<List<Miss>> groups = new ArrayList<>();
        for (int setting = 0; setting < 4; setting++) {
            int wanted = setting;
            List<Miss> alike =
                    misses.stream().filter(miss -> miss.setting() == wanted).toList();
            groups.addAll(Clusters.of(
                    alike, miss -> miss.way().from().alongItsLane(miss.position()), miss -> 4 * level.cell));
        }
        List<Staircases.Flight> flights = Staircases.find(level, pool, graph);
        if (groups.isEmpty() && flights.isEmpty()) {
            return List.of();
        }
        groups.removeIf(group -> group.get(0).setting() == 0
                && flights.stream()
                        .anyMatch(flight -> group.stream().anyMatch(miss -> Staircases.isOn(flight, miss.position()))));
        Detours detours = new Detours(level, pool, graph);
        List<Obstacle> obstacles =
                new ArrayList<>(pool.gather(groups, (worker, group) -> obstacle(worker, group, detours)));
        for (Staircases.Flight flight : flights) {
            Detours.Cost cost = detours.of(flight.from(), flight.top(), false);
            // Stairs are plainly meant to be walked up, wherever they lead.
            obstacles.add(new Obstacle(
                    Staircases.describe(level, flight), Objects.requireNonNullElse(cost, Detours.Cost.SLIGHT)));
        }
        return Obstacle.ranked(obstacles, level.scene);
    }

    /** The misses at one place as an obstacle, unless it costs the character too little. */
    private static List<Obstacle> obstacle(SearchWorker worker, List<Miss> group, Detours detours) {
        List<Miss> central =
                Clusters.fromMiddle(group, Miss::position).stream().limit(4).toList();
        Miss middle = central.get(0);
        Detours.Cost cost =
                detours.of(middle.way().from(), middle.beyond(), middle.way().upright());
        if (cost == null) {
            return List.of();
        }
        // A way that meets it at a slant needs more than one that meets it squarely.
        return central.stream()
                .map(miss -> new NearMisses(worker, miss.way()).measure(miss, middle.position()))
                .min(Map.Entry.comparingByKey())
                .map(least -> new Obstacle(least.getValue(), cost))
                .stream()
                .toList();
    }

    private List<Setting> settings() {
        double width = 2 * hero.radius();
        return List.of(
                new Setting(
                        "step-too-high",
                        hero.stepHeight(),
                        STEP * hero.stepHeight(),
                        hero::withStepHeight,
                        step -> " is " + over(step + 0.001, hero.stepHeight(), Words::length)
                                + " high, and stepHeight is " + Words.length(hero.stepHeight())),
                new Setting(
                        "too-narrow",
                        width,
                        SIZE * width,
                        wide -> hero.withRadius(wide / 2),
                        wide -> tooSmall(wide, width, " wide")),
                new Setting(
                        "too-low",
                        hero.height(),
                        Math.max(level.isBox() ? 0 : width, SIZE * hero.height()),
                        hero::withHeight,
                        high -> tooSmall(high, hero.height(), " high") + (way.upright() ? "" : " when crouched")),
                new Setting(
                        "too-steep",
                        hero.maxSlope(),
                        Math.min(89, hero.maxSlope() + DEGREES),
                        hero::withMaxSlope,
                        slope -> " slopes at " + over(slope, hero.maxSlope(), Words::degrees) + ", and maxSlope is "
                                + Words.degrees(hero.maxSlope())));
    }

    /** A measure that is over a limit must not read as equal to it. */
    private static String over(double measure, double limit, DoubleFunction<String> words) {
        return (words.apply(measure).equals(words.apply(limit)) ? "just over " : "") + words.apply(measure);
    }

    /** A way as large as the character still stops it, since a mover keeps its skin clear all round. */
    private String tooSmall(double passes, double own, String adjective) {
        double room = passes + 2 * MoverProbe.SKIN;
        String name = Words.name(hero.id());
        return room < own && !Words.length(room).equals(Words.length(own))
                ? " leaves a way " + Words.length(room) + adjective + ", and " + name + " is " + Words.length(own)
                        + adjective
                : " leaves a way with no room to spare: with its skin, " + name + " is "
                        + Words.length(own + 2 * MoverProbe.SKIN) + adjective;
    }

    /** Whether a face that is too steep even for the twin stands squarely in the way, above any step and below any lintel. */
    private boolean isHopeless() {
        double height = STEP * hero.stepHeight() + 0.05;
        Hit hit = height < SIZE * (hero.height() - hero.radius())
                ? worker.ray(level.above(stop, height), way.direction(), 2 * hero.radius())
                : null;
        double slope = hit == null || hit.startedInside() || hit.normal().dot(way.direction()) >= -0.5
                ? 0
                : hit.normal().degreesTo(level.up);
        // An upright wall may have a narrow way beside the ray, which the crouched twin slides into.
        return slope > hero.maxSlope() + DEGREES + 1 && (way.upright() || slope < UPRIGHT);
    }

    private List<Miss> miss() {
        Question question = new Question(way.from().position, way.direction(), way.stop(), way.upright());
        Answer answer = worker.recall(question, Answer.class, () -> {
            int setting = settingThatFails();
            return new Answer(setting, stop, beyond);
        });
        return answer.setting() < 0
                ? List.of()
                : List.of(new Miss(way, answer.setting(), answer.stop(), answer.beyond()));
    }

    /** The index of the one setting that keeps the character from getting through, or -1. */
    private int settingThatFails() {
        worker.visit(way.from().position);
        stop = way.stop();
        worker.visit(stop);
        if (isHopeless()) {
            return -1;
        }
        List<Setting> settings = settings();
        SceneCharacter able = hero.withStepHeight(settings.get(0).eased())
                .withRadius(settings.get(1).eased() / 2)
                .withHeight(settings.get(2).eased())
                .withMaxSlope(settings.get(3).eased());
        // The search has found where the crouched character stops, so its twin, which mostly fails, can go first.
        boolean onlyTwinPasses = way.upright() ? findStop() && getsThrough(able) : getsThrough(able) && findStop();
        if (!onlyTwinPasses || getsRound()) {
            return -1;
        }
        for (int i = 0; i < settings.size(); i++) {
            if (getsThrough(settings.get(i).twin().apply(settings.get(i).eased()))) {
                return i;
            }
        }
        return -1;
    }

    /** The finding, by how far the setting must be eased. */
    private Map.Entry<Double, Finding> measure(Miss miss, Vec3 position) {
        Setting setting = settings().get(miss.setting());
        findStop();
        double fails = setting.own();
        double passes = setting.eased();
        for (int i = 0; i < HALVINGS; i++) {
            double between = (fails + passes) / 2;
            boolean through = getsThrough(setting.twin().apply(between));
            passes = through ? between : passes;
            fails = through ? fails : between;
        }
        String culprit = setting.kind().equals("too-low") ? roof() : culprit();
        String text = (culprit == null ? "the level" : Words.name(culprit))
                + setting.text().apply(passes);
        List<String> ids =
                Stream.concat(Stream.ofNullable(culprit), Stream.of(hero.id())).toList();
        return Map.entry(Math.abs(passes - setting.own()), Finding.of(setting.kind(), text, position, ids));
    }

    /** Says whether the character is stopped, and not only turned aside. */
    private boolean findStop() {
        CharacterBody walker = walker(hero, way.from().position);
        boolean grounded = press(walker, ManoeuvreTrials.PRESS_CELLS);
        stop = walker.position();
        grounded &= press(walker, 0.5);
        double slid = level.apart(walker.position(), stop);
        // Along a step, a lintel or a slope it may slide, but then no faster than at 30° to it.
        boolean stopped = grounded && slid < 0.25 * level.cell;
        worker.world.remove(walker.body());
        return stopped;
    }

    /** Whether the character only grazes a corner, and would pass it from a little to one side. */
    private boolean getsRound() {
        Vec3 aside = way.direction().cross(level.up).times(hero.radius());
        return Stream.of(0.0, 0.2, -0.2, 0.5, -0.5, 1.0, -1.0)
                .anyMatch(share -> getsThrough(hero, way.from().position.plus(aside.times(share))));
    }

    private boolean getsThrough(SceneCharacter twin) {
        return getsThrough(twin, way.from().position);
    }

    /** Whether a twin gets well past where the character stops, to where that could stand. */
    private boolean getsThrough(SceneCharacter twin, Vec3 start) {
        CharacterBody walker = walker(twin, start);
        double needed = 2 * hero.radius();
        double gone = 0;
        boolean through = false;
        boolean going = press(walker, ManoeuvreTrials.PRESS_CELLS);
        for (int i = 0; i < LONGEST && going && !through; i++) {
            going = press(walker, 1);
            double now = walker.position().minus(stop).dot(way.direction());
            going &= now > gone + 0.5 * level.cell;
            gone = now;
            through = going
                    && gone > needed
                    && level.isWalkable(walker.groundNormal())
                    && worker.fits(level.above(walker.position(), 0.02), way.upright());
        }
        beyond = through ? walker.position() : beyond;
        worker.world.remove(walker.body());
        return through;
    }

    private @Nullable String roof() {
        for (double ahead = 0; ahead < 2 * hero.radius(); ahead += hero.radius() / 10) {
            Vec3 waist = level.above(stop.plus(way.direction().times(ahead)), hero.height() / 2);
            Hit roof = worker.ray(waist, level.up, hero.height() / 2 + 0.01);
            if (roof != null && !roof.startedInside()) {
                return roof.body().name();
            }
        }
        return culprit();
    }

    private @Nullable String culprit() {
        worker.world.traceCharacters(true);
        CharacterBody walker = walker(hero, way.from().position);
        press(walker, ManoeuvreTrials.PRESS_CELLS + 0.5);
        String culprit = walker.decisions().stream()
                .filter(decision ->
                        !Set.of("snapped", "stepped-up", "pushed-out").contains(decision.reason()))
                .map(CharacterDecision::body)
                .filter(Objects::nonNull)
                .map(BodyId::name)
                .findFirst()
                .orElse(null);
        worker.world.remove(walker.body());
        worker.world.traceCharacters(false);
        return culprit;
    }

    private CharacterBody walker(SceneCharacter settings, Vec3 start) {
        CharacterBody walker = worker.add(settings.withPosition(start), settings.height());
        // A thinner twin starts a little above a slope.
        for (int i = 0; i < 8 && walker.ground() != Ground.WALKABLE; i++) {
            walker.advance();
        }
        worker.visit(start);
        worker.visit(walker.position());
        return walker;
    }

    private boolean press(CharacterBody walker, double cells) {
        walker.walk(way.direction().times(cells * level.cell * AuditLevel.RATE));
        walker.advance();
        worker.visit(walker.position());
        return walker.ground() == Ground.WALKABLE;
    }
}
