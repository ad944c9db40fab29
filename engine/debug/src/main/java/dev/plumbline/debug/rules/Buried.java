package dev.plumbline.debug.rules;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.CharacterSolid;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A character or a marker that starts inside scenery. */
final class Buried implements Rule {
    /** In metres: how finely, and how far, a free place is looked for above it. */
    private static final double LIFT_STEP = 0.05;

    private static final double MOST_LIFT = 4;
    private static final int HALVINGS = 8;
    private static final ShapeDef SPECK = new ShapeDef.Sphere(0.001);
    private static final List<Vec3> WAYS =
            List.of(Vec3.Y, Vec3.X, Vec3.Z, Vec3.Y.negated(), Vec3.X.negated(), Vec3.Z.negated());

    @Override
    public void check(StartLayout layout, Consumer<Finding> found) {
        for (SceneCharacter character : layout.scene().characters()) {
            Predicate<Body> solid = body -> body.type() != BodyType.DYNAMIC
                    && layout.ruling(character, body).stopsFirst();
            Vec3 up = character.up().normalized();
            List<StartLayout.BodyHit> inside =
                    layout.overlaps(List.of(CharacterSolid.of(character)), 2 * StartLayout.RESTING_DEPTH, solid);
            Body around = inside.isEmpty()
                    ? meshAround(layout, character.position().plus(up.times(character.height() / 2)), solid)
                    : inside.get(0).body();
            if (around != null) {
                String depth =
                        inside.isEmpty() ? "" : Words.length(inside.get(0).depth()) + " ";
                Predicate<Vec3> free =
                        at -> layout.overlaps(List.of(CharacterSolid.of(character.withPosition(at))), 0, solid)
                                        .isEmpty()
                                && meshAround(layout, at, solid) == null;
                found.accept(Repair.offer(
                        finding(character, character.position(), depth, around),
                        lift(character.position(), up, free, character::withPosition)));
            }
        }
        for (Marker marker : layout.scene().markers()) {
            Body around = solidAround(layout, marker.position());
            if (around != null) {
                found.accept(Repair.offer(
                        finding(marker, marker.position(), "", around),
                        lift(marker.position(), layout.up(), at -> solidAt(layout, at) == null, marker::withPosition)));
            }
        }
    }

    private static Finding finding(Item item, Vec3 at, String depth, Body around) {
        return Finding.of(
                "buried", item.id() + " is " + depth + "inside " + around.id(), at, List.of(item.id(), around.id()));
    }

    /** A marker on a floor or a wall has open air on one side. */
    private static @Nullable Body solidAround(StartLayout layout, Vec3 point) {
        boolean enclosed = WAYS.stream()
                .allMatch(way -> solidAt(layout, point.plus(way.times(StartLayout.RESTING_DEPTH))) != null);
        return enclosed ? solidAt(layout, point.plus(Vec3.Y.times(StartLayout.RESTING_DEPTH))) : null;
    }

    private static @Nullable Body solidAt(StartLayout layout, Vec3 point) {
        Predicate<Body> scenery = body -> body.type() != BodyType.DYNAMIC;
        List<StartLayout.BodyHit> inside = layout.overlaps(List.of(new Leaf(SPECK, Pose.at(point))), 0, scenery);
        return inside.isEmpty()
                ? meshAround(layout, point, scenery)
                : inside.get(0).body();
    }

    /** The mesh that shows only its backs to a point, if there is one. */
    private static @Nullable Body meshAround(StartLayout layout, Vec3 point, Predicate<Body> wanted) {
        Body mesh = null;
        for (Vec3 way : WAYS) {
            Body same = mesh;
            StartLayout.BodyHit met = same == null
                    ? layout.ray(point, way, 1e4, wanted)
                    : layout.ray(point, way, 1e4, body -> body.id().equals(same.id()));
            if (met == null || !layout.isBackFace(met)) {
                return null;
            }
            mesh = met.body();
        }
        return mesh;
    }

    private static @Nullable Repair lift(Vec3 from, Vec3 up, Predicate<Vec3> free, Function<Vec3, Item> placed) {
        for (double high = LIFT_STEP; high <= MOST_LIFT; high += LIFT_STEP) {
            if (free.test(from.plus(up.times(high)))) {
                double least = high;
                for (int i = 1; i <= HALVINGS; i++) {
                    double lower = least - LIFT_STEP / (1 << i);
                    least = free.test(from.plus(up.times(lower))) ? lower : least;
                }
                Item item = placed.apply(Rounding.toDecimals(from.plus(up.times(least)), 4));
                return Repair.of("Lift " + item.id() + " by " + Words.length(least), item);
            }
        }
        return null;
    }
}
