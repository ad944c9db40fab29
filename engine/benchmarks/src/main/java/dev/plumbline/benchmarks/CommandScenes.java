package dev.plumbline.benchmarks;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scenes that are large in one way each. They use only version 1 of the format, so that every release opens them. */
final class CommandScenes {
    private static final int LAYERS = 16;
    private static final ShapeDef CUBE = new ShapeDef.Box(1, 1, 1);

    private CommandScenes() {}

    /** A character on one box, so many metres wide. */
    static Scene plain(int width) {
        return of(Stream.of(floor(width)))
                .withCharacters(Items.of(List.of(SceneCharacter.of("player").withPosition(new Vec3(0, 1, 0)))));
    }

    static Scene hills(int triangles) {
        int cells = (int) Math.ceil(Math.sqrt(triangles / 2.0));
        return of(Stream.of(Body.of(
                "hills", Scenes.terrain(cells, 1, (i, j) -> 5 * StrictMath.sin(i / 20) * StrictMath.cos(j / 20)))));
    }

    /** One dynamic body of boxes that all touch the floor. */
    static Scene compound(int boxes) {
        List<ShapeDef.Child> children = IntStream.range(0, boxes)
                .mapToObj(i -> new ShapeDef.Child(CUBE, place(i), Rotation.ofAngles(Vec3.ZERO)))
                .toList();
        return of(Stream.of(
                floor(400), Body.of("raft", new ShapeDef.Compound(children)).withType(BodyType.DYNAMIC)));
    }

    /** Crates on a floor, and a check for each. */
    static Scene checks(int count) {
        return of(Stream.concat(
                        Stream.of(floor(400)),
                        IntStream.range(0, count).mapToObj(i -> crate(i).withType(BodyType.DYNAMIC))))
                .withChecks(IntStream.range(0, count)
                        .mapToObj(i -> new Check(
                                "rests " + i, Check.Kind.ALWAYS, "tick == 0 or touching(crate" + i + ", floor)", 60))
                        .toList());
    }

    /** Crates of which no two have the same mask. */
    static Scene masks(int count) {
        Stream<Body> crates = IntStream.range(0, count)
                .mapToObj(i -> crate(i).withType(BodyType.DYNAMIC)
                        .withLayer("layer" + i % LAYERS)
                        // An odd factor takes different numbers to different sets of layers.
                        .withMask(IntStream.range(0, LAYERS)
                                .filter(layer -> (((i + 1) * 40_503) >> layer & 1) == 1)
                                .mapToObj(layer -> "layer" + layer)
                                .toList()));
        return of(crates)
                .withLayers(Stream.concat(
                                Stream.of(Layer.DEFAULT),
                                IntStream.range(0, LAYERS).mapToObj(layer -> Layer.of("layer" + layer)))
                        .toList());
    }

    private static Body floor(int width) {
        return Body.of("floor", new ShapeDef.Box(width, 1, width)).withPosition(new Vec3(0, -0.5, 0));
    }

    private static Body crate(int index) {
        return Body.of("crate" + index, CUBE).withPosition(place(index));
    }

    private static Vec3 place(int index) {
        int row = index / 100;
        return new Vec3(1.5 * (index % 100) - 75, 0.5, 1.5 * row - 75);
    }

    private static Scene of(Stream<Body> bodies) {
        return Scene.empty().withBodies(Items.of(bodies.toList()));
    }
}
