package dev.plumbline.debug.explore;

import dev.plumbline.core.CharacterState;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Vec3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says which place the character is at: a known one, or a new cell, lane or plain. */
final class Arrivals {
    /** The heights of new places are rounded to this, in metres, so that they do not depend on the way there. */
    private static final double GRAIN = 0x1p-20;

    private Arrivals() {}

    /** The place at which a move has left it standing. */
    static ReachedPlace after(SearchWorker worker, PlaceGraph graph, Move move) {
        return at(worker, graph, move.end(), move.ground(), move.state());
    }

    /** The place at which the worker's character stands. */
    static ReachedPlace here(SearchWorker worker, PlaceGraph graph) {
        return at(worker, graph, worker.hero.position(), worker.ground(), worker.hero.save());
    }

    /** The place at a point of the grid that is within the margin of a plain. */
    static ReachedPlace beside(SearchWorker worker, PlaceGraph graph, Plain plain, Vec3 point) {
        AuditLevel level = worker.level;
        ReachedPlace known =
                plain.slab().thickness() < graph.sameHeight / 2 ? graph.onGrid(plain.near(level, point)) : null;
        return known != null ? known : at(worker, graph, plain.feet(worker, point), plain.solid(), null);
    }

    private static ReachedPlace at(
            SearchWorker worker, PlaceGraph graph, Vec3 feet, int ground, @Nullable CharacterState state) {
        AuditLevel level = worker.level;
        Vec3 point = level.toGrid(feet);
        Survey.Site site = graph.survey.at(point, graph.sameHeight);
        ReachedPlace known = graph.find(site, point, graph.sameHeight);
        Plain plain = site.plain();
        Tile lane = site.lane();
        if (known != null) {
            return known;
        } else if (plain != null) {
            Vec3 middle = plain.tile().middle().with(1, point.y());
            boolean there = state == null && middle.distanceTo(point) < GRAIN;
            return new ReachedPlace(
                    worker, there ? rounded(level, middle) : plain.feet(worker, middle), site, plain.solid(), null);
        } else if (lane != null) {
            // A lane is explored at its point that is nearest to the start, which is where its findings are then
            // marked.
            ReachedPlace entered = new ReachedPlace(worker, feet, site, ground, state);
            Lanes lanes = Objects.requireNonNull(lane.lanes());
            Vec3 nearest = lane.closestOn(lanes.offset(point), level.gridStart, level.cell / 2);
            return lane.contains(nearest, 0) && worker.putAlong(lanes, entered.closest(level.toWorld(nearest)))
                    ? new ReachedPlace(worker, worker.hero.position(), site, worker.ground(), null)
                    : entered;
        }
        Vec3 middle = ReachedPlace.middleOfCell(level, point);
        if (middle.distanceTo(point) < GRAIN) {
            Vec3 position = rounded(level, middle);
            if (state != null) {
                worker.put(position);
            }
            if (state == null || worker.hero.ground() == Ground.WALKABLE) {
                return new ReachedPlace(worker, position, site, ground, null);
            }
        }
        return new ReachedPlace(worker, feet, site, ground, state);
    }

    private static Vec3 rounded(AuditLevel level, Vec3 point) {
        return level.toWorld(point.with(1, Math.ceil(point.y() / GRAIN) * GRAIN));
    }
}
