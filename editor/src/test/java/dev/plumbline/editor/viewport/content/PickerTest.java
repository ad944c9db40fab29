package dev.plumbline.editor.viewport.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Cutaway;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PickerTest {
    /** A floor at 0 that faces up and a roof at 3 that faces down, as one mesh. */
    private static final ShapeDef ROOM = new ShapeDef.Mesh(
            new double[] {-9, 0, -9, 0, 0, 9, 9, 0, -9, -9, 3, -9, 0, 3, 9, 9, 3, -9}, new int[] {0, 1, 2, 3, 5, 4});

    private static final Ray DOWN = new Ray(new Vec3(0, 10, 0), new Vec3(0, -1, 0));

    private static Picker picker(ShapeDef room, boolean backs) {
        Scene scene = Scene.empty()
                .with(Body.of("room", room))
                .with(Body.of("table", new ShapeDef.Box(1, 1, 1)).withPosition(new Vec3(0, 0.5, 0)));
        Picture picture = new Picture(new ViewState());
        picture.update(new Moment(scene, null, scene, Selection.NONE, Colouring.TYPE));
        Picker picker = new Picker(picture);
        picker.cutAt(new Cutaway(null, backs));
        return picker;
    }

    @Test
    void aBackThatIsNotShownIsNotPicked() {
        assertThat(picker(ROOM, true).surface(DOWN, Set.of()).point().y()).isCloseTo(3, within(1e-4));
        assertThat(picker(ROOM, false).surface(DOWN, Set.of()).id()).isEqualTo("table");
        assertThat(picker(ROOM, false).surface(DOWN, Set.of("table")).point().y())
                .isCloseTo(0, within(1e-4));
        assertThat(picker(ROOM, false).all(DOWN)).extracting(Spot::id).containsExactly("table", "room");
    }

    @Test
    void aMeshInACompoundFacesTheWayThatItIsTurned() {
        ShapeDef upsideDown = new ShapeDef.Compound(List.of(
                new ShapeDef.Child(new ShapeDef.Sphere(1), new Vec3(20, 0, 0), Rotation.NONE),
                new ShapeDef.Child(ROOM, new Vec3(0, 8, 0), Rotation.ofAngles(new Vec3(0, 0, 180)))));
        assertThat(picker(upsideDown, false).surface(DOWN, Set.of()).point().y())
                .isCloseTo(5, within(1e-4));
    }
}
