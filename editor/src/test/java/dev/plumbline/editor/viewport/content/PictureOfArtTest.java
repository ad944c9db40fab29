package dev.plumbline.editor.viewport.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.art.ArtSet;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PictureOfArtTest {
    private final Picture picture = new Picture(new ViewState());

    private static Body box(String id, double width, double height, double x, double y) {
        return Body.of(id, new ShapeDef.Box(width, height, width)).withPosition(new Vec3(x, y, 0));
    }

    private static List<String> seeThrough(Picture picture, Scene scene) {
        ArtView art = new ArtView(Showing.BOTH, true, ArtSet.NONE, Map.of());
        picture.update(new Moment(scene, null, scene, Selection.NONE, Colouring.LAYER_AND_TYPE, art));
        return picture.all().stream()
                .filter(placed -> placed.look().opacity() < 1)
                .map(Placed::id)
                .sorted()
                .toList();
    }

    @Test
    void onlyCollidersThatWouldHideArtAreSeeThrough() {
        Scene scene = Scene.empty()
                .with(box("floor", 4, 1, 0, -0.5))
                .with(box("crate", 2, 2, 0, 1))
                .with(box("crate-art", 2, 2, 0, 1).withReference(true).withParent("crate"))
                .with(box("block", 1, 1, 9, 0.5));
        assertThat(seeThrough(picture, scene)).containsExactly("crate");
        Body tile = box("tile", 3, 0.001, 0, 0).withReference(true);
        assertThat(seeThrough(picture, scene.with(tile))).containsExactly("crate", "floor");
        assertThat(seeThrough(picture, scene.with(box("tile", 1, 2, 9, 1).withReference(true))))
                .containsExactly("block", "crate");
        assertThat(seeThrough(picture, scene.withBodies(scene.bodies().without(List.of("crate-art")))))
                .isEmpty();
    }

    private static Body scattered(int i, Random random) {
        return box("b" + i, random.nextDouble(0.5, 4), random.nextDouble(0.1, 2), random.nextDouble(300), 0)
                .withReference(random.nextBoolean());
    }

    @Test
    void editsComeToTheSameAsOpeningTheirResult() {
        Random random = new Random(1);
        Scene scene = Scene.empty()
                .withBodies(Items.of(IntStream.range(0, 200)
                        .mapToObj(i -> scattered(i, random))
                        .toList()));
        for (int edit = 0; edit < 100; edit++) {
            scene = scene.with(scattered(random.nextInt(220), random));
            assertThat(seeThrough(picture, scene))
                    .isNotEmpty()
                    .isEqualTo(seeThrough(new Picture(new ViewState()), scene));
        }
    }

    @Test
    void aVeryLargeEditIsShownOverSeveralFramesButAskingForAThingGivesItAsItIs() {
        Scene scene = Scene.empty()
                .withBodies(Items.of(IntStream.range(0, 4_500)
                        .mapToObj(i -> box("b" + i, 1, 1, i, 0))
                        .toList()));
        seeThrough(picture, scene);
        seeThrough(
                picture,
                scene.withBodies(scene.bodies()
                        .map(body -> body.withPosition(body.position().plus(Vec3.Y)))));
        assertThat(picture.get("b4400").pose().position().y()).isEqualTo(1);
        assertThat(List.of(picture.catchUp(), picture.catchUp(), picture.catchUp()))
                .containsExactly(false, false, true);
        assertThat(picture.all()).allMatch(placed -> placed.pose().position().y() == 1);
    }
}
