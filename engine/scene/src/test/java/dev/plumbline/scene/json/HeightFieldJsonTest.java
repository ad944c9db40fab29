package dev.plumbline.scene.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeightFieldJsonTest {
    private static Scene holding(HeightGrid grid) {
        return Scene.empty().with(Body.of("land", new ShapeDef.HeightField(grid)));
    }

    @Test
    void theManualsPackedRowIsWhatItSays() {
        assertThat(PackedRows.pack(new double[] {0, Double.NaN, 1.5})).isEqualTo("AQEAHw==");
        assertThat(Arrays.toString(PackedRows.unpack("AQEAHw=="))).isEqualTo("[0.0, NaN, 1.5]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[NaN, 1] | 0 | but is NaN",
                "[NaN, 1, 1] | 0 | but has 3",
                "[true, 1, 1] | 0 | must be a number",
                "[1, 1] | NaN | write null for a hole"
            })
    void whatIsNoNumberIsRefusedOnce(String size, String height, String cause) {
        String json = """
                {"format": "plumbline-scene", "version": 1, "bodies": [{"id": "land",
                "shape": {"size": %s, "heights": [[0, %s], [0, 0]], "type": "heightfield"}}]}
                """.formatted(size, height);
        assertThatThrownBy(() -> SceneFiles.parse(json, "land"))
                .hasMessageContaining(cause)
                .hasMessageNotContaining("\n");
    }

    @Test
    void aLargeFieldIsPackedWithNoLossAndAnEditChangesOnlyItsRow() throws IOException {
        Random random = new Random(3);
        double[][] heights = new double[129][129];
        for (double[] row : heights) {
            Arrays.setAll(row, i -> random.nextInt(50) == 0 ? Double.NaN : (random.nextInt(4000) - 2000) / 1000.0);
        }
        heights[5][7] = Math.PI;
        heights[6][7] = -999_999_999.999999;
        HeightGrid grid = HeightGrid.of(64, 32, heights, HeightGrid.Diagonal.FALLING);
        String json = SceneFiles.toJson(holding(grid));
        assertThat(SceneFiles.parse(json, "land")).isEqualTo(holding(grid));
        assertThat(json.length()).isLessThan(4 * 129 * 129);

        List<String> before = json.lines().toList();
        List<String> after = SceneFiles.toJson(holding(grid.withHeights(9, 60, new double[][] {{4.25}})))
                .lines()
                .toList();
        assertThat(IntStream.range(0, before.size()).filter(i -> !before.get(i).equals(after.get(i))))
                .hasSize(1);
    }
}
