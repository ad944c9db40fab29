package dev.plumbline.examples.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.geometry.Leaves;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Bodies, paths and joints do in the real engines what they do in ours. */
class MotionTest {
    private static final String FLOOR = "{'id':'floor','shape':{'type':'box','size':[40,1,40]},'position':[0,-0.5,0]}";
    private static final String CRATE = "'shape':{'type':'box','size':[0.6,0.6,0.6]},'type':'dynamic'";
    private static final String ARM =
            "{'id':'arm','shape':{'type':'box','size':[1,0.1,0.1]},'type':'dynamic','mass':2,'position':[0.5,0,0],'angularDamping':3,'linearDamping':1}";
    private static final String POST =
            "{'id':'post','shape':{'type':'box','size':[0.2,0.2,0.2]},'rotation':[20,30,40]}";

    /** Steps both engines, and compares the far corners of every moving body at each of some ticks. */
    private static void follow(Stage.Engine engine, String members, double tolerance, int... ticks) throws IOException {
        Scene scene = Stage.scene(members);
        Simulation ours = Simulation.of(scene);
        try (Stage<?> stage = engine.load(scene)) {
            for (int tick : ticks) {
                stage.run(tick - ours.tick());
                while (ours.tick() < tick) {
                    ours.step();
                }
                for (Body body : scene.bodies()) {
                    Frame.BodyState state = ours.frame().stateOf(body);
                    if (state == null) {
                        continue;
                    }
                    Pose theirs = stage.level().pose(body.id());
                    boolean round = body.shape() instanceof ShapeDef.Sphere;
                    for (Vec3 corner : round
                            ? List.of(Vec3.ZERO)
                            : Leaves.local(scene, body).bounds().corners()) {
                        assertThat(theirs.apply(corner)
                                        .distanceTo(new Pose(state.position(), state.rotation()).apply(corner)))
                                .as("%s at tick %d is at %s, and ours at %s", body.id(), tick, theirs, state)
                                .isLessThan(tolerance);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void bodiesRestWhereOursDo(Stage.Engine engine) throws IOException {
        follow(engine, "'bodies':[" + FLOOR + """
                ,{'id':'deck','shape':{'type':'heightfield','size':[4,4],'heights':[[1,1,1],[1,1,1],[1,1,null]]},'position':[0,0,8]},
                {'id':'box',%1$s,'position':[0,0.5,0]}, {'id':'top',%1$s,'position':[0.1,1.2,0]},
                {'id':'on terrain',%1$s,'position':[-1,1.305,7]}, {'id':'in the hole',%1$s,'position':[1.4,1.5,9.4]},
                {'id':'ball','shape':{'type':'sphere','radius':0.3},'type':'dynamic','position':[2,1,0]},
                {'id':'capsule','shape':{'type':'capsule','radius':0.2,'height':1},'type':'dynamic','position':[4,0.205,0],'rotation':[0,0,90]},
                {'id':'drum','shape':{'type':'cylinder','radius':0.4,'height':0.5},'type':'dynamic','position':[6,0.3,0]},
                {'id':'wedge','shape':{'type':'hull','points':[[0,0,0],[1,0,0],[0,0.5,0],[0,0,1],[1,0,1],[0,0.5,1]]},'type':'dynamic','position':[8,0.05,0]},
                {'id':'bench','shape':{'type':'compound','children':[{'shape':{'type':'box','size':[1,0.2,0.6]}},
                  {'shape':{'type':'box','size':[0.2,0.6,0.3]},'position':[0.3,0.4,0.1]}]},'type':'dynamic','position':[-3,0.2,0]},
                {'id':'ledge','shape':{'type':'box','size':[1,1,1]},'position':[-6,0.5,0]},
                {'id':'overhang','shape':{'type':'box','size':[2,0.2,0.5]},'type':'dynamic','position':[-5,1.11,0],'centreOfMass':[-0.8,0,0]}]
                """.formatted(CRATE), 0.01, 180);
    }

    /** Bullet finds one point on a triangle in each step, so a box that lands flat rocks, and ends a little aside. */
    @ParameterizedTest
    @EnumSource
    void aBoxThatIsDroppedOnTerrainRestsAtItsHeight(Stage.Engine engine) throws IOException {
        try (Stage<?> stage = engine.load(
                "'bodies':[{'id':'deck','shape':{'type':'heightfield','size':[8,8],'heights':[[1,1],[1,1]]}},{'id':'box',"
                        + CRATE + ",'position':[0,1.5,0]}]")) {
            stage.run(180);
            assertThat(stage.position("box").y()).isCloseTo(1.3, within(0.002));
            assertThat(stage.position("box").distanceTo(new Vec3(0, 1.3, 0))).isLessThan(0.15);
        }
    }

    @ParameterizedTest
    @EnumSource
    void frictionGravityAndDampingAreOurs(Stage.Engine engine) throws IOException {
        follow(engine, "'settings':{'gravity':[0,-6,0]},'bodies':[" + FLOOR + """
                ,{'id':'slides',%1$s,'position':[0,0.3,0],'velocity':[2,0,0],'friction':0.15},
                {'id':'floats',%1$s,'position':[0,5,3],'velocity':[2,0,0],'gravityScale':0,'linearDamping':1.5},
                {'id':'spins',%1$s,'position':[0,5,6],'angularVelocity':[0,2,0],'gravityScale':0,'angularDamping':2},
                {'id':'sinks',%1$s,'position':[0,9,9],'gravityScale':0.1},
                {'id':'upright',%1$s,'position':[0,0.6,-3],'rotation':[0,0,30],'lockRotation':true}]
                """.formatted(CRATE), 0.03, 120);
    }

    @ParameterizedTest
    @EnumSource
    void aFastBodyStopsAtAThinWallAndABallBounces(Stage.Engine engine) throws IOException {
        try (Stage<?> stage = engine.load("'bodies':[" + FLOOR + """
                ,{'id':'wall','shape':{'type':'box','size':[0.02,4,4]},'position':[5,2,0]},
                {'id':'shot','shape':{'type':'sphere','radius':0.1},'type':'dynamic','position':[0,1,0],'velocity':[90,0,0]},
                {'id':'ball','shape':{'type':'sphere','radius':0.3},'type':'dynamic','position':[0,2.3,5],'restitution':0.8}]
                """)) {
            stage.run(69);
            assertThat(stage.position("shot").x()).isLessThan(5);
            assertThat(stage.position("ball").y() - 0.3).isCloseTo(2 * 0.8 * 0.8, within(0.15));
        }
    }

    @ParameterizedTest
    @EnumSource
    void pathsSpinsAndChildrenGoOurWay(Stage.Engine engine) throws IOException {
        follow(
                engine,
                """
                'bodies':[{'id':'door',%1$s,'path':{'ease':'smooth','keys':[{'time':0,'position':[0,0,0],'rotation':[0,0,0]},{'time':1,'position':[1,0,0],'rotation':[0,120,0]}]}},
                {'id':'handle',%1$s,'parent':'door','position':[2,0,0]},
                {'id':'glow','shape':{'type':'box','size':[1,1,1]},'sensor':true,'type':'kinematic','parent':'handle','position':[0,2,0]},
                {'id':'train',%1$s,'path':{'mode':'loop','keys':[{'time':0,'position':[0,0,5]},{'time':0.7,'position':[3,0,5]}]}},
                {'id':'gate',%1$s,'path':{'mode':'once','teleport':true,'keys':[{'time':0,'position':[0,0,9]},{'time':1,'position':[0,3,9]}]}},
                {'id':'fan',%1$s,'position':[0,9,0],'spin':[1,2,0]}]
                """.formatted("'shape':{'type':'box','size':[1,2,0.2]},'type':'kinematic'"),
                1e-4,
                1,
                30,
                43,
                100,
                200);
    }

    @ParameterizedTest
    @EnumSource
    void liftsAndConveyorsCarry(Stage.Engine engine) throws IOException {
        follow(
                engine,
                """
                'bodies':[{'id':'lift',%2$s,'path':{'ease':'smooth','keys':[{'time':0,'position':[0,0,0]},{'time':2,'position':[1,3,0]}]}},
                {'id':'rider',%1$s,'position':[0,0.4,0]},
                {'id':'trailer',%2$s,'parent':'lift','position':[0,0,-5]}, {'id':'passenger',%1$s,'position':[0,0.4,-5]},
                {'id':'belt',%2$s,'position':[0,0,5],'velocity':[0.4,0,0]}, {'id':'parcel',%1$s,'position':[-1,0.4,5]}]
                """.formatted(CRATE, "'shape':{'type':'box','size':[4,0.2,4]},'type':'kinematic'"),
                0.01,
                60,
                120,
                180);
    }

    @ParameterizedTest
    @EnumSource
    void aPathKeepsItsSpeedInAGameWithOtherSteps(Stage.Engine engine) throws IOException {
        try (Stage<?> stage = engine.load("""
                'bodies':[{'id':'lift','shape':{'type':'sphere','radius':1},'type':'kinematic','path':{'keys':[{'time':0,'position':[0,0,0]},{'time':4,'position':[0,4,0]}]}}]
                """)) {
            double time = 0;
            for (double seconds : new double[] {0.004, 0.004, 0.05, 0.011, 0.03}) {
                stage.step(seconds);
                time += seconds;
                assertThat(stage.position("lift").y()).isCloseTo(time, within(1e-5));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aLiftCarriesInAGameWithUnevenFrames(Stage.Engine engine) throws IOException {
        try (Stage<?> stage = engine.load("""
                'bodies':[{'id':'rider',%s,'position':[0,0.4,0]}, {'id':'lift','shape':{'type':'box','size':[4,0.2,4]},'type':'kinematic',
                  'path':{'mode':'once','ease':'smooth','keys':[{'time':0,'position':[0,0,0]},{'time':2,'position':[2,1,0]}]}}]
                """.formatted(CRATE))) {
            for (int frame = 0; frame < 120; frame++) {
                stage.frame(frame % 3 == 0 ? 0.055f : 0.006f);
                assertThat(stage.position("rider")
                                .distanceTo(stage.position("lift").plus(new Vec3(0, 0.4, 0))))
                        .isLessThan(0.01);
            }
            assertThat(stage.position("lift").distanceTo(new Vec3(2, 1, 0))).isLessThan(1e-5);
        }
    }

    static Stream<Arguments> joints() {
        String hinge = "'type':'hinge','anchor':[0,0,0],'axis':[0,0,1],";
        String slider = "'type':'slider','axis':[0,1,0],";
        String ball = "'type':'ball','anchor':[0,0,0],'axis':[1,0,0],";
        String rope = "'type':'distance','anchor':[0.5,0,0],'anchorB':[0.5,1,0],";
        return Stream.of(
                        hinge + "'limits':[-20,70]",
                        hinge + "'motor':{'speed':30,'maxForce':500}",
                        hinge + "'motor':{'speed':90,'maxForce':500,'target':50}",
                        hinge + "'motor':{'speed':90,'maxForce':500,'target':-120}",
                        hinge + "'motor':{'speed':30,'maxForce':2},'limits':[-40,40]",
                        hinge + "'spring':{'frequency':2,'damping':1}",
                        slider + "'limits':[-0.5,2]",
                        slider + "'motor':{'speed':0.3,'maxForce':500}",
                        slider + "'motor':{'speed':1,'maxForce':500,'target':0.7}",
                        slider + "'motor':{'speed':1,'maxForce':10},'limits':[-0.3,1]",
                        slider + "'spring':{'frequency':1,'damping':1}",
                        ball + "'limits':[0,30]",
                        ball + "'limits':[0,30],'twist':[0,40]",
                        ball + "'spring':{'frequency':2,'damping':1}",
                        rope + "'limits':[0,1.5]",
                        rope + "'spring':{'frequency':1,'damping':1}",
                        rope + "'collide':false",
                        "'type':'fixed','anchor':[0,0,0]")
                .flatMap(joint -> Stream.of(Stage.Engine.values()).map(engine -> Arguments.of(engine, joint)));
    }

    @ParameterizedTest
    @MethodSource("joints")
    void aJointGoesOurWayToTheWorldAndToABody(Stage.Engine engine, String joint) throws IOException {
        follow(engine, "'bodies':[" + ARM + "],'joints':[{'id':'j','a':'arm'," + joint + "}]", 0.02, 240);
        follow(
                engine,
                "'bodies':[" + ARM + "," + POST + "],'joints':[{'id':'j','a':'arm','b':'post'," + joint + "}]",
                0.02,
                240);
    }

    @ParameterizedTest
    @EnumSource
    void aPendulumSwingsAndATwistStopsAtItsLimits(Stage.Engine engine) throws IOException {
        follow(engine, """
                'bodies':[{'id':'bob','shape':{'type':'sphere','radius':0.1},'type':'dynamic','position':[1,-2,0]}],
                'joints':[{'id':'rod','type':'distance','a':'bob','anchorB':[0,0,0]}]
                """, 0.05, 30, 60, 90);
        for (String weight : List.of("0.2", "-0.2")) {
            follow(engine, """
                    'bodies':[{'id':'vane','shape':{'type':'box','size':[0.2,0.1,1]},'type':'dynamic','centreOfMass':[0,0,%s],'angularDamping':3}],
                    'joints':[{'id':'j','type':'ball','a':'vane','axis':[1,0,0],'limits':[0,10],'twist':[-10,40]}]
                    """.formatted(weight), 0.02, 180);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aJointBreaksUnderItsLoadAndNotBefore(Stage.Engine engine) throws IOException {
        // The arm weighs 19.6 N, and turns its anchor with 9.8 N·m.
        Map<String, Boolean> breaks = Map.of(
                "'breakForce':15",
                true,
                "'breakForce':25",
                false,
                "'breakTorque':7",
                true,
                "'breakTorque':13",
                false,
                "'breakForce':25,'breakTorque':13",
                false);
        for (Map.Entry<String, Boolean> each : breaks.entrySet()) {
            try (Stage<?> stage = engine.load("'bodies':[" + ARM
                    + "],'joints':[{'id':'j','a':'arm','type':'fixed','anchor':[0,0,0]," + each.getKey() + "}]")) {
                stage.run(60);
                assertThat(stage.level().isBroken("j")).as(each.getKey()).isEqualTo(each.getValue());
                assertThat(stage.position("arm").y() < -1).as(each.getKey()).isEqualTo(each.getValue());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRemovedBodyTakesItsJointAlongAndStaysOutWhenItsGroupLoads(Stage.Engine engine) throws IOException {
        try (Stage<?> stage = engine.load("""
                'groups':[{'id':'east'}],
                'bodies':[{'id':'wall','shape':{'type':'box','size':[1,9,9]},'group':'east'},{'id':'sign',%s,'position':[3,0,0]}],
                'joints':[{'id':'nail','type':'fixed','a':'sign','b':'wall'}]
                """.formatted(CRATE))) {
            stage.run(10);
            assertThat(stage.position("sign").y()).isCloseTo(0, within(0.01));
            stage.level().remove("wall");
            stage.level().setLoaded("east", false);
            stage.level().setLoaded("east", true);
            stage.run(60);
            assertThat(stage.objectCount()).isEqualTo(1);
            assertThat(stage.level().constraints("nail")).isEmpty();
            assertThat(stage.position("sign").y()).isLessThan(-4);
        }
    }

    @ParameterizedTest
    @EnumSource
    void groupsStreamWhenOursDoAndComeBackAsTheyLeft(Stage.Engine engine) throws IOException {
        Scene scene = Stage.scene("""
                'groups':[{'id':'east','streamed':true},{'id':'spare','loaded':false}], 'streaming':{'follow':'scout','radius':4},
                'bodies':[{'id':'scout','shape':{'type':'sphere','radius':0.1},'type':'kinematic','path':{'keys':[{'time':0,'position':[0,0,0]},{'time':1,'position':[8.3,0,0]}]}},
                {'id':'hall','shape':{'type':'box','size':[2,9,9]},'position':[10,0,0],'group':'east'},
                {'id':'fan','shape':{'type':'box','size':[1,0.1,0.1]},'position':[13,0,0],'type':'kinematic','spin':[0,1,0],'group':'east'},
                {'id':'sign',%s,'position':[13,3,0],'group':'east'},
                {'id':'extra','shape':{'type':'sphere','radius':1},'position':[0,9,0],'group':'spare'}],
                'joints':[{'id':'nail','type':'fixed','a':'sign','b':'hall'}]
                """.formatted(CRATE));
        Simulation ours = Simulation.of(scene);
        try (Stage<?> stage = engine.load(scene)) {
            Set<Boolean> seen = new HashSet<>();
            for (int tick = 1; tick <= 170; tick++) {
                ours.step();
                stage.run(1);
                boolean loaded = ours.frame().loadedGroups().contains("east");
                seen.add(loaded);
                assertThat(stage.level().isLoaded("east")).as("tick %d", tick).isEqualTo(loaded);
                assertThat(stage.objectCount()).isEqualTo(loaded ? 5 : 1);
            }
            assertThat(seen).hasSize(2);
            assertThat(stage.level()
                            .pose("fan")
                            .axis(0)
                            .distanceTo(
                                    ours.frame().bodies().get("fan").rotation().rotate(Vec3.X)))
                    .isLessThan(1e-4);
            assertThat(stage.position("sign").y()).isCloseTo(3, within(0.01));
            stage.level().setLoaded("spare", true);
            assertThat(stage.ray(new Vec3(0, 12, 0), new Vec3(0, 8, 0)).body()).isEqualTo("extra");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFastHullIsStoppedByAThinWall(Stage.Engine engine) throws IOException {
        Scene scene = Stage.scene("""
                'settings':{'gravity':[0,0,0]},'bodies':[
                {'id':'wall','shape':{'type':'box','size':[0.05,8,8]},'position':[5,0,0]},
                {'id':'dart','type':'dynamic','ccd':true,'velocity':[200,0,0],'shape':{'type':'hull',
                 'points':[[0.2,0,0],[-0.2,0,0],[0,0.2,0],[0,-0.2,0],[0,0,0.2],[0,0,-0.2]]}}]
                """);
        try (Stage<?> stage = engine.load(scene)) {
            stage.run(5);
            assertThat(stage.position("dart").x()).isLessThan(5);
        }
    }
}
