package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertRefused;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Handles, names and the game's own objects, through restores. */
class HandlesTest {
    private final Bench bench = new Bench();
    private final World world = bench.world;

    @Test
    void aRolledBackBodyIsNoOtherBody() {
        Snapshot before = world.snapshot();
        List<Consumer<BodyDef>> others = List.of(
                def -> def.position(0, 1e-9, 0),
                def -> def.velocity(Vec3.X),
                def -> def.mass(3),
                def -> def.sensor(true),
                def -> def.friction(1),
                def -> def.name("b"),
                def -> def.spin(Vec3.Y),
                def -> def.centreOfMass(Vec3.X),
                def -> world.step());
        BodyId first = world.add(BodyDef.of(Bench.CUBE));
        long hash = world.hash();
        for (Consumer<BodyDef> other : others) {
            world.restore(before);
            BodyDef def = BodyDef.of(Bench.CUBE);
            other.accept(def);
            BodyId second = world.add(def);
            assertThat(second).isNotEqualTo(first).isNotEqualByComparingTo(first);
            assertRefused("stale", () -> world.remove(first));
            Query query = Query.overlap(Bench.CUBE)
                    .sensors(Response.BLOCK)
                    .ignore(first)
                    .ignore(bench.floor);
            assertThat(world.any(query, new Hits()))
                    .as("a query that ignores the first")
                    .isTrue();
        }
        world.restore(before);
        assertThat(world.add(BodyDef.of(Shape.box(1, 1, 1)))).isEqualTo(first);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aRolledBackJointIsNoOtherJoint() {
        BodyId crate = bench.crate("crate", 0, 5);
        Snapshot before = world.snapshot();
        JointDef def = JointDef.of(JointType.BALL, crate);
        JointId grab = world.add(def);
        for (JointDef other : List.of(
                JointDef.of(JointType.HINGE, crate),
                JointDef.of(JointType.BALL, crate).to(bench.floor),
                JointDef.of(JointType.BALL, crate).anchor(Vec3.X),
                JointDef.of(JointType.BALL, crate).name("hinge"))) {
            world.restore(before);
            JointId hinge = world.add(other);
            assertRefused("stale", () -> world.remove(grab));
            assertThat(world.findJoint(hinge.name())).isEqualTo(hinge);
        }
        world.restore(before);
        assertThat(world.add(def)).isEqualTo(grab);
    }

    @Test
    void aRolledBackCharacterOrGroupIsNoOther() {
        Snapshot before = world.snapshot();
        CharacterBody hero = world.add(CharacterDef.of(CharacterType.MOVER));
        Group room = world.addGroup("room");
        world.restore(before);
        world.add(CharacterDef.of(CharacterType.MOVER).stepHeight(0.1));
        world.addStreamedGroup("room");
        assertRefused("stale", hero::jump);
        assertThatIllegalStateException().isThrownBy(room::unload).withMessageContaining("stale");
        world.restore(before);
        assertThat(world.add(CharacterDef.of(CharacterType.MOVER))).isEqualTo(hero);
        assertThat(world.addGroup("room")).isEqualTo(room);
    }

    @Test
    void namesAndUserDataFollowAddsRemovalsAndRestores() {
        List<String> loot = new ArrayList<>();
        BodyId first = world.add(BodyDef.of(Bench.CUBE).name("crate").userData(loot));
        assertThat(world.find("crate")).isEqualTo(first);
        BodyId second = bench.crate("crate", 0, 0);
        Snapshot both = world.snapshot();
        List<String> equalLoot = new ArrayList<>();
        world.setUserData(first, equalLoot);
        Snapshot swapped = world.snapshot();
        world.remove(first);
        assertThat(world.findAll("crate")).containsExactly(second);
        assertThat(world.userData(bench.crate("new", 0, 0))).isNull();
        world.restore(swapped);
        assertThat(world.userData(first)).isSameAs(equalLoot);
        world.restore(both);
        assertThat(world.userData(first)).isSameAs(loot);
        assertThat(world.findAll("crate")).containsExactly(first, second);
        assertThat(world.find("new")).isNull();
    }

    @Test
    void anotherWorldGetsTheListenerUnlessItHasItsOwn() {
        BodyId curtain = world.add(BodyDef.of(Shape.box(1, 9, 9)).position(2, 0, 0));
        CharacterBody hero = world.add(CharacterDef.of(CharacterType.MOVER));
        hero.setListener(contact -> !contact.body().equals(curtain));
        hero.walk(4, 0, 0);
        Snapshot start = world.snapshot();
        World copy = new World();
        copy.restore(start);
        bench.run(1, copy::step);
        assertThat(copy.hash()).isEqualTo(world.hash());
        assertThat(hero.position().x()).isGreaterThan(3.9);

        copy.character(hero.body()).setListener(null);
        copy.restore(start);
        bench.run(1, copy::step);
        assertThat(copy.position(hero.body()).x()).isLessThan(1.5);
    }

    @Test
    void theBlockOfAnyIsTheNearest() {
        Dice dice = new Dice(2);
        for (int i = 0; i < 200; i++) {
            world.add(BodyDef.of(Bench.CUBE)
                    .type(i % 2 == 0 ? BodyType.STATIC : BodyType.KINEMATIC)
                    .position(dice.point(5).plus(v(0, 6, 0))));
        }
        Hits any = new Hits();
        Hits nearest = new Hits();
        Query ray = Query.ray().along(0, -1, 0, 40);
        for (int i = 0; i < 50; i++) {
            ray.from(dice.point(5).plus(v(0, 20, 0)));
            assertThat(world.any(ray, any) && world.nearest(ray, nearest) && any.isBlocked())
                    .isTrue();
            assertThat(any.block().toString()).isEqualTo(nearest.block().toString());
        }
        world.any(ray.from(30, 5, 0), any);
        ray.from(0, 20, 0);
        assertThat(any.block().body()).as("after the query has been aimed anew").isEqualTo(bench.floor);
    }
}
