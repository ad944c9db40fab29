package dev.plumbline.debug.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Scenes;
import dev.plumbline.debug.Timeline;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The sample that was built with the brushes and the sculpt tool. */
class HallAndCaveTest {
    private final Scene level = Scenes.sample("hall-and-cave");

    private static List<Finding> explore(Scene scene) {
        return Audit.explore(scene, null, 2, share -> {}).findings();
    }

    @Test
    void thePlayerWalksUpTheStairsAndIntoTheCave() {
        Timeline walk = new Timeline(level, 0);
        List<String> stoodOn = new ArrayList<>();
        for (int tick = 1; tick <= 1500; tick++) {
            stoodOn.add(walk.frameAt(tick).characters().get("player").groundBody());
        }
        assertThat(stoodOn.stream().distinct())
                .containsSubsequence("terrain", "hall-spiral-stairs", "hall-gallery", "cave-floor");
        Vec3 end = walk.frameAt(1500).characters().get("player").position();
        assertThat(end.distanceTo(new Vec3(12, 0, -15))).isLessThan(0.5);
    }

    @Test
    void theAuditFindsNothing() {
        assertThat(LevelRules.check(level)).isEmpty();
        assertThat(explore(level)).isEmpty();
    }

    @Test
    void withoutTheStairsAndTheCavesFloorItFindsWhatThatBreaks() {
        // At its usual jump speed the player would leap from the cave's mouth through the treasure, 4.5 m further in.
        SceneCharacter heavy = level.characters().get(0).withJumpSpeed(3);
        List<Finding> findings = explore(
                level.without(List.of("hall-spiral-stairs", "cave-floor")).withCharacters(Items.of(List.of(heavy))));
        assertThat(findings)
                .extracting(Finding::kind)
                .containsExactlyInAnyOrder("escape", "unreachable", "unreachable");
        assertThat(findings)
                .filteredOn(finding -> finding.kind().equals("escape"))
                .allMatch(escape -> escape.position().distanceTo(new Vec3(12, 0, -11)) < 3);
    }
}
