package dev.plumbline.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Vec3;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShapesTest {
    private static final ShapeDef PAIR = new ShapeDef.Compound(List.of(
            new ShapeDef.Child(new ShapeDef.Named("part"), Vec3.ZERO, Rotation.NONE),
            new ShapeDef.Child(new ShapeDef.Named("part"), new Vec3(9, 0, 0), Rotation.NONE)));

    private static Scene withPart(ShapeDef part) {
        return Scene.empty().withShapes(Map.of("part", part));
    }

    @Test
    void aCompoundFollowsTheNamesOfItsScene() {
        assertThat(Shapes.build(withPart(new ShapeDef.Box(1, 2, 3)), PAIR).volume())
                .isCloseTo(12, within(1e-9));
        assertThat(Shapes.build(withPart(new ShapeDef.Box(1, 1, 1)), PAIR).volume())
                .isCloseTo(2, within(1e-9));
    }

    @Test
    void aMeshIsBuiltOnceWhateverElseIsEdited() throws SceneException {
        Scene scene = TestScenes.everyKey();
        ShapeDef mesh = scene.bodies().require("ground").shape();

        assertThat(Shapes.build(scene.withShapes(Map.of()), mesh)).isSameAs(Shapes.build(scene, mesh));
    }

    @Test
    void aShapeThatHoldsItselfIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shapes.build(withPart(PAIR), PAIR))
                .withMessageContaining("itself");
    }

    @Test
    void aFlatHullIsAnErrorInTheFile() {
        String flat = "'shapes': {'a': {'type': 'hull', 'points': [[0,0,0], [1,0,0], [0,0,1], [1,0,1]]}}";

        assertThat(TestScenes.problems(TestScenes.json(flat)))
                .singleElement()
                .asString()
                .contains("flat");
    }
}
