package dev.plumbline.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.BodyType;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhyTest {
    private static final Scene RANGE = Scenes.of("""
            'layers': ['default', 'glass', 'bullet', 'ghost'],
            'matrix': [['bullet', 'glass', 'touch']],
            'shapes': {'cube': {'type': 'box', 'size': [1, 1, 1]}},
            'groups': [{'id': 'east', 'loaded': false}],
            'bodies': [
              {'id': 'pane', 'shape': 'cube', 'position': [2, 0, 0], 'layer': 'glass'},
              {'id': 'crate', 'shape': 'cube', 'position': [4, 0.532, 0]},
              {'id': 'mist', 'shape': 'cube', 'position': [5, 0, 0], 'layer': 'ghost'},
              {'id': 'wall', 'shape': 'cube', 'position': [8, 0, 0]},
              {'id': 'safe', 'shape': 'cube', 'position': [10, 0, 0]},
              {'id': 'hill', 'shape': 'cube', 'position': [23, 0, 0]},
              {'id': 'back', 'shape': 'cube', 'position': [-3, 0, 0]},
              {'id': 'shed', 'shape': 'cube', 'group': 'east'}],
            'queries': [{'id': 'shot', 'type': 'ray', 'origin': [0, 0, 0], 'direction': [1, 0, 0], 'distance': 20,
                         'layer': 'bullet', 'mask': ['default', 'glass']}]""");
    private static final Frame START = new Timeline(RANGE).frameAt(0);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            pane  | touch        | shot touches pane at 1.5 m and goes on: the matrix says touch for the layers bullet and glass
            crate | passes-by    | shot passes 3.2 cm below crate
            mist  | query-mask   | shot's mask lacks the layer ghost, which mist is on
            wall  | block        | shot is blocked by wall at 7.5 m
            safe  | behind-block | shot would meet safe at 9.5 m, but is blocked first, by wall at 7.5 m
            hill  | out-of-range | shot ends at 20 m, 2.5 m short of hill
            back  | passes-by    | shot starts 2.5 m from back, and goes away from it
            shed  | unloaded     | shed is in the group east, which is unloaded
            """)
    void saysWhatAQueryMadeOfABody(String body, String reason, String text) {
        Explanation why = Why.query(RANGE, START, "shot", body);
        assertThat(why.reason()).isEqualTo(reason);
        assertThat(why.text()).isEqualTo(text);
    }

    @Test
    void givesGapsAndTheSettingToBlame() {
        assertThat(Why.query(RANGE, START, "shot", "crate").gap()).isCloseTo(0.032, within(1e-6));
        assertThat(Why.query(RANGE, START, "shot", "mist").setting())
                .isEqualTo(new Explanation.Setting("shot", "mask", List.of("ghost")));
        assertThat(Why.query(RANGE, START, "shot", "pane").setting())
                .isEqualTo(new Explanation.Setting(null, "matrix", List.of("bullet", "glass")));
        assertThat(Why.candidates(RANGE, START, "shot"))
                .extracting(Why.Candidate::body)
                .containsExactly("shed", "pane", "mist", "wall", "safe");
    }

    @Test
    void namesAnUnknownIdAndTheLikelyOne() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Why.query(RANGE, START, "shot", "wal"))
                .withMessageContaining("did you mean \"wall\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Why.query(RANGE, START, "shoot", "wall"))
                .withMessageContaining("did you mean \"shot\"");
        assertThatIllegalArgumentException().isThrownBy(() -> Why.pair(RANGE, START, "shed", "nothing"));
    }

    @Test
    void saysHowFarApartAPairIs() {
        Scene scene = RANGE.with(RANGE.bodies().require("safe").withType(BodyType.DYNAMIC));
        Explanation why = Why.pair(scene, new Timeline(scene).frameAt(0), "wall", "safe");
        assertThat(why.text()).isEqualTo("wall and safe are 1 m apart");
        assertThat(why.gap()).isCloseTo(1, within(1e-6));
    }

    @Test
    void saysWhyACharacterStopped() {
        Scene scene = Scenes.of("""
                'bodies': [{'id': 'floor', 'shape': {'type': 'box', 'size': [20, 1, 20]}, 'position': [0, -0.5, 0]},
                           {'id': 'kerb', 'shape': {'type': 'box', 'size': [2, 0.47, 9]}, 'position': [2, 0.235, 0]}],
                'characters': [{'id': 'hero'}],
                'actions': [{'tick': 5, 'do': 'walk', 'character': 'hero', 'velocity': [3, 0, 0]}]""");
        Timeline timeline = new Timeline(scene);
        assertThat(Why.character(scene, timeline.frameAt(4), "hero").text()).isEqualTo("hero stands on floor");
        Explanation why = Why.character(scene, timeline.frameAt(60), "hero");
        assertThat(why.reason()).isEqualTo("step-too-high");
        assertThat(why.text()).contains("kerb is 0.47 m high", "stepHeight is 0.35 m");
        assertThat(why.setting()).isEqualTo(new Explanation.Setting("hero", "stepHeight", List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            mover | crate | no-dynamic | do not meet it; mover is stopped all the same, with no events
            rigid | crate | no-dynamic | rigid has no inner body, so sensors and dynamic bodies do not meet it
            axis  | zone  | sensor     | axis has no inner body, so sensors and dynamic bodies do not meet it
            axis  | lift  | touching   | ; only static convex bodies stop an axis character
            rigid | other | touching   | touch, and the next tick finds their contact
            """)
    void aPairWithACharacterThatHasNoInnerBody(String character, String body, String reason, String ending) {
        Scene scene = Scenes.of("""
                'shapes': {'cube': {'type': 'box', 'size': [1, 1, 1]}},
                'bodies': [{'id': 'crate', 'shape': 'cube', 'type': 'dynamic'},
                           {'id': 'lift', 'shape': 'cube', 'type': 'kinematic'},
                           {'id': 'zone', 'shape': 'cube', 'sensor': true}],
                'characters': [{'id': 'mover', 'innerBody': false},
                               {'id': 'rigid', 'type': 'rigid', 'innerBody': false},
                               {'id': 'axis', 'type': 'axis', 'innerBody': false},
                               {'id': 'other', 'type': 'rigid'}]""");
        Explanation why = Why.pair(scene, new Timeline(scene).frameAt(0), character, body);
        assertThat(why.reason()).isEqualTo(reason);
        assertThat(why.text()).endsWith(ending);
    }
}
