package dev.plumbline.debug.audit;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A level that is built about the origin, and then put at a seeded place and angle. */
final class Plot {
    final Random random;
    final List<Body> bodies = new ArrayList<>();
    final List<Marker> markers = new ArrayList<>();
    SceneCharacter hero;

    private final Quat turn;
    private final Vec3 shift;

    Plot(int seed) {
        random = new Random(seed * 0x9e3779b97f4a7c15L);
        turn = Quat.aboutAxis(Vec3.Y, seed == 0 ? 0 : between(0, 360));
        shift = new Vec3(between(-500, 500), between(-20, 20), between(-500, 500));
        hero = SceneCharacter.of("hero").withPosition(at(between(-0.5, 0.5), 0, between(-0.5, 0.5)));
    }

    double between(double min, double max) {
        return min + (max - min) * random.nextDouble();
    }

    Vec3 at(double x, double y, double z) {
        return shift.plus(turn.rotate(new Vec3(x, y, z)));
    }

    /** Where a point of the scene is in the level as it was built. */
    Vec3 local(Vec3 point) {
        return turn.inverse().rotate(point.minus(shift));
    }

    /** A box from x0 to x1, y0 to y1 and z0 to z1. */
    Body box(String id, double... x0x1y0y1z0z1) {
        double[] c = x0x1y0y1z0z1;
        return add(Body.of(id, new ShapeDef.Box(c[1] - c[0], c[3] - c[2], c[5] - c[4]))
                .withPosition(at((c[0] + c[1]) / 2, (c[2] + c[3]) / 2, (c[4] + c[5]) / 2)));
    }

    Body hull(String id, double... points) {
        return add(Body.of(id, new ShapeDef.Hull(points)).withPosition(shift));
    }

    /** Adds a body, or replaces the one with its id. */
    Body add(Body body) {
        bodies.removeIf(other -> other.id().equals(body.id()));
        bodies.add(body.withRotation(Rotation.of(turn)));
        return bodies.get(bodies.size() - 1);
    }

    /** Walls 3 m high around a floor from -6 to 6, on a slab that reaches so far. */
    Plot yard(double slab) {
        box("floor", -slab, slab, -1, 0, -slab, slab);
        box("north", -6.4, 6.4, 0, 3, -6.4, -6);
        box("south", -6.4, 6.4, 0, 3, 6, 6.4);
        box("west", -6.4, -6, 0, 3, -6, 6);
        box("east", 6, 6.4, 0, 3, -6, 6);
        return this;
    }

    /** Parts the east wall, about z. */
    Plot gap(double z, double width) {
        box("east", 6, 6.4, 0, 3, -6, z - width / 2);
        box("east-2", 6, 6.4, 0, 3, z + width / 2, 6);
        return this;
    }

    Plot marker(String id, double x, double y, double z) {
        markers.add(Marker.of(id).withPosition(at(x, y, z)));
        return this;
    }

    Scene scene() {
        return Scene.empty()
                .withBodies(Items.of(bodies))
                .withMarkers(Items.of(markers))
                .with(hero);
    }

    Exploration explore() {
        return Audit.explore(scene(), null, 2, share -> {});
    }

    List<Finding> findings() {
        return explore().findings();
    }
}
