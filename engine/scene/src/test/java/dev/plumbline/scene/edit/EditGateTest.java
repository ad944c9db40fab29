package dev.plumbline.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.field.ItemKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EditGateTest {
    private static final Body DOOR = Body.of("door", new ShapeDef.Box(1, 2, 1)).withType(BodyType.DYNAMIC);
    private static final Scene ROOM = Scene.empty().with(DOOR).with(Joint.of("hinge", JointType.HINGE, "door"));

    @Test
    void aRefusalSaysWhyAndNamesTheThingUnlessItIsTheOneEdited() {
        assertThatThrownBy(() -> EditGate.check(ROOM, ROOM.with(DOOR.withLinearDamping(-1))))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith("Linear damping must ");
        assertThatThrownBy(() -> EditGate.check(ROOM, ROOM.without(List.of("door"))))
                .hasMessageStartingWith("hinge: ")
                .hasMessageContaining("door");
    }

    @Test
    void aRepeatedIdIsRefused() {
        Marker twin = Marker.of("twin");
        for (Scene edited : List.of(
                ROOM.withBodies(Items.of(List.of(DOOR, DOOR))),
                ROOM.withMarkers(Items.of(List.of(twin, twin))),
                ROOM.with(ColliderGroup.of("door")))) {
            assertThatThrownBy(() -> EditGate.check(ROOM, edited)).hasMessageContaining("uplicate id");
        }
    }

    /** Each item in turn takes each key's default, which breaks many of them or what refers to them. */
    @Test
    void theGateAgreesWithACheckOfTheWholeScene() throws SceneException {
        Scene scene = SceneFiles.read(Path.of(
                        System.getProperty("plumbline.root"),
                        "engine/scene/src/test/resources/frozen/version-1.scene.json"))
                .scene();
        List<Scene> edits = new ArrayList<>();
        for (ItemKind<?> kind : ItemKind.ALL) {
            for (Item item : kind.items(scene)) {
                edits.add(scene.without(List.of(item.id())));
                kind.table()
                        .keys()
                        .forEach(key -> edits.add(scene.with(
                                FieldMerge.copy(List.of(key), kind.table().blank(), item))));
                if (item instanceof Body body) {
                    edits.add(scene.with(body.withReference(true)));
                }
            }
        }
        int refused = 0;
        for (Scene edited : edits) {
            if (Validator.check(edited).isEmpty()) {
                assertThat(EditGate.check(scene, edited)).isSameAs(edited);
            } else {
                assertThatThrownBy(() -> EditGate.check(scene, edited), "%s", Validator.check(edited))
                        .isInstanceOf(Refusal.class);
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(20);
    }
}
