package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;
import static dev.plumbline.core.Yard.between;
import static dev.plumbline.core.Yard.mover;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a carriage at a steady speed, a mover does all that it does in one at rest. */
class MoverCarriageTest {
    private static Shape.Child slab(Vec3 min, Vec3 max) {
        Vec3 size = max.minus(min);
        return new Shape.Child(Shape.box(size.x(), size.y(), size.z()), min.plus(size.times(0.5)), Quat.IDENTITY);
    }

    /** The hero's places in the carriage as it jumps at the rear wall, at the roof and onto cargo, and off that again. */
    private static List<Vec3> tour(int rate, BodyType type, Vec3 velocity, boolean looseCargo) {
        Yard yard = new Yard(rate);
        List<Shape.Child> parts = new ArrayList<>(List.of(
                slab(v(-2, -0.2, -2), v(4, 0, 2)),
                slab(v(-2, 2.9, -2), v(4, 3, 2)),
                slab(v(-2.1, 0, -2), v(-2, 3, 2)),
                slab(v(4, 0, -2), v(4.1, 3, 2))));
        if (!looseCargo) {
            parts.add(slab(v(1, 0, -1), v(2.5, 0.6, 1)));
        }
        BodyDef def = BodyDef.of(Shape.compound(parts)).type(type).velocity(velocity);
        BodyPath path =
                BodyPath.through(List.of(new BodyPath.Key(0, Vec3.ZERO), new BodyPath.Key(9, velocity.times(9))));
        BodyId carriage =
                yard.world.add(type == BodyType.DYNAMIC ? def.mass(1e9).gravityScale(0) : def.path(path));
        if (looseCargo) {
            yard.world.add(between("cargo", v(1, 0, -1), v(2.5, 0.6, 1))
                    .type(BodyType.DYNAMIC)
                    .velocity(velocity));
        }
        yard.with(mover(false).position(0, 0.004, 0));
        List<Vec3> places = new ArrayList<>();
        for (double walk : new double[] {-3, 3, 3, -3}) {
            yard.hero.walk(walk, 0, 0.2);
            yard.run(0.3).hero.jump();
            yard.run(1, () -> places.add(yard.hero.position().minus(yard.world.position(carriage))));
        }
        return places;
    }

    @ParameterizedTest
    @CsvSource({
        "60, KINEMATIC, 20, 0, 0, false", "30, KINEMATIC, 60, 0, 9, false", "240, KINEMATIC, -8, 0, 0, false",
        "60, KINEMATIC, 0, 6, 0, false", "60, KINEMATIC, 0, -6, 0, false", "30, KINEMATIC, 0, -2, 0, false",
        "30, KINEMATIC, 5, 15, 0, false", "60, KINEMATIC, 12, 0, 0, true", "30, KINEMATIC, -12, 0, 0, true",
        "60, DYNAMIC, 20, 0, 0, false", "30, DYNAMIC, -10, 0, 3, true", "60, DYNAMIC, 0, 6, 0, false",
        "60, DYNAMIC, 0, -6, 0, false", "60, DYNAMIC, 0, 2, 0, false"
    })
    void itsSpeedChangesNothing(int rate, BodyType type, double x, double y, double z, boolean looseCargo) {
        List<Vec3> atRest = tour(rate, type, Vec3.ZERO, looseCargo);
        List<Vec3> moving = tour(rate, type, v(x, y, z), looseCargo);
        assertThat(atRest)
                .anyMatch(p -> p.x() < -1.6)
                .anyMatch(p -> p.x() > 3.6)
                .anyMatch(p -> p.y() > 1.05);
        // Rounding may move a bump against the roof by one tick.
        for (int i = 0; i < atRest.size(); i++) {
            assertThat(moving.get(i).distanceTo(atRest.get(i)))
                    .as("at step %d, %s against %s", i, moving.get(i), atRest.get(i))
                    .isLessThan(0.07);
        }
    }
}
