package dev.plumbline.debug.explore;

import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * Spreads over the level in waves. It walks as far as it can, then jumps from where walking ended, and walks on; and at
 * last does the same again past what moves or can be pushed.
 */
final class Search {
    private final Level level;
    private final Crew crew;
    private final Atlas atlas;
    private final Runnable afterWave;
    private List<Spot> unreached;
    private boolean loose;

    Search(Level level, Crew crew, Atlas atlas, List<Spot> spots, Runnable afterWave) {
        this.level = level;
        this.crew = crew;
        this.atlas = atlas;
        this.afterWave = afterWave;
        unreached = spots.stream().filter(Spot::isStandable).toList();
    }

    void run() {
        spread(crew.gather(List.of(level.hero.position()), this::arrive));
        if (level.hasLoose()) {
            loose = true;
            spread(crew.gather(List.copyOf(atlas.places()), this::ifNearLoose));
        }
        for (List<Place> found = leavePits(); !found.isEmpty(); found = leavePits()) {
            spread(found);
        }
    }

    private List<Place> arrive(Scout scout, Vec3 start) {
        scout.setLoose(false);
        scout.put(start);
        scout.pilot.idle(2.0 / Level.RATE);
        atlas.arrival = scout.pilot.fly(new Leg(Leg.Kind.APPROACH, scout.hero.position()));
        Place place = new Place(level, scout.hero.position(), false, scout.ground(), scout.hero.save());
        return atlas.arrival == Fate.STANDS ? List.of(atlas.add(place)) : List.of();
    }

    private List<Place> ifNearLoose(Scout scout, Place place) {
        double side = place.span * level.cell + 2 * level.hero.walkSpeed() + 2 * level.hero.radius();
        Query near = Query.overlap(Shape.box(side, 2 * (level.hero.height() + level.apex), side))
                .from(place.position)
                .rotation(level.frame)
                .mask(~(1L << Level.FIXED));
        return scout.world.any(near, scout.hits) ? List.of(place) : List.of();
    }

    private void spread(List<Place> seeds) {
        for (List<Place> next = seeds; !next.isEmpty(); ) {
            List<Place> walked = new ArrayList<>();
            for (List<Place> wave = next; !wave.isEmpty(); ) {
                walked.addAll(wave);
                wave = wave(wave, (scout, place) -> Moves.walks(scout, atlas, place));
            }
            next = new ArrayList<>();
            if (level.apex > 0) {
                next.addAll(wave(walked, (scout, place) -> Moves.jumps(scout, atlas, place)));
            }
            unreached = unreached.stream()
                    .filter(spot -> atlas.at(spot.feet()) == null)
                    .toList();
            Leaps leaps = new Leaps(level, atlas, walked);
            next.addAll(wave(unreached, (scout, spot) -> leaps.to(scout, spot.feet())));
        }
    }

    /** Jumps are aimed only at new ground, so a pit must also try for the known ground around it. */
    private List<Place> leavePits() {
        List<Place> found = new ArrayList<>();
        for (List<Place> pit : Pits.closedRegions(atlas)) {
            Set<Place> inside = new HashSet<>(pit);
            Leaps leaps = new Leaps(level, atlas, pit);
            List<Place> outside = leaps.within(atlas.places()).stream()
                    .filter(place -> !inside.contains(place))
                    .toList();
            found.addAll(wave(outside, (scout, place) -> leaps.to(scout, place.position)));
        }
        return found;
    }

    private <T> List<Place> wave(List<T> items, BiFunction<Scout, T, List<Link>> work) {
        List<Place> found = atlas.enter(crew.gather(items, (scout, item) -> {
            scout.setLoose(loose);
            return work.apply(scout, item);
        }));
        afterWave.run();
        return found;
    }
}
