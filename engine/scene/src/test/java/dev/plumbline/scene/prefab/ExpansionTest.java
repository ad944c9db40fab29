package dev.plumbline.scene.prefab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.edit.FieldMerge;
import dev.plumbline.scene.field.PartKind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random prefabs within one another, against a plain recursion that has arithmetic of its own. */
class ExpansionTest {
    private record Expected(Vec3 position, Vec3 tip, double radius, double friction, String group) {}

    static LongStream seeds() {
        return LongStream.range(0, 25);
    }

    private static Vec3 vector(Random random, int size) {
        return new Vec3(random.nextInt(-size, size), random.nextInt(-size, size), random.nextInt(-size, size))
                .times(0.5);
    }

    private static Rotation turn(Random random) {
        return random.nextInt(3) == 0
                ? Rotation.NONE
                : Rotation.ofAngles(vector(random, 12).times(30));
    }

    private static Scene scene(Random random) {
        Scene scene = Scene.empty().with(ColliderGroup.of("g")).withShapes(Map.of("ball", new ShapeDef.Sphere(1)));
        for (int level = 0; level < 3; level++) {
            scene = scene.withPrefab("p" + level, contents(random, scene, level));
        }
        return scene.withOwn(contents(random, scene, 3));
    }

    private static Prefab contents(Random random, Scene scene, int level) {
        List<Item> items = new ArrayList<>();
        for (int i = random.nextInt(1, 3); i >= 0; i--) {
            items.add(Body.of(i == 2 ? "odd/b" : "b" + i, i == 0 ? new ShapeDef.Named("ball") : new ShapeDef.Sphere(i))
                    .withType(BodyType.DYNAMIC)
                    .withPosition(vector(random, 20))
                    .withRotation(turn(random)));
        }
        items.add(Joint.of("j", JointType.BALL, "b0").withB(level > 0 && random.nextBoolean() ? "n0/b1" : "b1"));
        items.add(Marker.of("m").withPosition(vector(random, 20)));
        for (int i = 0; level > 0 && i < random.nextInt(1, 2 + level); i++) {
            String prefab = "p" + random.nextInt(level);
            Map<String, PartOverride> overrides = new LinkedHashMap<>();
            for (Body part : scene.withOwn(scene.prefabs().get(prefab)).bodies()) {
                if (random.nextInt(3) == 0) {
                    overrides.put(
                            part.id(),
                            new PartOverride(
                                    List.of(random.nextBoolean() ? "position" : "friction"),
                                    part.withPosition(vector(random, 20)).withFriction(random.nextInt(9) / 4.0)));
                }
            }
            items.add(Instance.of("n" + i, prefab)
                    .withPosition(vector(random, 40))
                    .withRotation(turn(random))
                    .withScale(random.nextInt(1, 5) / 2.0)
                    .withGroup(random.nextInt(4) == 0 ? "g" : null)
                    .withOverrides(overrides));
        }
        return PartKind.withAll(Prefab.EMPTY, items);
    }

    /** About Z, then X, then Y. */
    private static Vec3 turned(Rotation rotation, Vec3 v) {
        double[] p = {v.x(), v.y(), v.z()};
        for (int axis : new int[] {2, 0, 1}) {
            double angle = Math.toRadians(rotation.angles().get(axis));
            double a = p[(axis + 1) % 3];
            double b = p[(axis + 2) % 3];
            p[(axis + 1) % 3] = a * Math.cos(angle) - b * Math.sin(angle);
            p[(axis + 2) % 3] = a * Math.sin(angle) + b * Math.cos(angle);
        }
        return new Vec3(p[0], p[1], p[2]);
    }

    /** @param above the instances around the prefab, outermost first */
    private static void bruteForce(Scene scene, Prefab prefab, List<Instance> above, Map<String, Expected> found) {
        for (Body body : prefab.bodies()) {
            Vec3 position = body.position();
            double friction = body.friction();
            String id = body.id();
            for (int i = above.size() - 1; i >= 0; i--) {
                PartOverride override = above.get(i).overrides().get(id);
                if (override != null && override.values() instanceof Body values) {
                    position = override.keys().contains("position") ? values.position() : position;
                    friction = override.keys().contains("friction") ? values.friction() : friction;
                }
                id = above.get(i).id() + "/" + id;
            }
            Vec3 tip = turned(body.rotation(), new Vec3(1, 2, 3));
            double radius = ((ShapeDef.Sphere) scene.resolve(body.shape())).radius();
            String group = null;
            for (int i = above.size() - 1; i >= 0; i--) {
                Instance instance = above.get(i);
                position = turned(instance.rotation(), position.times(instance.scale()))
                        .plus(instance.position());
                tip = turned(instance.rotation(), tip);
                radius *= instance.scale();
                group = group == null ? instance.group() : group;
            }
            found.put(id, new Expected(position, tip, radius, friction, group));
        }
        for (Instance nested : prefab.instances()) {
            List<Instance> deeper = new ArrayList<>(above);
            deeper.add(nested);
            bruteForce(scene, scene.prefabs().get(nested.prefab()), deeper, found);
        }
    }

    private static List<String> ids(List<? extends Item> items) {
        return items.stream().map(Item::id).toList();
    }

    /** The same scene, expanded with nothing kept from an earlier one. */
    private static Scene afresh(Scene scene) throws IOException {
        String text = SceneFiles.toJson(scene);
        Scene read = SceneFiles.parse(text, "saved");
        assertThat(SceneFiles.toJson(read)).isEqualTo(text);
        return read;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void partsAreWhereBruteForcePutsThem(long seed) throws IOException {
        Scene scene = scene(new Random(seed));
        Map<String, Expected> expected = new LinkedHashMap<>();
        bruteForce(scene, scene.own(), List.of(), expected);

        assertThat(afresh(scene)).isEqualTo(scene);
        assertThat(ids(scene.bodies())).containsExactlyElementsOf(expected.keySet());
        expected.forEach((id, part) -> {
            Body body = scene.bodies().require(id);
            assertThat(body.position().distanceTo(part.position)).as(id).isLessThan(1e-9);
            assertThat(body.rotation().quat().rotate(new Vec3(1, 2, 3)).distanceTo(part.tip))
                    .as(id)
                    .isLessThan(1e-9);
            assertThat(((ShapeDef.Sphere) scene.resolve(body.shape())).radius()).isCloseTo(part.radius, within(1e-9));
            assertThat(body.friction()).isEqualTo(part.friction);
            assertThat(body.group()).isEqualTo(part.group);
        });
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anExpansionAfterEditsIsTheOneFromScratch(long seed) throws IOException {
        Random random = new Random(seed);
        Scene scene = scene(random);
        for (int step = 0; step < 8; step++) {
            Instance instance =
                    scene.instances().get(random.nextInt(scene.instances().size()));
            Prefab prefab = scene.prefabs().get("p0");
            scene = switch (random.nextInt(6)) {
                case 0 -> scene.with(instance.withPosition(vector(random, 9)).withScale(3));
                case 1 -> scene.with(instance.withId("copy" + step));
                case 2 -> scene.with(Body.of("own" + step, new ShapeDef.Sphere(1)));
                case 3 -> scene.withShapes(Map.of("ball", new ShapeDef.Sphere(2 + step)));
                case 4 -> scene.with(instance.withPrefab("p0").withOverrides(Map.of()));
                default ->
                    scene.withPrefab("p0", prefab.withMarkers(prefab.markers().with(Marker.of("m" + step))));
            };
            assertThat(scene.flattened()).isEqualTo(afresh(scene).flattened());
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void callsThatKnowNothingOfPrefabsDoubleAndDropNoPart(long seed) throws IOException {
        Random random = new Random(seed);
        Scene scene = scene(random);
        // With no instances, the same calls are those of plain lists.
        Scene plain = scene.flattened();
        for (int step = 0; step < 8; step++) {
            UnaryOperator<Scene> call = call(random, plain, step);
            scene = call.apply(scene);
            plain = call.apply(plain);

            Map<String, Item> parts = new HashMap<>();
            scene.flattened()
                    .own()
                    .items()
                    .forEach(item -> assertThat(parts.put(item.id(), item)).isNull());
            assertThat(parts.keySet())
                    .containsExactlyInAnyOrderElementsOf(ids(plain.own().items().toList()));
            plain.own()
                    .items()
                    .forEach(item -> assertThat(FieldMerge.differences(item, parts.get(item.id())))
                            .as("%s", item.id())
                            .isEmpty());
            assertThat(Validator.check(scene)).isEmpty();
        }
        assertThat(afresh(scene).flattened()).isEqualTo(scene.flattened());
    }

    private static UnaryOperator<Scene> call(Random random, Scene plain, int step) {
        Body body = plain.bodies().get(random.nextInt(plain.bodies().size()));
        Joint joint = plain.joints().get(random.nextInt(plain.joints().size()));
        Vec3 offset = vector(random, 9);
        Rotation turn = turn(random);
        long order = random.nextLong();
        return switch (random.nextInt(12)) {
            case 0, 1 -> scene -> scene.with(body.withPosition(offset).withRotation(turn));
            case 2 -> scene -> scene.with(body.withMass(2.0).withShape(new ShapeDef.Box(3, 6, 12)));
            case 3 -> scene -> scene.with(body.withDensity(5).withVelocity(offset));
            case 4 ->
                scene -> scene.withBodies(scene.bodies()
                        .map(each -> each.withPosition(each.position().plus(offset))));
            case 5 -> scene -> scene.withBodies(scene.bodies().with(body.withId("copy" + step)));
            case 6 -> scene -> scene.with(joint.withB(body.id().equals(joint.a()) ? null : body.id()));
            case 7 -> scene -> scene.with(body.withGroup(body.group() == null ? "g" : null));
            case 8 ->
                scene -> scene.without(List.of(body.id()
                        .replaceFirst("b\\d$", "m")
                        .replace("copy", "none")
                        .replace("odd/b", "m")));
            case 9 ->
                scene -> scene.withBodies(Items.of(new ArrayList<>(scene.bodies())))
                        .withJoints(scene.joints());
            case 10 -> scene -> scene.withMarkers(scene.markers().map(marker -> marker.withId(marker.id() + "'")));
            default ->
                scene -> {
                    List<Body> shuffled = new ArrayList<>(scene.bodies());
                    Collections.shuffle(shuffled, new Random(order));
                    return scene.withBodies(Items.of(shuffled));
                };
        };
    }
}
