package dev.plumbline.editor.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.debug.audit.Audit;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.audit.LevelRules;
import dev.plumbline.editor.document.Samples;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ShapeDef;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The audit's findings on art, which need a reader of models. */
class ArtAuditTest {
    private Yard yard;

    @BeforeEach
    void build(@TempDir Path folder) throws IOException {
        yard = new Yard(folder);
    }

    private List<Finding> findings() {
        return Audit.explore(yard.scene, null, 2, share -> {}).findings();
    }

    private List<String> lines() {
        return findings().stream().map(each -> each.kind() + ": " + each.text()).toList();
    }

    @Test
    void eachKindHasItsMeasureAndTheWorstComesFirst() {
        yard.art("east-art", 8.4, 9, 0, 3, -8, 8);
        yard.art("west-art", -9, -7.7, 0, 3, -8, 8);
        yard.art("floor-art", -9, 9, -1, 0, -9, 9);
        yard.art("rug", 1, 2, 0, 0.12, 1, 2);
        yard.solid("deck", -5, -2, 0, 0.25, -5, -2);
        yard.scene =
                yard.scene.with(yard.art("deck-art", -5, -2, 0, 0.05, -5, -2).withParent("deck"));
        // Nobody gets behind the wall.
        yard.art("tree", 11, 12, 0, 3, 0, 1);
        assertThat(lines())
                .containsExactly(
                        "invisible-wall: hero is stopped by east, 0.4 m from the nearest art",
                        "walk-through: hero can walk through west-art, 0.3 m from the nearest collider",
                        "floating-feet: hero floats 0.2 m from the art, standing on deck",
                        "sinking-feet: hero sinks 0.12 m into rug");
    }

    @Test
    void copiesAreFoldedAndDecorationIsLeftAlone() {
        for (int i = 0; i < 3; i++) {
            yard.art("reed-" + i, 2 * i - 3, 2 * i - 2.875, 0, 1, 2, 2.125);
        }
        List<Finding> found = findings();
        assertThat(found).extracting(Finding::kind).containsExactly("walk-through");
        assertThat(found.get(0).alsoAt()).hasSize(2);
        yard.scene = found.get(0).fix().edit().apply(yard.scene);
        assertThat(lines()).isEmpty();
    }

    @Test
    void aShutDoorwayIsAWallAndARailingIsNot() {
        yard.solid("rail", -6, -2, 0, 1.5, 4, 4.1);
        yard.scene =
                yard.scene.with(yard.art("rail-art", -6, -2, 1.4, 1.5, 4, 4.1).withParent("rail"));
        yard.solid("house", 2, 6.9, 0, 3, -4, -3.7);
        yard.art("left", 2, 4, 0, 3, -4, -3.7);
        yard.art("right", 4.9, 6.9, 0, 3, -4, -3.7);
        assertThat(lines()).singleElement().asString().startsWith("invisible-wall: hero is stopped by house, ");
    }

    @Test
    void collidersWithNoArtMakeOneFindingAndInAGreyBoxNone() {
        for (int i = 0; i < 3; i++) {
            yard.solid("block-" + i, 3 * i - 6, 3 * i - 5, 0, 3, 3, 4);
        }
        assertThat(lines()).singleElement().asString().contains("invisible-wall", "which has no art");
        for (int i = 0; i < 4; i++) {
            yard.solid("more-" + i, 3 * i - 6, 3 * i - 5, 0, 3, -4, -3);
        }
        assertThat(lines()).isEmpty();
    }

    @Test
    void terrainNeedsNoArtButMustAgreeWithAnyThatItHas() {
        HeightGrid grid = HeightGrid.of(18, 18, new double[4][4], HeightGrid.Diagonal.RISING);
        yard.scene = yard.scene
                .without(List.of("floor", "floor-art"))
                .with(Body.of("ground", new ShapeDef.HeightField(grid)));
        assertThat(lines()).isEmpty();
        yard.art("grass", -9, 9, -1, -0.2, -9, 9);
        assertThat(lines()).containsExactly("floating-feet: hero floats 0.2 m from the art, standing on ground");
    }

    @Test
    void aModelThatCannotBeReadIsSaid() {
        Body east = yard.scene.bodies().require("east-art");
        yard.scene =
                yard.scene.with(east.withArt(east.art().withModel(east.art().model() + ".gone.obj")));
        assertThat(lines()).singleElement().asString().contains("unchecked-art", "east-art", "gone.obj");
    }

    @Test
    void aFootBridgesAGapBetweenTilesButNotAHole() {
        yard.art("floor-art", -9, 0.05, -1, 0, -9, 9);
        yard.art("other-art", 0.21, 9, -1, 0, -9, 9);
        assertThat(lines()).isEmpty();
        yard.art("other-art", 1, 9, -1, 0, -9, 9);
        assertThat(lines()).singleElement().asString().startsWith("floating-feet");
    }

    @ParameterizedTest
    @ValueSource(strings = {"courtyard", "village"})
    void theSamplesWithArtAreClean(String sample) throws IOException {
        yard.scene = Samples.read(sample);
        assertThat(lines()).isEmpty();
        assertThat(LevelRules.check(yard.scene)).isEmpty();
    }
}
