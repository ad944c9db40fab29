package dev.plumbline.inspectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.ItemKind;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PropertiesTest extends PanelTest {
    @BeforeEach
    void openProperties() {
        open(Panels.PROPERTIES::create, Bench.yard(), SIDE_WIDTH, SIDE_HEIGHT);
    }

    private void select(String... ids) {
        fx(() -> bench.selection().set(Selection.of(ids)));
    }

    @Test
    void everyKindOfThingIsReadable() {
        for (String id : List.of("crate-1", "lift", "hinge", "hero", "shot", "blast", "spawn", "east")) {
            select(id);
            fx(() -> all(".section").forEach(section -> ((TitledPane) section).setExpanded(true)));
            eventually(() -> assertThat(texts("#field-name .text-field")).containsExactly(id));
            assertReadable("properties-" + id);
        }
        select();
        assertReadable("properties-scene");
    }

    @Test
    void everyFieldOfEveryTableHasItsRow() {
        Scene yard = Bench.yard();
        Body lift = yard.bodies().require("lift");
        Joint hinge = yard.joints().require("hinge");
        fx(() -> bench.edit(
                "Add the other types",
                yard.withPrefab("post", Prefab.EMPTY)
                        .with(Instance.of("post-1", "post"))
                        .with(lift.withId("zone").withSensor(true))
                        .with(hinge.withId("weak").withBreakForce(9.0).withBreakTorque(9.0))
                        .with(lift.withId("statue").withReference(true).withArt(Art.of("statue.glb")))
                        .with(lift.withId("heavy").withMass(5.0))
                        .with(hinge.withId("rope").withType(JointType.DISTANCE).withLimits(null))
                        .with(hinge.withId("ball").withType(JointType.BALL).withLimits(null))));
        // A behaviour's rows are those that its script declares.
        for (ItemKind<?> kind : ItemKind.ALL.stream()
                .filter(each -> !each.noun().equals("behaviour"))
                .toList()) {
            Set<String> rows = new HashSet<>();
            for (Item item : kind.items(ask(bench::scene))) {
                select(item.id());
                eventually(() -> assertThat(texts("#field-name .text-field")).containsExactly(item.id()));
                fx(() -> all(".section").forEach(section -> ((TitledPane) section).setExpanded(true)));
                fx(() -> all(".section").forEach(Node::applyCss));
                fx(() -> all(".field").forEach(row -> rows.add(row.getId())));
            }
            for (Field<?, ?> field : kind.table().fields()) {
                assertThat(field.key().equals("id")
                                || rows.contains(Rows.id(field.label()))
                                || rows.contains(Rows.id("own " + field.label())))
                        .as("Properties has a row for the %s of a %s", field, kind.noun())
                        .isTrue();
            }
        }
    }

    @Test
    void oneAxisOfManyThingsIsSetAndTheOthersStay() {
        select("crate-1", "crate-2");
        eventually(() -> assertThat(all("#field-position .text-field"))
                .extracting(field -> text(field) + ((TextField) field).getPromptText())
                .containsExactly("Mixed", "Mixed", "5"));
        assertReadable("properties-mixed");
        enter("#field-position .axis-y .text-field", "1,5");
        eventually(() -> {
            assertThat(bench.body("crate-1").position()).isEqualTo(new Vec3(0, 1.5, 5));
            assertThat(bench.body("crate-2").position()).isEqualTo(new Vec3(4, 1.5, 5));
            assertThat(bench.steps).containsExactly("Change position of 2 bodies");
        });
    }

    @Test
    void theRowsStayWhereTheyAreWhenASecondThingIsSelected() {
        select("crate-1");
        double[] top = {0};
        eventually(() -> {
            assertThat(text(all("#field-name .text-field").get(0))).isEqualTo("crate-1");
            top[0] = all("#field-position").get(0).localToScene(0, 0).getY();
            assertThat(top[0]).isPositive();
        });
        select("crate-1", "crate-2");
        find(".label", "2 bodies");
        assertReadable("properties-two");
        eventually(() -> {
            assertThat(all("#field-name").get(0).isDisabled()).isTrue();
            assertThat(all("#field-position").get(0).localToScene(0, 0).getY()).isEqualTo(top[0]);
        });
    }

    @Test
    void aWrongValueIsExplainedAtItsFieldAndChangesNothing() {
        select("wall");
        enter("#field-friction .text-field", "-1");
        find("#field-friction .problem", "Friction must not be negative, but is -1.");
        enter("fast");
        find("#field-friction .problem", "“fast”");
        assertReadable("properties-refused");
        push(KeyCode.ESCAPE);
        eventually(() -> assertThat(texts("#field-friction")).containsExactly("Friction 0.6"));
        assertThat(bench.steps).isEmpty();
    }

    @Test
    void aDragIsOneStepAndEscapeCancelsIt() {
        select("wall");
        drag(find("#field-position .axis-x", "")).moveBy(30, 0);
        eventually(() -> assertThat(bench.body("wall").position().x()).isEqualTo(6.5));
        drop();
        eventually(() -> assertThat(bench.steps).containsExactly("Change position of wall"));
        drag(find("#field-position .axis-y", "")).moveBy(30, 0);
        eventually(() -> assertThat(bench.body("wall").position().y()).isEqualTo(1.5));
        push(KeyCode.ESCAPE).drop();
        eventually(() -> assertThat(bench.body("wall").position()).isEqualTo(new Vec3(6.5, 1, 0)));
        assertThat(bench.steps).hasSize(1);
    }

    @Test
    void resizingOneUserOfANamedShapeLeavesTheOthers() {
        select("crate-1");
        enter("#field-size .axis-x .text-field", "25 cm");
        eventually(() -> {
            assertThat(bench.body("crate-1").shape()).isEqualTo(new ShapeDef.Box(0.25, 1, 1));
            assertThat(bench.scene().resolve(bench.body("crate-2").shape())).isEqualTo(new ShapeDef.Box(1, 1, 1));
        });
        pick("#field-shape .picker", "Mesh");
        find("#field-shape .problem", "A body with a mesh or a height field must be static or kinematic");
        pick("#field-shape .picker", "Cylinder");
        eventually(() -> assertThat(bench.body("crate-1").shape()).isEqualTo(new ShapeDef.Cylinder(0.5, 1)));
    }

    @Test
    void aMaskIsTickedByName() {
        select("wall");
        pick("#field-mask .picker", "bullet");
        eventually(() -> assertThat(bench.body("wall").mask()).containsExactly("default", "glass", "props"));
        assertReadable("properties-mask");
        push(KeyCode.ESCAPE);
        find("#field-mask .picker", "All but bullet");
    }

    @Test
    void aPathGetsAKeyAndMovesWithItsBody() {
        select("lift");
        click("#field-key-list .add");
        enter("#field-position .axis-x .text-field", "+=1");
        eventually(() -> assertThat(bench.body("lift").path().keys())
                .containsExactly(
                        new MotionPath.Key(0, new Vec3(10, 1, 9), null),
                        new MotionPath.Key(1, new Vec3(10, 2, 9), null),
                        new MotionPath.Key(2, new Vec3(10, 3, 9), null)));
    }

    @Test
    void aValueBeingTypedGoesToTheThingThatItWasTypedFor() {
        select("wall");
        click("#field-friction .text-field");
        eventually(() -> assertThat(all(".text-field:focused")).hasSize(1));
        write("0.9");
        select("pane");
        eventually(() -> assertThat(List.of(
                        bench.body("wall").friction(), bench.body("pane").friction()))
                .containsExactly(0.9, 0.6));
    }

    @Test
    void theKeyboardAloneReachesAndChangesFields() {
        select("spawn");
        fx(() -> Panels.focus(panel));
        push(KeyCode.TAB).push(KeyCode.UP);
        eventually(() -> assertThat(
                        bench.scene().markers().require("spawn").position().x())
                .isEqualTo(1.05));
    }

    @Test
    void aBodyThatAnActionAddsIsEditedLikeAnyOther() {
        Body late = Body.of("late", new ShapeDef.Sphere(0.5));
        open(
                Panels.PROPERTIES::create,
                Bench.yard().withActions(List.of(Action.at(9, new Action.Add(late)))),
                SIDE_WIDTH,
                SIDE_HEIGHT);
        fx(() -> bench.selection().set(Selection.of("late")));
        find("#properties-title", "Static body, added during the run");
        enter("#field-radius .text-field", "2");
        eventually(() -> assertThat(bench.scene().actions())
                .containsExactly(Action.at(9, new Action.Add(late.withShape(new ShapeDef.Sphere(2))))));
        assertThat(bench.scene().bodies().has("late")).isFalse();
        assertThat(bench.selected()).containsExactly("late");
    }
}
