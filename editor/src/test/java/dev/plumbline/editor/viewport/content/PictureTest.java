package dev.plumbline.editor.viewport.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.document.Samples;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.edit.Deletion;
import dev.plumbline.scene.edit.Moves;
import dev.plumbline.scene.edit.SceneItems;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
    /** A picture looks only at what can have changed, so one made afresh is the judge of what it missed. */
    @ParameterizedTest
    @ValueSource(strings = {"laser-room", "streaming", "teleport-and-sweep", "playground"})
    void keepingUpGivesThePictureThatStartingAfreshDoes(String sample) throws IOException {
        Scene first = Samples.read(sample);
        Simulation simulation = Simulation.of(first);
        List<Frame> frames = new ArrayList<>();
        for (; simulation.tick() < 400; simulation.step()) {
            if (simulation.tick() % 40 == 0) {
                frames.add(simulation.frame());
            }
        }
        List<String> ids = Stream.concat(SceneItems.all(first), first.groups().stream())
                .map(Item::id)
                .toList();
        Random random = new Random(1);
        ViewState view = new ViewState();
        Picture kept = new Picture(view);
        Scene scene = first;
        Frame frame = null;
        Selection selection = Selection.NONE;
        Colouring colouring = Colouring.LAYER_AND_TYPE;
        for (int i = 0; i < 100; i++) {
            String id = ids.get(random.nextInt(ids.size()));
            switch (random.nextInt(8)) {
                case 0 -> scene = Moves.moved(scene, List.of(id), Pose.at(Vec3.X));
                case 1 -> scene = Deletion.of(scene, List.of(id)).scene();
                case 2 -> scene = first;
                case 3 -> selection = selection.toggled(id);
                case 4 -> ViewState.toggle(view.hidden(), List.of(id));
                case 5 -> colouring = Colouring.values()[random.nextInt(Colouring.values().length)];
                default -> frame = random.nextInt(5) == 0 ? null : frames.get(random.nextInt(frames.size()));
            }
            Moment moment = new Moment(scene, frame, first, selection, colouring);
            Picture fresh = new Picture(view);
            fresh.update(moment);
            kept.update(moment);
            assertThat(new HashSet<>(kept.all()).equals(new HashSet<>(fresh.all())))
                    .as("step %d", i)
                    .isTrue();
            first.groups()
                    .forEach(group ->
                            assertThat(kept.boundsOfGroup(group.id())).isEqualTo(fresh.boundsOfGroup(group.id())));
        }
    }

    @Test
    void aTurnedAxisCharacterIsShownAsItCollides() {
        Scene scene = Scene.empty()
                .with(SceneCharacter.of("hero")
                        .withType(SceneCharacter.Type.AXIS)
                        .withRadius(0.5)
                        .withRotation(Rotation.ofAngles(0, 45, 0)));
        Picture picture = new Picture(new ViewState());
        picture.update(new Moment(scene, null, scene, Selection.NONE, Colouring.LAYER_AND_TYPE));
        assertThat(picture.get("hero").bounds().size().distanceTo(new Vec3(1, 1.8, 1)))
                .isLessThan(1e-9);
    }
}
