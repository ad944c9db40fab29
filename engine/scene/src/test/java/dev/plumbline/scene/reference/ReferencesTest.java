package dev.plumbline.scene.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.reference.Reference.Section;
import dev.plumbline.scene.reference.Reference.Strength;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Every id here starts with "id_" and every layer with "ly_", so the file's text is an independent list of references. */
class ReferencesTest {
    private static final String TEXT =
            """
            {'format': 'plumbline-scene', 'version': 1, 'layers': ['ly_a', 'ly_b'],
             'groups': [{'id': 'id_room'}, {'id': 'id_far', 'streamed': true}],
             'streaming': {'follow': 'id_hero', 'radius': 9},
             'bodies': [
               {'id': 'id_crate', 'type': 'dynamic', 'shape': BALL, 'group': 'id_room', 'layer': 'ly_a', 'mask': ['ly_b']},
               {'id': 'id_gate', 'type': 'kinematic', 'shape': BALL}],
             'joints': [{'id': 'id_rope', 'type': 'fixed', 'a': 'id_crate', 'b': 'id_gate'}],
             'characters': [{'id': 'id_hero', 'layer': 'ly_b', 'mask': ['ly_a']}],
             'queries': [{'id': 'id_eye', 'type': 'ray', 'direction': [1, 0, 0], 'distance': 1, 'attach': 'id_crate',
                          'ignore': ['id_gate', 'id_shot'], 'layer': 'ly_a', 'mask': ['ly_b'], 'touch': ['ly_b']}],
             'markers': [{'id': 'id_post', 'position': [0, 0, 0], 'group': 'id_room'}],
             'behaviours': [{'id': 'id_guard', 'use': 'patrol', 'settings': {'character': 'id_hero', 'markers': ['id_post']}}],
             'imports': [{'file': 'a.obj', 'format': 'obj', 'parts': [{'name': 'gate', 'id': 'id_gate'}]}],
             'checks': [{'name': 'seen', 'ticks': 5, 'eventually': 'blocked(id_eye, id_gate) or id_shot.speed > 1',
                         'actions': [{'tick': 1, 'do': 'set', 'body': 'id_hero', 'layer': 'ly_a'}]}],
             'actions': [
               {'tick': 1, 'do': 'add', 'body': {'id': 'id_shot', 'type': 'dynamic', 'shape': BALL, 'group': 'id_room',
                                                 'layer': 'ly_b'}},
               {'tick': 2, 'do': 'set', 'body': 'id_shot', 'mask': ['ly_a']},
               {'tick': 3, 'do': 'unload', 'group': 'id_room'},
               {'tick': 4, 'do': 'jump', 'character': 'id_hero'}]}""".replace("BALL", "{'type': 'sphere', 'radius': 1}").replace('\'', '"');

    private final Scene scene = parse(TEXT);

    private static Scene parse(String text) {
        try {
            return SceneFiles.parse(text, "test");
        } catch (SceneException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void aPrefixReachesEveryIdAndEveryReference() {
        Scene renamed = References.renamed(scene, id -> "new_" + id);
        assertThat(renamed).isEqualTo(parse(TEXT.replace("id_", "new_id_")));
    }

    @Test
    void twoIdsCanSwap() {
        Scene swapped = References.renamed(
                scene, id -> id.equals("id_gate") ? "id_shot" : id.equals("id_shot") ? "id_gate" : id);
        String text = TEXT.replace("id_gate", "#").replace("id_shot", "id_gate").replace("#", "id_shot");
        assertThat(swapped).isEqualTo(parse(text));
    }

    @Test
    void aLayerIsRenamedEverywhere() {
        Scene expected = parse(TEXT.replace("ly_", "new_ly_"));
        Scene renamed = LayerReferences.map(
                scene,
                name -> name.replace("ly_", "new_ly_"),
                names -> names.stream().map(name -> "new_" + name).toList());
        assertThat(renamed.withLayers(expected.layers())).isEqualTo(expected);
    }

    @Test
    void deletingAnyOneThingLeavesAValidSceneThatNeverNamesIt() {
        Pattern.compile("id_\\w+").matcher(TEXT).results().forEach(id -> {
            Scene rest = References.without(scene, List.of(id.group())).rest();
            assertThat(Validator.check(rest)).as(id.group()).isEmpty();
            assertThat(SceneFiles.toJson(rest)).doesNotContain(id.group());
        });
    }

    @Test
    void aGroupTakesAlongAllThatDependsOnItsMembers() {
        assertThat(References.withDependants(scene, List.of("id_room")))
                .containsExactlyInAnyOrder("id_room", "id_crate", "id_post", "id_shot", "id_rope", "id_eye");
        References.Pruned<Scene> pruned = References.without(scene, List.of("id_room"));
        assertThat(pruned.holders(Section.ACTIONS, Strength.REQUIRED))
                .extracting(Reference.Holder::name)
                .containsExactly("tick 1", "tick 2", "tick 3");
        assertThat(pruned.holders(Section.BEHAVIOURS, Strength.OPTIONAL))
                .extracting(Reference.Holder::name)
                .containsExactly("id_guard");
    }

    @Test
    void textInTheSettingsOfAnUnknownBehaviourIsListedButNeverChanged() {
        Scene unknown = parse(TEXT.replace("patrol", "unknown"));
        assertThat(References.ids(unknown, EnumSet.of(Section.BEHAVIOURS))).containsExactly("id_hero", "id_post");
        References.Pruned<Scene> pruned = References.without(unknown, List.of("id_hero"));
        assertThat(pruned.rest().behaviours()).isEqualTo(unknown.behaviours());
        assertThat(pruned.holders(Section.BEHAVIOURS, Strength.POSSIBLE)).hasSize(1);
    }

    @Test
    void looseActionsLoseOnlyWhatNamesADeletedThing() {
        List<Action> input = scene.actions();
        assertThat(References.without(input, "id_shot"::equals).rest()).isEqualTo(input.subList(2, 4));
        assertThat(References.renamed(input, References.replacing("id_hero", "ada")))
                .extracting(action -> action.effect().target())
                .containsExactly("id_shot", "id_shot", "id_room", "ada");
    }
}
