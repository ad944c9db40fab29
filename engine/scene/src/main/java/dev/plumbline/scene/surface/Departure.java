package dev.plumbline.scene.surface;

import dev.plumbline.core.Vec3;

/**
 * A place where two surfaces part.
 *
 * @param point on the surface that was searched
 * @param nearest the other surface's nearest point to it
 * @param distance between the two, in metres
 */
public record Departure(Vec3 point, Vec3 nearest, double distance) {
    /**
     * The largest departure, in either direction, between the walls of a reach and another surface, among the places
     * that the ball gets to.
     *
     * @param precision by how much the distance may fall short, in metres
     * @param pulse is run now and then, and may throw to cancel
     */
    public static Departure between(Reach reach, Surface other, double precision, Runnable pulse) {
        Vec3 anywhere = other.faces().get(0).centre();
        Departure[] worst = {new Departure(anywhere, anywhere, 0)};
        DepartureSearch.Listener keep = found -> {
            worst[0] = found;
            return found.distance + precision;
        };
        new DepartureSearch(reach.walls(), reach, precision, pulse).search(other.faces(), precision, keep);
        new DepartureSearch(other, reach, precision, pulse)
                .search(reach.walls().faces(), worst[0].distance + precision, keep);
        return worst[0];
    }
}
