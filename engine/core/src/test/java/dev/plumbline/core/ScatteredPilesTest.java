package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Solid.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Many small piles on a mesh are solved in bundles, and keep lists of the triangles near them. Neither changes a bit. */
class ScatteredPilesTest extends Stage {
    private static final int PILES = 16;
    private static final int TICKS = 70;

    /** A valley for each pile, in cells of 20 m divided by a count. */
    private static Shape hills(int cells) {
        return Solid.ground(80, 4 * cells, (x, z) -> (Math.abs((x + 40) % 20 - 10) + Math.abs((z + 40) % 20 - 10)) / 4)
                .shape();
    }

    /** Some piles have a joint, and some a heavy body, which both keep them out of the bundles. */
    private static List<BodyId> addPile(World into, int index) {
        Dice dice = new Dice(index);
        Vec3 foot = v(20 * (index % 4) - 30, 1, 20 * (index >> 2) - 30);
        List<BodyId> pile = new ArrayList<>();
        for (int i = 0; i < 7; i++) {
            pile.add(into.add(dynamic(Solid.regular(dice.pick(Kind.SOLID), 1).shape())
                    .position(foot.plus(dice.point(0.3)).plus(v(0, 1.1 * i, 0)))
                    .rotation(dice.rotation())
                    .velocity(dice.point(2).plus(v(0, -3, 0)))
                    .mass(index % 5 == 1 && i == 3 ? 100 : 1)
                    .restitution(index % 2 * 0.5)));
        }
        if (index % 5 == 2) {
            into.add(JointDef.of(JointType.HINGE, pile.get(0)).anchor(foot).axis(Vec3.Z));
        }
        return pile;
    }

    private static List<Object> states(World of, List<BodyId> bodies) {
        List<Object> states = new ArrayList<>();
        bodies.forEach(body -> states.add(List.of(of.position(body), of.rotation(body), of.velocity(body))));
        return states;
    }

    private static List<BodyId> addAll(World into, BodyDef ground) {
        into.add(ground);
        List<BodyId> all = new ArrayList<>();
        for (int pile = 0; pile < PILES; pile++) {
            all.addAll(addPile(into, pile));
        }
        return all;
    }

    private static void step(World stepped, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            stepped.step();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aPileAmongOthersEndsExactlyAsItDoesAlone(int threads) {
        Shape ground = hills(4);
        world.setThreads(threads);
        List<BodyId> all = addAll(world, BodyDef.of(ground));
        step(world, TICKS);
        world.setThreads(1);

        List<Object> alone = new ArrayList<>();
        int contacts = 0;
        for (int index = 0; index < PILES; index++) {
            World own = new World();
            own.add(BodyDef.of(ground));
            List<BodyId> pile = addPile(own, index);
            step(own, TICKS);
            alone.addAll(states(own, pile));
            contacts += own.profile().contacts();
        }
        assertThat(states(world, all)).isEqualTo(alone);
        assertThat(world.profile().contacts()).isEqualTo(contacts).isGreaterThan(3 * PILES);
    }

    /** No lists are kept for a mesh within a compound. The finest mesh has too many triangles under most bodies to list. */
    @ParameterizedTest
    @ValueSource(ints = {2, 10, 30})
    void keptTrianglesGiveWhatASearchOfTheTreeDoes(int cells) {
        Shape ground = hills(cells);
        UnaryOperator<BodyDef> tilted = def -> def.position(0.3, -0.2, 0).rotation(new Quat(0.002, 0.01, 0, 1));
        World searched = new World();
        Shape wrapped = Shape.compound(List.of(new Shape.Child(ground, Vec3.ZERO, Quat.IDENTITY)));
        List<BodyId> expected = addAll(searched, tilted.apply(BodyDef.of(wrapped)));
        List<BodyId> actual = addAll(world, tilted.apply(BodyDef.of(ground)));
        step(searched, TICKS);
        step(world, TICKS);
        assertThat(states(world, actual)).isEqualTo(states(searched, expected));
    }

    @Test
    void aListIsNotTakenForAnotherMesh() {
        BodyId ground = world.add(BodyDef.of(Solid.ground(40, 20, (x, z) -> 0).shape()));
        BodyId box = world.add(dynamic(CUBE).position(7.3, 0.5, 7.3));
        step(world, 5);
        world.setShape(ground, Solid.ground(60, 14, (x, z) -> 0).shape());
        step(world, 30);
        assertThat(world.position(box).y()).isBetween(0.49, 0.51);
    }

    @Test
    void aRestoredRunRepeatsItsBitsAndAllocatesNothing() {
        addAll(world, BodyDef.of(hills(4)));
        step(world, 30);
        Snapshot midway = world.snapshot();
        step(world, 30);
        long hash = world.hash();
        long least = Long.MAX_VALUE;
        for (int run = 0; run < 5 && least > 0; run++) {
            world.restore(midway);
            least = Math.min(least, Allocation.of(() -> step(world, 30)));
            assertThat(world.hash()).isEqualTo(hash);
        }
        assertThat(least).isZero();
    }
}
