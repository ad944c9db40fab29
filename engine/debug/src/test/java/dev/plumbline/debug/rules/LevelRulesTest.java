package dev.plumbline.debug.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.audit.LevelRules;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each level is built sound or with one fault, and then put at a random place and angle. */
class LevelRulesTest {
    private static final int ROUNDS = 25;

    private Random random;
    private Quat turn;
    private Vec3 shift;

    private Vec3 at(double x, double y, double z) {
        return shift.plus(turn.rotate(new Vec3(x, y, z)));
    }

    private Body box(String id, Vec3 size, double x, double y, double z) {
        return Body.of(id, new ShapeDef.Box(size)).withPosition(at(x, y, z)).withRotation(Rotation.of(turn));
    }

    private Body crate(String id, double x, double y, double z) {
        return box(id, new Vec3(1, 1, 1), x, y, z).withType(BodyType.DYNAMIC);
    }

    private Body east(double gap, double rise) {
        return box("east", new Vec3(8, 1, 12), 4 + gap, rise - 0.5, 0);
    }

    private Body rock(boolean inwards) {
        int[] faces = inwards
                ? new int[] {0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2}
                : new int[] {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
        return Body.of("rock", new ShapeDef.Mesh(new double[] {0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 2}, faces))
                .withPosition(at(-9, 0, 2))
                .withRotation(Rotation.of(turn));
    }

    /** The rock as a turned and moved child of a compound, after a sound mesh and a box. */
    private Body rockInCompound(boolean inwards) {
        Rotation upsideDown = Rotation.ofAngles(180, 0, 0);
        ShapeDef inner =
                new ShapeDef.Compound(List.of(new ShapeDef.Child(rock(inwards).shape(), Vec3.Y, upsideDown)));
        return rock(inwards)
                .withShape(new ShapeDef.Compound(List.of(
                        new ShapeDef.Child(rock(false).shape(), new Vec3(0, 8, 3), Rotation.NONE),
                        new ShapeDef.Child(new ShapeDef.Box(1, 1, 1), new Vec3(5, 8, 0), Rotation.NONE),
                        new ShapeDef.Child(inner, Vec3.Y, upsideDown))));
    }

    private Body door(double travel) {
        return box("door", new Vec3(1, 2, 0.2), -3, 1, -4)
                .withType(BodyType.KINEMATIC)
                .withPath(MotionPath.of(List.of(
                        new MotionPath.Key(0, at(-3, 1, -4), null),
                        new MotionPath.Key(2, at(-3 - travel, 1, -4), null))));
    }

    /** Flush floors, walls that cross, a step, a mat, a stack, a door that slides into a pillar, and things on floors. */
    private Scene sound(long seed) {
        random = new Random(seed);
        turn = Quat.aboutAxis(Vec3.Y, random.nextDouble(360));
        shift = new Vec3(random.nextDouble(-500, 500), random.nextDouble(-50, 50), random.nextDouble(-500, 500));
        return Scene.empty()
                .withLayers(List.of(Layer.of("ghost")))
                .withMatrix(FilterMatrix.ALL_BLOCK.with("ghost", "default", Response.IGNORE))
                .with(box("west", new Vec3(10, 1, 12), -5, -0.5, 0))
                .with(east(0, 0))
                .with(box("north", new Vec3(18, 3, 0.4), -1, 1.5, -5.8))
                .with(box("side", new Vec3(0.4, 3, 12), -9.8, 1.5, 0))
                .with(box("pillar", new Vec3(1, 3, 1), -6, 1.5, -4))
                .with(box("step", new Vec3(2, 0.2, 2), 5, 0.1, 4))
                .with(box("mat", new Vec3(2, 0.02, 2), -4, 0.01, 4))
                .with(box("zone", new Vec3(2, 2, 2), -3, 1, 0).withSensor(true))
                .with(crate("lower", -3, 0.495, 0))
                .with(crate("upper", -3, 1.49, 0))
                .with(crate("spectre", -6, 1, -4).withLayer("ghost"))
                .with(rock(false))
                .with(door(3))
                .with(SceneCharacter.of("hero").withPosition(at(-6, 0, 0)))
                .with(Marker.of("goal").withPosition(at(-1, 0, 2)))
                .with(SceneQuery.of("eye", SceneQuery.Type.RAY)
                        .withDirection(Vec3.X)
                        .withDistance(5)
                        .withLayer("ghost"));
    }

    private Item fault(String name, Scene scene) {
        return switch (name) {
            case "turned copy" ->
                box("copy", new Vec3(12, 3, 0.4), -9.8, 1.5, 0)
                        .withRotation(Rotation.of(turn.times(Quat.aboutAxis(Vec3.Y, 90))));
            case "copied crate" -> scene.bodies().require("upper").withId("copy");
            case "sunk hero" ->
                scene.characters().require("hero").withPosition(at(-6, -random.nextDouble(0.1, 0.8), 0));
            case "goal in pillar" -> Marker.of("goal").withPosition(at(-6, 0, -4 + random.nextDouble(-0.4, 0.4)));
            case "goal in rock" -> Marker.of("goal").withPosition(at(-8.6, 0.4, 2.4));
            case "sunk crate" -> crate("upper", -3, 1.495 - random.nextDouble(0.04, 0.3), 0);
            case "crack" -> east(random.nextDouble(0.004, 0.045), 0);
            case "lip" -> east(0, random.nextDouble(0.004, 0.028) * (random.nextBoolean() ? 1 : -1));
            case "inside out" -> rock(true);
            case "inside out in a compound" -> rockInCompound(true);
            case "empty mask" -> scene.bodies().require("zone").withMask(List.of());
            case "ignored mask" -> scene.queries().require("eye").withMask(List.of("default"));
            case "long path" -> door(random.nextDouble(4.2, 5.5));
            default -> scene.bodies().require("upper").withMass(random.nextDouble(1.1e5, 1e7));
        };
    }

    @Test
    void aSoundLevelHasNoFindings() {
        for (int seed = 0; seed < 4 * ROUNDS; seed++) {
            assertThat(LevelRules.check(sound(seed))).as("seed " + seed).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "turned copy, duplicate, true",
        "copied crate, duplicate, true",
        "sunk hero, buried, true",
        "goal in pillar, buried, true",
        "goal in rock, buried, true",
        "sunk crate, overlapping, true",
        "crack, crack, true",
        "lip, lip, true",
        "inside out, inward-mesh, true",
        "inside out in a compound, inward-mesh, true",
        "empty mask, blind-filter, true",
        "ignored mask, blind-filter, true",
        "long path, blocked-path, false",
        "heavy, mass-ratio, false"
    })
    void aPlantedFaultIsFoundOnceAndItsFixMendsIt(String name, String kind, boolean fixable) {
        for (int seed = 0; seed < ROUNDS; seed++) {
            Scene sound = sound(seed);
            Item culprit = fault(name, sound);
            Scene scene = sound.with(culprit);
            List<Finding> findings = LevelRules.check(scene);
            assertThat(findings)
                    .as("seed %d: %s", seed, findings)
                    .extracting(Finding::kind)
                    .containsExactly(kind);
            assertThat(findings.get(0).ids()).contains(culprit.id());
            Finding.Fix fix = findings.get(0).fix();
            assertThat(fix != null).isEqualTo(fixable);
            if (fix != null) {
                Scene fixed = fix.edit().apply(scene);
                assertThat(Validator.check(fixed)).isEmpty();
                assertThat(LevelRules.check(fixed))
                        .as("seed %d, after %s", seed, fix)
                        .isEmpty();
            }
        }
    }

    @Test
    void aFindingGivesItsMeasureAndPlace() {
        Scene scene = sound(1).with(east(0.03, 0));
        Finding crack = LevelRules.check(scene).get(0);
        assertThat(crack.text()).isEqualTo("a crack 3 cm wide runs between west and east");
        assertThat(turn.inverse().rotate(crack.position().minus(shift)).x()).isCloseTo(0.015, within(0.001));
    }

    @Test
    void meshesThatShareAnOriginAreNoDuplicatesAndACopyThatIsInUseIsKept() {
        Scene scene = sound(2);
        Body rock = scene.bodies().require("rock");
        ShapeDef.Mesh mesh = (ShapeDef.Mesh) rock.shape();
        double[] lifted = mesh.vertices();
        for (int y = 1; y < lifted.length; y += 3) {
            lifted[y] += 5;
        }
        assertThat(LevelRules.check(
                        scene.with(rock.withId("cloud").withShape(new ShapeDef.Mesh(lifted, mesh.triangles())))))
                .isEmpty();

        Scene copied = scene.with(rock.withId("copy")).withActions(List.of(Action.at(3, new Action.Remove("copy"))));
        assertThat(LevelRules.check(copied))
                .extracting(finding -> finding.fix().label())
                .containsExactly("Delete rock");
    }

    @ParameterizedTest
    @CsvSource({"door, door", "not-installed, anything"})
    void theFixForADuplicateKeepsABodyThatABehaviourNames(String use, String key) {
        Scene scene = sound(2);
        Scene copied = scene.with(scene.bodies().require("rock").withId("copy"))
                .with(SceneBehaviour.of("script", use).withSettings(FreeJson.parse("{\"" + key + "\": \"copy\"}")));
        assertThat(LevelRules.check(copied))
                .filteredOn(finding -> finding.kind().equals("duplicate"))
                .extracting(finding -> finding.fix().label())
                .containsExactly("Delete rock");
    }

    @Test
    void aMarkerInsideAMeshOfACompoundIsBuried() {
        Scene scene = sound(1).with(rockInCompound(false));
        assertThat(LevelRules.check(scene)).isEmpty();
        assertThat(LevelRules.check(scene.with(fault("goal in rock", scene))))
                .extracting(Finding::text)
                .containsExactly("goal is inside rock");
    }
}
