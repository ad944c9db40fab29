package dev.plumbline.scene.field;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TableTest {
    static Stream<Table<?>> tables() {
        return Stream.concat(
                        ItemKind.ALL.stream().map(ItemKind::table),
                        Stream.of(SceneFields.SETTINGS, SceneFields.STREAMING, SceneFields.ACCEPTED))
                .flatMap(TableTest::withInner);
    }

    private static Stream<Table<?>> withInner(Table<?> table) {
        return Stream.concat(
                Stream.of(table),
                table.fields().stream()
                        .map(Field::type)
                        .filter(type -> type.kind() == ValueType.Kind.OBJECT || type.kind() == ValueType.Kind.OBJECTS)
                        .flatMap(type -> withInner(type.table())));
    }

    private static Stream<String> stored(Class<?> type) {
        return Stream.of(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .flatMap(field ->
                        field.getName().equals("fields") ? stored(field.getType()) : Stream.of(field.getName()));
    }

    @ParameterizedTest
    @MethodSource("tables")
    void everythingThatAClassStoresHasItsRow(Table<?> table) {
        // An instance's overrides hold the keys of other tables, and are read and written by those.
        assertThat(table.keys())
                .as("the table of %s in dev.plumbline.scene.field", table.type().getSimpleName())
                .containsExactlyInAnyOrderElementsOf(stored(table.type())
                        .filter(name -> !name.equals("overrides"))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("tables")
    void everyKeyHasHelpAndIsInTheManual(Table<?> table) throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("plumbline.root"), "docs/scene-format.md"));
        assertThat(table.fields())
                .as("fields without help")
                .noneMatch(field -> field.help().isEmpty());
        assertThat(table.keys().stream().filter(key -> !manual.contains("`" + key + "`")))
                .as("keys that docs/scene-format.md lacks")
                .isEmpty();
    }

    @Test
    void copyingTheDifferencesTurnsOneBodyIntoAnother() {
        Body plain = BodyFields.BODY.blank();
        List<Body> bodies = List.of(
                plain,
                plain.withMass(5.0),
                plain.withDensity(3),
                plain.withCcd(true).withPosition(Vec3.X));
        for (Body from : bodies) {
            for (Body to : bodies) {
                Body body = from;
                for (Field<Body, ?> field : BodyFields.BODY.differences(from, to)) {
                    body = field.copy(to, body);
                }
                assertThat(body).isEqualTo(to);
            }
        }
        assertThat(BodyFields.BODY.differences(plain, bodies.get(3)))
                .extracting(Field::key)
                .containsExactly("position", "ccd");
    }

    @Test
    void aChangeResetsOnlyWhatItRulesOut() {
        Joint rope =
                Joint.of("rope", JointType.DISTANCE, "a").withAnchorB(Vec3.X).withLimits(new Joint.Limits(0, 1));

        assertThat(JointFields.JOINT.settled(rope.withType(JointType.SLIDER), "type"))
                .isEqualTo(rope.withType(JointType.SLIDER).withAnchorB(null));
    }
}
