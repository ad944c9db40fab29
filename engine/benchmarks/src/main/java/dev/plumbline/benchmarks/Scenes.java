package dev.plumbline.benchmarks;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Supplier;

/** The benchmark's scenes. The pyramid and the rain have the measures of Jolt's published performance scenes. */
final class Scenes {
    /** How the ids of bodies that only stand by begin. */
    static final String IDLE = "idle";

    private static final int QUERIES = 10_000;
    private static final int PROPS = 10_000;

    private static final List<ShapeDef> SHAPES = List.of(
            new ShapeDef.Box(1, 1.5, 2),
            new ShapeDef.Sphere(0.5),
            new ShapeDef.Capsule(0.5, 2.5),
            new ShapeDef.Hull(new double[] {0, 1, 0, 1, 0, 0, -1, 0, 0, 0, 0, 1, 0, 0, -1}));
    private static final ShapeDef PLAYER = new ShapeDef.Capsule(0.35, 1.8);
    private static final ShapeDef BLAST = new ShapeDef.Sphere(2);

    private final Random random;
    private final List<Body> bodies = new ArrayList<>();

    private Scenes(long seed) {
        random = new Random(seed);
    }

    /** Queries among static props. A scale of 1 has 10,000, and a greater one has more at the same density. */
    static Scene props(SceneQuery.Type type, long seed, int scale) {
        Scenes made = new Scenes(seed);
        double half = 75 * Math.sqrt(scale);
        Supplier<Vec3> anywhere = () -> made.between(new Vec3(-half, 0, -half), new Vec3(half, 15, half));
        for (int i = 0; i < PROPS * scale; i++) {
            Body prop = made.body(SHAPES.get(made.random.nextInt(SHAPES.size())), anywhere.get());
            made.bodies.add(prop.withRotation(Rotation.ofAngles(made.between(Vec3.ZERO, new Vec3(360, 360, 360)))));
        }
        return made.withQueries(type, anywhere);
    }

    /** Queries that start a little above a level's floors, as a game's do. */
    static Scene level(SceneQuery.Type type, long seed, Level level) {
        Scenes made = new Scenes(seed);
        made.bodies.add(made.body(level.mesh(), Vec3.ZERO));
        return made.withQueries(
                type,
                () -> level.floorPoint(made.random).plus(made.between(new Vec3(-0.3, 1, -0.3), new Vec3(0.3, 2, 0.3))));
    }

    /** Queries from a little above a height field of 1,025 by 1,025 points. Far ones are near level, and go ten times as far. */
    static Scene hills(SceneQuery.Type type, long seed, boolean far) {
        Scenes made = new Scenes(seed);
        HeightGrid grid = TerrainReport.hills(1025);
        made.bodies.add(made.body(new ShapeDef.HeightField(grid), Vec3.ZERO));
        Scene scene = made.withQueries(type, () -> {
            Vec3 place = made.between(new Vec3(-500, 1.5, -500), new Vec3(500, 3, 500));
            return place.plus(Vec3.Y.times(grid.heightAt(place.x(), place.z())));
        });
        return !far
                ? scene
                : scene.withQueries(Items.of(scene.queries().stream()
                        .map(query -> query.withDistance(10 * query.distance())
                                .withDirection(query.direction()
                                        .zip(new Vec3(1, 0.1, 1), (a, b) -> a * b)
                                        .normalized()))
                        .toList()));
    }

    /** 1,240 boxes that never sleep. */
    static Scene pyramid() {
        Scenes made = new Scenes(0);
        made.bodies.add(made.body(new ShapeDef.Box(400, 2, 400), new Vec3(0, -1, 0)));
        ShapeDef box = new ShapeDef.Box(2, 2, 2);
        for (int layer = 0; layer < 15; layer++) {
            for (int i = 0; i < 15 - layer; i++) {
                for (int j = 0; j < 15 - layer; j++) {
                    Vec3 place = new Vec3(2 * i + layer - 15, 1 + 2.5 * layer, 2 * j + layer - 15);
                    made.bodies.add(made.body(box, place).withType(BodyType.DYNAMIC));
                }
            }
        }
        return made.scene().withSettings(Settings.defaults().withSleep(false));
    }

    /** Columns of four bodies that fall on hills: 1,764 bodies for 21 columns a side. */
    static Scene rain(int columns) {
        Scenes made = new Scenes(0);
        int cells = 100 * columns / 21;
        made.bodies.add(made.body(
                terrain(cells, 3, (i, j) -> 5 + 5 * StrictMath.sin(i / 2) * StrictMath.cos(j / 2)), Vec3.ZERO));
        for (int i = 0; i < columns * columns; i++) {
            int x = i / columns - columns / 2;
            int z = i % columns - columns / 2;
            for (int k = 0; k < SHAPES.size(); k++) {
                made.bodies.add(made.body(SHAPES.get(k), new Vec3(7.5 * x, 15 + 2.6 * k, 7.5 * z))
                        .withType(BodyType.DYNAMIC)
                        .withFriction(0.5)
                        .withRestitution(0.6));
            }
        }
        return made.scene();
    }

    /** The rain, and beside it 10,000 boxes that are static, or asleep after their first second. */
    static Scene rainBesideIdle(BodyType type) {
        Scenes made = new Scenes(0);
        made.bodies.addAll(rain(21).bodies());
        made.bodies.add(made.body(new ShapeDef.Box(220, 2, 220), new Vec3(300, -1, 0)));
        for (int i = 0; i < PROPS; i++) {
            int row = i / 100;
            made.bodies.add(made.body(SHAPES.get(0), new Vec3(200 + 2 * row, 0.75, 2.1 * (i % 100) - 105))
                    .withType(type)
                    .withId(IDLE + i));
        }
        return made.scene();
    }

    /** 100 movers on hills, each of which turns once a second. */
    static Scene movers(long seed) {
        Scenes made = new Scenes(seed);
        made.bodies.add(made.body(
                terrain(200, 0.5, (i, j) -> StrictMath.sin(i / 8) * StrictMath.cos(j / 8)), Vec3.ZERO));
        List<SceneCharacter> movers = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            int row = i / 10;
            movers.add(SceneCharacter.of("c" + i).withPosition(new Vec3(4 * (i % 10) - 18, 1.2, 4 * row - 18)));
        }
        List<Action> walks = new ArrayList<>();
        for (int tick = 1; tick < 300; tick += 60) {
            for (SceneCharacter mover : movers) {
                walks.add(Action.at(
                        tick, new Action.Walk(mover.id(), made.between(new Vec3(-4, 0, -4), new Vec3(4, 0, 4)))));
            }
        }
        return made.scene().withCharacters(Items.of(movers)).withActions(walks);
    }

    static ShapeDef.Mesh terrain(int cells, double size, DoubleBinaryOperator height) {
        int side = cells + 1;
        double[] vertices = new double[3 * side * side];
        int[] triangles = new int[6 * cells * cells];
        for (int i = 0; i < side; i++) {
            for (int j = 0; j < side; j++) {
                int a = i * side + j;
                vertices[3 * a] = (i - cells / 2.0) * size;
                vertices[3 * a + 1] = height.applyAsDouble(i, j);
                vertices[3 * a + 2] = (j - cells / 2.0) * size;
                if (i < cells && j < cells) {
                    int[] two = {a, a + 1, a + side + 1, a, a + side + 1, a + side};
                    System.arraycopy(two, 0, triangles, 6 * (i * cells + j), 6);
                }
            }
        }
        return new ShapeDef.Mesh(vertices, triangles);
    }

    private Scene withQueries(SceneQuery.Type type, Supplier<Vec3> origins) {
        List<SceneQuery> queries = new ArrayList<>();
        for (int i = 0; i < QUERIES; i++) {
            SceneQuery query = SceneQuery.of("q" + i, type).withOrigin(origins.get());
            Vec3 direction = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalized();
            queries.add(
                    switch (type) {
                        case RAY -> query.withDirection(direction).withDistance(50);
                        case SWEEP ->
                            query.withShape(PLAYER).withDirection(direction).withDistance(5);
                        case OVERLAP -> query.withShape(BLAST);
                    });
        }
        return scene().withQueries(Items.of(queries));
    }

    private Scene scene() {
        return Scene.empty().withBodies(Items.of(bodies));
    }

    private Body body(ShapeDef shape, Vec3 position) {
        return Body.of("b" + bodies.size(), shape).withPosition(position);
    }

    private Vec3 between(Vec3 min, Vec3 max) {
        Vec3 size = max.minus(min);
        return min.plus(new Vec3(
                random.nextDouble() * size.x(), random.nextDouble() * size.y(), random.nextDouble() * size.z()));
    }
}
