package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;
import static dev.plumbline.core.Yard.mover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A mover between two slopes that are each too steep to stand on. */
class MoverCreaseTest {
    /** A V of mesh with a seam each half metre, whose crease runs along Z before it is turned. */
    private static Yard valley(int rate, boolean box, double degrees, Quat turn) {
        double slope = Math.tan(Math.toRadians(degrees));
        Yard yard = new Yard(rate);
        yard.world.add(BodyDef.of(
                        Solid.ground(16, 32, (x, z) -> slope * Math.abs(x)).shape())
                .rotation(turn));
        return yard.with(mover(box).position(turn.rotate(v(0.1, 2, -3)))).run(1.5);
    }

    @ParameterizedTest
    @CsvSource({
        "60, false, 60, 0, 0, 0", "30, false, 50, 0, 30, 0", "240, false, 75, 0, 77, 0", "60, true, 60, 0, 0, 0",
        "60, false, 60, -15, 0, 0", "60, false, 55, 15, 20, 0", "1000, false, 60, 0, 0, 0", "60, false, 60, 0, 0, 1",
        "240, true, 55, -10, 0, 0", "60, false, 65, -10, 45, 3"
    })
    void itWalksAlongTheCrease(int rate, boolean box, double degrees, double pitch, double yaw, double aside) {
        Yard yard = valley(rate, box, degrees, Quat.fromAngles(pitch, yaw, 0));
        Quat heading = Quat.fromAngles(0, yaw, 0);
        Vec3 start = yard.hero.position();
        Vec3 walk = heading.rotate(v(aside, 0, 3));
        assertThat(yard.groundsOfWalk(walk.x(), walk.z(), 2)).containsExactly(Ground.WALKABLE);
        // Pressing against one side of a rising crease costs a little way, as a slanted wall does.
        assertThat(yard.hero.position().minus(start).dot(heading.rotate(Vec3.Z)))
                .isCloseTo(6, within(0.1 + 0.2 * aside));
    }

    @Test
    void wallsThatCloseInByAHairAreNamed() {
        Yard yard = new Yard(60).floor();
        for (int side = -1; side <= 1; side += 2) {
            yard.world.add(BodyDef.of(Shape.box(1, 6, 40))
                    .position(side * 0.855, 0, 0)
                    .rotation(Quat.fromAngles(0, -side * 0.03, 0)));
        }
        yard.world.traceCharacters(true);
        yard.with(mover(false)).walk(0, 4, 2);
        assertThat(yard.hero.velocity().length()).isLessThan(0.1);
        assertThat(yard.hero.decisions()).extracting(CharacterDecision::reason).contains("blocked");
    }
}
