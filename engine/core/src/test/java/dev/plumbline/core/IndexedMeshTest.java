package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.internal.shape.Mesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** An indexed mesh gives the same bits as one whose triangles are written out. */
class IndexedMeshTest extends Stage {
    private static final int SQUARES = 24;

    /** Rough ground with level stretches. Its first triangle has no area. */
    private static Shape ground(boolean indexed) {
        Random random = new Random(1);
        int side = SQUARES + 1;
        double[] vertices = new double[3 * side * side];
        for (int i = 0; i < side * side; i++) {
            int row = i / side;
            vertices[3 * i] = i % side;
            vertices[3 * i + 1] = Math.max(0, 0.3 * random.nextGaussian());
            vertices[3 * i + 2] = row;
        }
        int[] triangles = new int[3 + 6 * SQUARES * SQUARES];
        for (int i = 0; i < SQUARES * SQUARES; i++) {
            int a = i + i / SQUARES;
            System.arraycopy(new int[] {a, a + side, a + 1, a + 1, a + side, a + side + 1}, 0, triangles, 3 + 6 * i, 6);
        }
        return new Shape(new Mesh(vertices, triangles, indexed));
    }

    private static Vec3 over(Random random, double height) {
        return v(random.nextDouble(4, SQUARES - 4), height, random.nextDouble(4, SQUARES - 4));
    }

    private void dropOn(Shape ground) {
        world = new World();
        world.setSleep(false);
        world.add(BodyDef.of(ground));
        Random random = new Random(2);
        List<Shape> shapes = List.of(CUBE, BALL, Shape.capsule(0.3, 1.5), Shape.cylinder(0.4, 1));
        for (int i = 0; i < 24; i++) {
            world.add(dynamic(shapes.get(i % 4)).position(over(random, 2 + i)).velocity(v(0, -2 * i, 0)));
        }
        world.add(CharacterDef.of(CharacterType.MOVER).position(12, 2, 12));
    }

    private List<Long> hashes(boolean indexed) {
        dropOn(ground(indexed));
        List<Long> hashes = new ArrayList<>();
        run(3, () -> hashes.add(world.hash()));
        return hashes;
    }

    private static List<List<?>> answers(boolean indexed) {
        BodySet set = new BodySet();
        set.add(BodyDef.of(ground(indexed)));
        Random random = new Random(3);
        Hits hits = new Hits();
        List<List<?>> answers = new ArrayList<>();
        for (int trial = 0; trial < 4 * TRIALS; trial++) {
            Vec3 down = v(random.nextGaussian(), -2, random.nextGaussian());
            for (Query query : List.of(
                    Query.ray().from(over(random, 2)).along(down, 9),
                    Query.ray().from(over(random, 0)).along(down.with(1, 0), 9),
                    Query.sweep(CUBE).from(over(random, 2)).along(down, 9),
                    Query.sweep(BALL).from(over(random, 0.6)).along(down, 9),
                    Query.overlap(CUBE).from(over(random, 0.6)).measureDepth(true),
                    Query.overlap(BALL).from(over(random, 0.6)))) {
                if (set.query(query, hits) || hits.touchCount() > 0) {
                    Hit hit = hits.isBlocked() ? hits.block() : hits.touch(0);
                    answers.add(List.of(trial, hit.triangle(), hit.distance(), hit.depth(), hit.point(), hit.normal()));
                }
            }
        }
        return answers;
    }

    @Test
    void bodiesMoveAlike() {
        assertThat(hashes(true)).isEqualTo(hashes(false)).doesNotHaveDuplicates();
    }

    @Test
    void queriesAnswerAlike() {
        assertThat(answers(true)).isEqualTo(answers(false)).hasSizeGreaterThan(16 * TRIALS);
    }

    @Test
    void aWarmTickAllocatesNothing() {
        dropOn(ground(true));
        run(3);
        assertThat(Allocation.whenWarm(world::step)).isZero();
    }

    @Test
    void aMeshDoesNotFollowTheArraysThatItWasMadeOf() {
        double[] vertices = {0, 0, 0, 0, 0, 1, 1, 0, 0};
        int[] triangles = {0, 1, 2};
        Mesh mesh = (Mesh) Shape.mesh(vertices, triangles).geometry;
        assertThat(mesh.vertices).isEqualTo(vertices).isNotSameAs(vertices);
        assertThat(mesh.triangles).isEqualTo(triangles).isNotSameAs(triangles);
    }
}
