package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;
import static dev.plumbline.core.Stage.BALL;
import static dev.plumbline.core.Stage.CUBE;
import static dev.plumbline.core.Stage.dynamic;
import static dev.plumbline.core.Stage.kinematic;

import java.util.List;
import java.util.Objects;

/** A world in mid-run that uses every part of the state, with changes waiting for the next tick. */
final class Fairground {
    private static final Quat TILT = Quat.fromAngles(10, 20, 30);
    private static final Vec3 ODD = v(0.3, 0.5, 0.7);

    final World world = new World(50);

    Fairground() {
        world.setGravity(v(0.01, -9, 0.02));
        world.setSleepSpeed(0.06);
        world.setBounceSpeed(0.5);
        world.setResponse(1, 2, Response.IGNORE);
        world.setResponse(2, 63, Response.TOUCH);
        addBodies();
        addJoints();
        addCharacters();
        for (int tick = 0; tick < 60; tick++) {
            world.step();
        }
        changeBetweenTicks();
    }

    BodyId body(String name) {
        return Objects.requireNonNull(world.find(name), name);
    }

    private void addBodies() {
        world.addGroup("near");
        world.addGroup("cellar").unload();
        world.addStreamedGroup("far");
        world.add(BodyDef.of(Solid.ground(60, 2, (x, z) -> 0).shape()).name("floor"));
        world.add(dynamic(CUBE).name("crate").position(0, 0.5, 0).group("near").mass(40));
        world.add(dynamic(CUBE).name("lid").position(0, 1.5, 0).group("near").density(50));
        world.add(dynamic(CUBE).name("doomed").position(3, 0.5, 0));
        world.add(dynamic(CUBE).name("scrap").position(3, 0.5, 3));
        world.add(dynamic(BALL).name("stored").position(0, 9, 9).group("cellar").velocity(ODD));
        world.add(BodyDef.of(Shape.cylinder(1, 3))
                .name("tower \uD83C\uDFF0 \uD800")
                .position(90, 1, 0)
                .group("far"));
        world.add(BodyDef.of(Shape.box(2, 4, 2))
                .name("zone")
                .sensor(true)
                .layer(5)
                .mask(0b100001));
        double[][] heights = {{0, 1, Double.NaN}, {0.5, 0, 2}};
        world.add(BodyDef.of(Shape.heightField(HeightGrid.of(4, 3, heights, HeightGrid.Diagonal.FALLING)))
                .name("hill")
                .position(-20, 1, 20));
        Shape wedge = Shape.hull(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0.1, 0.1, 0.1, 0.7, 0.7, 0.7);
        Shape toy = Shape.compound(List.of(
                new Shape.Child(wedge, ODD, TILT), new Shape.Child(Shape.capsule(0.1, 0.7), Vec3.ZERO, Quat.IDENTITY)));
        world.add(dynamic(toy)
                .name("toy")
                .position(-9, 20, 3)
                .rotation(TILT)
                .angularVelocity(ODD)
                .centreOfMass(v(0.1, 0.2, 0.3))
                .friction(0.3)
                .restitution(0.4)
                .rollingResistance(0.05)
                .frictionCombine(Combine.MIN)
                .restitutionCombine(Combine.MULTIPLY)
                .linearDamping(0.1)
                .angularDamping(0.2)
                .gravityScale(0.5)
                .ccd(true));
        BodyPath path = BodyPath.through(
                        List.of(new BodyPath.Key(0, v(10, 3, 10)), new BodyPath.Key(4, v(14, 5, 12), TILT)))
                .withMode(BodyPath.Mode.LOOP)
                .withSmoothing(true);
        BodyId lift = world.add(kinematic(CUBE).name("lift").path(path));
        world.setParent(
                world.add(kinematic(BALL).name("lamp").position(11, 4, 11).rotation(TILT)), lift);
        world.add(kinematic(wedge).name("fan").position(-10, 5, -10).spin(ODD));
        world.add(kinematic(CUBE).name("door").position(-15, 5, -10).rotation(TILT));
        BodyId shelf = world.add(BodyDef.of(Shape.box(2, 0.2, 2)).name("shelf").position(-5, 0.5, -5));
        world.setContactFilter(shelf, contact -> false);
        world.add(dynamic(BALL).name("ghost").position(-5, 1.3, -5).lockRotation(true));
        world.setIgnored(body("toy"), body("crate"), true);
        world.setUserData(body("crate"), "loot");
    }

    private void addJoints() {
        BodyId last = null;
        for (JointType type : JointType.values()) {
            Vec3 place = v(20, 8, type.ordinal() * 1.5 - 20);
            BodyId link = world.add(
                    dynamic(CUBE).name("link").position(place).rotation(TILT).mass(5));
            JointDef def = JointDef.of(type, link)
                    .name(type.name())
                    .anchor(place.plus(ODD))
                    .axis(ODD);
            switch (type) {
                case BALL -> def.limits(0, 40).twist(-10, 20);
                case HINGE -> def.limits(-170, 160).motor(20, 5000, 90).collide(true);
                case SLIDER -> def.limits(-0.1, 0.2).spring(3, 0.5);
                case DISTANCE -> def.breakForce(1e6).breakTorque(2e6);
                default -> def.spring(20, 1);
            }
            world.add(last == null ? def : def.to(last));
            last = link;
        }
        world.add(JointDef.of(JointType.BALL, body("toy")).name("thread").breakForce(1));
    }

    private void addCharacters() {
        CharacterBody hero = world.add(CharacterDef.of(CharacterType.MOVER)
                .name("hero")
                .position(8, 0.2, -8)
                .up(v(0.02, 1, 0.03))
                .capsule(0.3, 1.7)
                .stepHeight(0.4)
                .maxSlope(50)
                .snapDistance(0.2)
                .pushForce(400)
                .mass(80)
                .jumpSpeed(4));
        world.add(
                BodyDef.of(Shape.box(8, 0.2, 8)).name("belt").position(8, 0, -8).rotation(Quat.fromAngles(1, 0, 1)));
        hero.setListener(contact -> {
            contact.setVelocity(v(0.1, 0.001, 0.2));
            return true;
        });
        hero.walk(0.5, 0, 0.3);
        world.stream(hero.body(), 30);
        world.add(CharacterDef.of(CharacterType.RIGID).name("rigid").position(-8, 0, 8));
        world.add(CharacterDef.of(CharacterType.AXIS)
                .name("axis")
                .position(9, 30, -9)
                .innerBody(false));
    }

    private void changeBetweenTicks() {
        JointId spare = world.add(JointDef.of(JointType.FIXED, body("door")));
        world.add(JointDef.of(JointType.BALL, body("door")).name("hook"));
        world.remove(spare);
        world.remove(body("doomed"));
        world.setEnabled(body("scrap"), false);
        world.move(body("door"), v(-15.1, 5.2, -10.3), Quat.fromAngles(12, 23, 34), MoveKind.PLAIN);
        world.applyForce(body("toy"), ODD, v(1, 2, 3));
        CharacterBody hero = world.character(body("hero"));
        hero.resize(1.2);
        hero.jump();
        world.applyImpulse(hero.body(), v(80, -10, 40));
    }
}
