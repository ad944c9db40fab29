package dev.plumbline.scene.prefab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.field.ValueType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Sets every field of the tables that is a length, a vector, a turn or a shape, and places it. */
class PlacementTest {
    /** A quarter turn about Y takes (1, 2, 3) to (3, 2, -1). */
    private static final Placement PLACEMENT = new Placement(
            Instance.of("i", "p")
                    .withPosition(new Vec3(100, 0, 0))
                    .withRotation(Rotation.ofAngles(0, 90, 0))
                    .withScale(2),
            new ScaledShapes(Map.of()));

    private static final Vec3 POINT = new Vec3(106, 4, -2);
    private static final Vec3 TURNED = new Vec3(3, 2, -1);
    private static final Vec3 SCALED = new Vec3(2, 4, 6);
    private static final Rotation TURN = Rotation.ofAngles(0, 100, 0);

    /** By key. A field that is new in a table needs a line here, and most likely one in {@link Placement}. */
    private static final Map<String, Object> EXPECTED = Map.ofEntries(
            Map.entry("position", POINT),
            Map.entry("path.keys.position", POINT),
            Map.entry("anchor", POINT),
            Map.entry("anchorB", POINT),
            Map.entry("origin", POINT),
            Map.entry("velocity", TURNED),
            Map.entry("angularVelocity", TURNED),
            Map.entry("spin", TURNED),
            Map.entry("axis", TURNED),
            Map.entry("direction", TURNED),
            Map.entry("centreOfMass", SCALED),
            Map.entry("art.scale", SCALED),
            Map.entry("rotation", TURN),
            Map.entry("path.keys.rotation", TURN),
            Map.entry("shape", new ShapeDef.Sphere(6)),
            Map.entry("distance", 6.0),
            Map.entry("motor.target", 6.0),
            Map.entry("limits", new Joint.Limits(2, 6)));

    private static final List<Item> SAMPLES = List.of(
            Body.of("b", new ShapeDef.Sphere(1)).withType(BodyType.KINEMATIC),
            Joint.of("j", JointType.DISTANCE, "b"),
            Joint.of("j", JointType.SLIDER, "b"),
            SceneQuery.of("q", SceneQuery.Type.SWEEP),
            Marker.of("m"),
            Instance.of("n", "p"));

    private static Object sample(ValueType<?> type) {
        boolean length = type.unit() == Unit.METRES;
        return switch (type.kind()) {
            case VECTOR, DIRECTION -> new Vec3(1, 2, 3);
            case ROTATION -> Rotation.ofAngles(0, 10, 0);
            case SHAPE -> new ShapeDef.Sphere(3);
            case NUMBER -> length ? 3.0 : null;
            case INTERVAL -> length ? new Joint.Limits(1, 3) : null;
            case OBJECT -> filled(type.table(), type.table().blank());
            case OBJECTS -> List.of(filled(type.table(), type.table().blank()));
            case FLAG, COUNT, CHOICE, WORD, TEXT, NAME, NAMES, JSON -> null;
        };
    }

    private static <T> T filled(Table<T> table, Object start) {
        T owner = table.type().cast(start);
        for (Field<T, ?> field : table.fields()) {
            owner = fill(field, owner);
        }
        return owner;
    }

    private static <T, V> T fill(Field<T, V> field, T owner) {
        Object value = sample(field.type());
        return value == null ? owner : field.set(owner, field.type().cast(value));
    }

    private static <T> Map<String, Object> values(Table<T> table, Object owner, String prefix) {
        Map<String, Object> found = new TreeMap<>();
        for (Field<T, ?> field : table.fields()) {
            Object value = field.get(table.type().cast(owner));
            ValueType<?> type = field.type();
            if (type.kind() == ValueType.Kind.OBJECT || type.kind() == ValueType.Kind.OBJECTS) {
                Object inner = value instanceof List<?> list ? list.get(0) : Objects.requireNonNull(value, field.key());
                found.putAll(values(type.table(), inner, prefix + field.key() + "."));
            } else if (sample(type) != null) {
                found.put(prefix + field.key(), value);
            }
        }
        return found;
    }

    @Test
    void everyLengthAndDirectionOfTheTablesIsPlacedAndComesBack() {
        assertThat(SAMPLES.stream().map(item -> ItemKind.of(item).key()).distinct())
                .containsExactlyElementsOf(
                        PartKind.ALL.stream().map(PartKind::key).toList());
        for (Item blank : SAMPLES) {
            Table<? extends Item> table = ItemKind.of(blank).table();
            Item item = filled(table, blank);
            Item placed = PLACEMENT.apply(item);
            values(table, placed, "")
                    .forEach((key, value) -> assertThat(value)
                            .as(
                                    "%s of a placed %s; see Placement",
                                    key, ItemKind.of(item).noun())
                            .isEqualTo(EXPECTED.get(key)));
            assertThat(PLACEMENT.inverse().apply(placed)).isEqualTo(item);
        }
    }

    @Test
    void anglesMassesAndAttachedQueriesStay() {
        Joint hinge = Joint.of("j", JointType.HINGE, "b")
                .withLimits(new Joint.Limits(-10, 10))
                .withMotor(new Joint.Motor(5, 100, 7.0));
        Joint placed = (Joint) PLACEMENT.apply(hinge);
        assertThat(List.of(placed.limits(), placed.motor())).containsExactly(hinge.limits(), hinge.motor());
        assertThat(((Body) PLACEMENT.apply(Body.of("b", new ShapeDef.Sphere(1)).withMass(4.0))).mass())
                .isEqualTo(4.0);

        SceneQuery eye = SceneQuery.of("q", SceneQuery.Type.RAY)
                .withAttach("b")
                .withOrigin(new Vec3(1, 2, 3))
                .withDirection(Vec3.X)
                .withDistance(3);
        assertThat(PLACEMENT.apply(eye)).isEqualTo(eye.withOrigin(SCALED).withDistance(6));
    }
}
