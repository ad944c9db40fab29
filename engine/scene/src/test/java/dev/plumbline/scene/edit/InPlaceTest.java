package dev.plumbline.scene.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.Validator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InPlaceTest {
    private final InPlace opened = new InPlace("a");
    private Scene document;

    @BeforeEach
    void read() throws SceneException {
        document = SceneFiles.parse("""
                {"format": "plumbline-scene", "version": 1, "groups": [{"id": "yard"}],
                 "bodies": [{"id": "floor", "shape": {"type": "sphere", "radius": 1}}],
                 "prefabs": {"bulb": {"markers": [{"id": "light"}]}, "lamp": {"bodies": [
                  {"id": "post", "shape": {"type": "sphere", "radius": 0.3}, "position": [0.1, 1, 0]},
                  {"id": "glow", "shape": {"type": "sphere", "radius": 1}, "parent": "post", "sensor": true, "position": [0, 0.7, 0]}]}},
                 "instances": [
                  {"id": "a", "prefab": "lamp", "position": [5, 0, 0], "rotation": [0, 90, 0], "scale": 2, "group": "yard",
                   "properties": {"lit": true}, "overrides": {"post": {"friction": 0.1}}},
                  {"id": "b", "prefab": "lamp"}],
                 "actions": [{"tick": 1, "do": "remove", "body": "b/glow"}]}""", "test");
    }

    private InPlace.Stored edit(UnaryOperator<Scene> change) {
        InPlace.Stored stored =
                opened.stored(document, new EditResult(change.apply(opened.shown(document)), List.of()));
        assertThat(Validator.check(stored.scene())).isEmpty();
        return stored;
    }

    @Test
    void noEditChangesNothing() {
        assertThat(edit(scene -> scene).scene()).isEqualTo(document);
    }

    @Test
    void aMoveInTheWorldIsAMoveInThePrefabsFrame() {
        Scene moved = edit(scene -> Moves.moved(scene, List.of("a/post"), Pose.at(new Vec3(2, 0, 0))))
                .scene();
        assertThat(moved.bodies().require("b/glow").position().distanceTo(new Vec3(0.1, 1.7, 1)))
                .isLessThan(1e-9);
        assertThat(moved.instances()).isEqualTo(document.instances());
        assertThat(moved.bodies().require("b/post").group()).isNull();
    }

    @Test
    void whatIsAddedRenamedOrDeletedIsSoInEveryInstance() {
        Scene nested = edit(scene -> scene.with(Instance.of("top", "bulb").withPosition(new Vec3(5, 4, 0))))
                .scene();
        assertThat(nested.markers().require("b/top/light").position()).isEqualTo(new Vec3(0, 2, 0));
        Scene renamed = edit(scene -> Ids.rename(scene, "a/glow", "halo")).scene();
        assertThat(renamed.actions().get(0).effect().target()).isEqualTo("b/halo");
        InPlace.Stored deleted =
                edit(scene -> Deletion.of(scene, List.of("a/glow")).scene());
        assertThat(deleted.scene().bodies()).extracting(Body::id).containsExactly("floor", "a/post", "b/post");
        assertThat(deleted.consequences().toString()).contains("1 action");
    }

    @Test
    void whatNoPrefabCanHoldIsRefused() {
        assertThatThrownBy(() -> edit(scene -> Ids.rename(scene, "floor", "ground")))
                .hasMessageContaining("floor is not in the prefab");
        assertThatThrownBy(() -> edit(scene -> ParentEdits.set(scene, List.of("a/glow"), "floor")))
                .hasMessageContaining("outside");
        assertThatThrownBy(() -> EditGate.check(
                        document,
                        opened.stored(
                                        document,
                                        new EditResult(
                                                opened.shown(document).with(Instance.of("again", "lamp")), List.of()))
                                .scene()))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("itself");
    }
}
