package dev.plumbline.scene.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodySet;
import dev.plumbline.core.Hit;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Query;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.Simulation;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The geometry is compared with what the engine's rays meet. */
class GeometryTest {
    private final Random random = new Random(14);

    private Vec3 vector(double reach) {
        return Vec3.at(random.doubles(3, -reach, reach).toArray(), 0);
    }

    private Rotation turn() {
        return Rotation.ofAngles(vector(180));
    }

    @Test
    void aHitsChildAndTriangleIndexTheLeavesAndTellTheSide() {
        // The first triangle has no area, so the engine leaves it out.
        ShapeDef.Mesh mesh = Meshes.joined(
                List.of(new ShapeDef.Mesh(new double[3], new int[3]), new Tessellator(8).mesh(new ShapeDef.Sphere(1))));
        ShapeDef pair = new ShapeDef.Compound(List.of(
                new ShapeDef.Child(new ShapeDef.Box(1, 1, 1), Vec3.X.times(-2), turn()),
                new ShapeDef.Child(new ShapeDef.Named("ball"), Vec3.X.times(2), turn())));
        Scene scene = Scene.empty().withShapes(Map.of("ball", mesh, "pair", pair));
        ShapeDef shape = new ShapeDef.Compound(List.of(
                new ShapeDef.Child(new ShapeDef.Named("pair"), Vec3.Y.times(9), turn()),
                new ShapeDef.Child(pair, Vec3.ZERO, turn())));
        Pose pose = new Pose(vector(50), turn().quat());
        BodySet set = new BodySet();
        set.add(BodyDef.of(Shapes.build(scene, shape)).position(pose.position()).rotation(pose.rotation()));
        Leaves leaves = Leaves.of(scene, shape, pose);
        BackFaces backs = new BackFaces(leaves);
        assertThat(leaves).extracting(Leaf::isConvex).containsExactly(true, false, true, false);
        assertThat(Leaves.of(Shapes.expand(scene, shape), pose)).isEqualTo(leaves);

        Hits hits = new Hits(1);
        for (int i = 0; i < 200; i++) {
            int child = i % 4;
            Leaf leaf = leaves.get(child);
            boolean fromInside = !leaf.isConvex() && random.nextBoolean();
            Vec3 way = vector(1).normalized();
            set.query(
                    Query.ray()
                            .from(leaf.pose().position().minus(way.times(fromInside ? 0 : 1.1)))
                            .along(way, 2),
                    hits);
            Hit hit = hits.block();
            assertThat(hit.child()).isEqualTo(child);
            assertThat(backs.isBehind(hit.child(), hit.triangle(), way)).isEqualTo(fromInside);
            if (!leaf.isConvex()) {
                Triangle met = leaf.triangles(Tessellator.FINE).get(hit.triangle());
                assertThat(hit.point().minus(met.a()).dot(met.normal())).isCloseTo(0, within(1e-9));
            }
        }
    }

    @Test
    void aCharactersSolidIsWhatTheEngineCollidesWith() {
        List<Vec3> ups = List.of(Vec3.Y, Vec3.Y.negated(), Vec3.Z, new Vec3(-2, 0.5, 0.3));
        for (int i = 0; i < 240; i++) {
            SceneCharacter character = SceneCharacter.of("hero")
                    .withType(SceneCharacter.Type.values()[i % 3])
                    .withShape(SceneCharacter.Form.values()[random.nextInt(2)])
                    .withUp(ups.get(i % 4))
                    .withPosition(vector(20))
                    .withRotation(i % 5 == 0 ? Rotation.ofAngles(0, 30, 0) : turn());
            Simulation simulation = Simulation.of(Scene.empty().with(character));
            World world = simulation.world();
            Pose running = new Pose(character.position(), world.rotation(simulation.body("hero")));
            Leaf local = CharacterSolid.local(character, running, character.height());
            for (Leaf solid :
                    List.of(CharacterSolid.of(character), new Leaf(local.shape(), running.times(local.pose())))) {
                BodySet set = new BodySet();
                set.add(BodyDef.of(solid.collider())
                        .position(solid.pose().position())
                        .rotation(solid.pose().rotation()));
                Vec3 way = vector(1).normalized();
                Query ray = Query.ray()
                        .from(solid.pose().position().minus(way.times(3)))
                        .along(way, 3);
                Hits expected = new Hits(1);
                Hits actual = new Hits(1);
                world.query(ray, expected);
                set.query(ray, actual);
                assertThat(actual.block().distance())
                        .as("case %d", i)
                        .isCloseTo(expected.block().distance(), within(1e-6));
            }
        }
    }

    @Test
    void aTessellatorRefusesWhatItCannotMake() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Tessellator(10))
                .withMessageContaining("multiple of 4");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tessellator.FINE.mesh(new ShapeDef.Named("crate")))
                .withMessageContaining("Leaves.of");
    }

    @Test
    void aTurnedCylindersBoxIsExact() {
        Leaf lying = new Leaf(new ShapeDef.Cylinder(1, 4), new Pose(Vec3.ZERO, Quat.aboutAxis(Vec3.Z, 45)));
        double side = 6 / Math.sqrt(2);
        assertThat(lying.bounds().size().distanceTo(new Vec3(side, side, 2))).isLessThan(1e-12);
    }
}
