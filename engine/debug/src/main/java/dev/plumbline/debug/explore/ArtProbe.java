package dev.plumbline.debug.explore;

import dev.plumbline.core.Hit;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.surface.BodySurfaces;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Measures the art against the collision around one place that the character gets to. */
final class ArtProbe {
    /** Distances are measured up to so many metres. */
    static final double FAR = 2;

    /** Smaller differences, in metres, go unnoticed beside the body and under the feet. */
    private static final double BESIDE = 0.15;

    private static final double UNDER = 0.06;

    /** A plain or a lane is sampled at so many points along its side, and near other art or a wall at up to so many. */
    private static final int COARSE = 32;

    private static final int FINE = 512;

    enum Kind {
        INVISIBLE_WALL,
        WALK_THROUGH,
        FLOATING_FEET,
        SINKING_FEET
    }

    /**
     * One measurement.
     *
     * @param body the collider for a wall or floating feet, and otherwise the art
     * @param metres 0 if they agree
     */
    record Reading(Kind kind, String body, Vec3 at, double metres) {}

    private record Subject(Kind kind, String body) {}

    private final AuditLevel level;
    private final LevelArt art;
    private final SearchWorker worker;
    private final double radius;
    /** Art up to this height is under the feet, and above it in the way. */
    private final double knee;

    private final Map<Subject, Reading> worst = new LinkedHashMap<>();

    private ArtProbe(LevelArt art, SearchWorker worker) {
        this.art = art;
        this.worker = worker;
        level = worker.level;
        radius = level.hero.radius();
        knee = Math.min(level.crouched / 2, Math.max(level.hero.stepHeight(), level.hero.height() / 6));
    }

    /** The worst reading of each kind for each body. */
    static List<Reading> at(LevelArt art, SearchWorker worker, ReachedPlace place) {
        worker.setLoose(false);
        ArtProbe probe = new ArtProbe(art, worker);
        if (place.plain != null && place.plain.isWide()) {
            Tile tile = place.plain.tile();
            probe.square(place.plain, Tile.square(tile.cell(), tile.column(), tile.row(), tile.span()));
        } else if (place.lanes() != null) {
            probe.lane(place);
        } else if (!place.loose || worker.fits(place.position, false)) {
            probe.cell(place, place.position);
        }
        return List.copyOf(probe.worst.values());
    }

    private void note(Kind kind, String body, Vec3 at, double metres) {
        worst.merge(
                new Subject(kind, body),
                new Reading(kind, body, at, metres),
                (old, fresh) -> fresh.metres > old.metres ? fresh : old);
    }

    private void square(Plain plain, Tile square) {
        Tile tile = plain.tile();
        Vec3 centre = square.centre();
        double side = square.span() * level.cell;
        if (!tile.contains(centre, side * Math.sqrt(0.5))) {
            return;
        }
        if (square.span() == 1) {
            if (tile.contains(centre, 0)) {
                Vec3 feet = plain.feet(worker, centre);
                feet(feet);
                body(feet, level.hero.height());
            }
            return;
        }
        boolean cluttered = !plain.isLevel()
                || isCluttered(level.toWorld(centre.with(1, plain.slab().high())), side);
        boolean even = !cluttered
                && isOnOneFace(level.toWorld(centre.with(1, plain.slab().high())), side);
        if (!even && square.span() > tile.span() / (cluttered ? FINE : COARSE)) {
            square.parts(false).forEach(part -> square(plain, part));
        } else if (even || tile.contains(centre, 0)) {
            Vec3 feet = plain.feet(worker, tile.closest(centre));
            feet(feet);
            if (cluttered) {
                body(feet, level.hero.height());
            }
        }
    }

    /** Whether art stands in the way anywhere on a level square. */
    private boolean isCluttered(Vec3 middle, double side) {
        double height = level.hero.height();
        Query room = Query.overlap(Shape.box(side + 2 * radius, height, side + 2 * radius))
                .from(level.above(middle, height / 2 + UNDER))
                .rotation(level.frame)
                .mask(1L << LevelArt.SOLID);
        return art.shapes.any(room, worker.hits);
    }

    /** Whether one face of the art lies at all four corners of a level square, and so at all between. */
    private boolean isOnOneFace(Vec3 middle, double side) {
        BodySurfaces.Nearest under = art.all.nearest(middle, UNDER);
        for (int i = 4; i < ReachedPlace.DIRECTIONS && under != null; i++) {
            Vec3 corner = under.member()
                    .pose()
                    .inverse()
                    .apply(middle.plus(ReachedPlace.direction(level, i).times(side * Math.sqrt(0.5))));
            under = under.face().nearest(corner).distanceTo(corner) < UNDER ? under : null;
        }
        return under != null;
    }

    /** The collision is the same all along a lane, but its art need not be. */
    private void lane(ReachedPlace place) {
        List<Vec3> ends = place.alongItsLane(place.position);
        double cells = level.apart(ends.get(1), ends.get(2)) / level.cell;
        int count = (int) Math.min(place.walls != 0 ? FINE : COARSE, Math.ceil(cells));
        cell(place, place.position);
        for (int i = 0; i < count; i++) {
            worker.goTo(place, ends.get(1).lerp(ends.get(2), (i + 0.5) / count));
            cell(place, worker.hero.position());
        }
    }

    private void cell(ReachedPlace place, Vec3 position) {
        double height = place.tall ? level.hero.height() : level.crouched;
        feet(position);
        body(position, height);
        for (int i = 0; i < ReachedPlace.DIRECTIONS; i++) {
            if ((place.walls >> i & 1) != 0) {
                Vec3 direction = place.direction(i);
                double press = ManoeuvreTrials.PRESS_CELLS * level.cell;
                double free = worker.freeWay(level.above(position, 0.02), direction.times(press));
                Vec3 stop = position.plus(direction.times(free));
                double room = worker.fits(stop, true) ? level.hero.height() : level.crouched;
                body(stop, room);
                wall(stop, direction, room);
            }
        }
    }

    private void feet(Vec3 feet) {
        Vec3 down = level.up.negated();
        Hit ground = worker.ray(level.above(feet, 0.02), down, 0.04 + radius / 2);
        if (ground == null || ground.startedInside()) {
            return;
        }
        Vec3 sole = ground.point();
        String floor = ground.body().name();
        Hit over = artAlong(Query.ray().mask(1L << LevelArt.SOLID), level.above(sole, knee), down, knee - UNDER);
        if (over != null && !over.startedInside()) {
            Vec3 top = over.point();
            String covering = over.body().name();
            // Trim that overhangs a wall's foot is near that wall's collider.
            if (art.collision.distance(top, FAR) > UNDER) {
                note(Kind.SINKING_FEET, covering, top, top.distanceTo(sole));
            }
        } else if (!art.isUnknown(floor, sole)) {
            double metres = 0;
            if (!isShown(sole, down, UNDER)
                    && art.all.nearest(sole, UNDER) == null
                    && !isBuried(sole)
                    && !isBridged(sole)) {
                Hit below = artAlong(Query.ray(), sole, down, FAR);
                metres = below == null ? art.all.distance(sole, FAR) : below.distance();
            }
            note(Kind.FLOATING_FEET, floor, sole, metres);
        }
    }

    /** Whether art lies under a foot's width on both sides of a point, as where the rounded corners of tiles meet. */
    private boolean isBridged(Vec3 sole) {
        for (int i = 0; i < ReachedPlace.DIRECTIONS / 2; i++) {
            Vec3 side = ReachedPlace.direction(level, i).times(radius / 2);
            if (art.all.nearest(sole.plus(side), UNDER) != null && art.all.nearest(sole.minus(side), UNDER) != null) {
                return true;
            }
        }
        return false;
    }

    /** Whether the first art above a point is a top, so that the point is in or under it and nothing is seen to float. */
    private boolean isBuried(Vec3 point) {
        Hit above = artAlong(Query.ray(), point, level.up, level.hero.height());
        if (above == null || above.startedInside()) {
            return above != null;
        }
        BodySurfaces.Nearest face = art.all.nearest(above.point(), UNDER);
        return face != null && face.normal().dot(level.up) > 0;
    }

    /** Looks for art within balls that fill the character from the knee up. */
    private void body(Vec3 feet, double height) {
        double ball = Math.min(radius, (height - knee) / 2);
        Query filled = Query.overlap(Shape.capsule(ball, height - knee))
                .from(level.above(feet, (knee + height) / 2))
                .rotation(level.frame)
                .mask(1L << LevelArt.SOLID);
        boolean meets = art.shapes.any(filled, worker.hits);
        for (int i = 0; i < 3 && meets; i++) {
            Vec3 centre = level.above(feet, knee + ball + i * (height - knee - 2 * ball) / 2);
            BodySurfaces.Nearest met = art.solid.nearest(centre, ball);
            double metres = met == null ? 0 : art.collision.distance(met.point(), FAR);
            if (met != null && metres > BESIDE) {
                note(Kind.WALK_THROUGH, met.member().body().id(), met.point(), metres);
            }
        }
    }

    private void wall(Vec3 feet, Vec3 direction, double height) {
        for (int i = 0; i < 3; i++) {
            Vec3 from = level.above(feet, knee + 0.02 + i * (height - knee - 0.1) / 2);
            Hit hit = worker.ray(from, direction, 1.5 * radius);
            if (hit == null
                    || hit.startedInside()
                    || level.isWalkable(hit.normal())
                    || hit.normal().dot(direction) > -0.5) {
                continue;
            }
            Vec3 point = hit.point();
            Vec3 inwards = level.level(hit.normal()).normalized().negated();
            String collider = hit.body().name();
            if (!art.isUnknown(collider, point)) {
                double metres = isShown(point, inwards, BESIDE) ? 0 : art.all.distance(point, FAR);
                boolean unseen = metres > BESIDE && !isFenced(point, inwards, level.height(feet), height);
                note(Kind.INVISIBLE_WALL, collider, point, unseen ? metres : 0);
            }
        }
    }

    /** Whether art at any height would stop a body of half the width there too, as a railing or a table's edge does. */
    private boolean isFenced(Vec3 point, Vec3 inwards, double floor, double height) {
        Vec3 middle = level.above(level.level(point), floor + (knee + height) / 2);
        Query post = Query.sweep(Shape.cylinder(radius / 2, height - knee)).rotation(level.frame);
        return artAlong(post, middle.minus(inwards.times(radius)), inwards, radius / 2 + BESIDE) != null;
    }

    /** Whether a line through a point meets art within so many metres, which is far quicker to tell than the nearest art. */
    private boolean isShown(Vec3 point, Vec3 direction, double metres) {
        Hit hit = artAlong(Query.ray(), point.minus(direction.times(metres)), direction, 2 * metres);
        return hit != null && !hit.startedInside();
    }

    private @Nullable Hit artAlong(Query cast, Vec3 from, Vec3 direction, double distance) {
        return distance > 0 && art.shapes.nearest(cast.from(from).along(direction, distance), worker.hits)
                ? worker.hits.block()
                : null;
    }
}
