package dev.plumbline.plugins.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.format.Formats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A damaged file is refused, or gives a scene that runs. {@code -Dplumbline.damages=20000} makes it the long run. */
class DamagedGltfTest {
    private static final int ROUNDS = Integer.getInteger("plumbline.damages", 150);
    private static final String ODD_VALUES = """
            [null, true, "", "box", "STEP", "CUBICSPLINE", [], {}, [0], [0, 1, 2], [0, 0, 0], [1, -1, 1e-30], [0, 0, 0, 0],
             0, 0, 1, 1, 2, 3, 5, 6, -1, 0.5, 5120, 5123, 1e-320, 1e-9, 1e9, 2147483647, 1e300, -1e300]""";

    @TempDir
    Path folder;

    private Path exported(String name, String format) throws IOException {
        Path frozen = Path.of(
                System.getProperty("plumbline.root"), "engine/scene/src/test/resources/frozen/version-1.scene.json");
        Formats.exportFile(SceneFiles.read(frozen).scene(), folder.resolve(name), format, Map.of());
        return folder.resolve(name);
    }

    private boolean isRefused(byte[] bytes) throws IOException {
        Scene scene;
        try {
            scene = Formats.importFile(Files.write(folder.resolve("damaged.glb"), bytes), null, Map.of())
                    .scene();
        } catch (SceneException e) {
            // Importing turns a crash into a message that names the plugin.
            assertThat(e).hasMessageNotContaining("plugin dev.plumbline").hasMessageNotContaining("it needs more");
            return true;
        }
        Simulation.of(SceneFiles.parse(SceneFiles.toJson(scene), "saved")).step();
        return false;
    }

    @Test
    void wrongDigitsAndAMissingEnd() throws IOException {
        byte[] whole = Files.readAllBytes(exported("whole.glb", "gltf"));
        int[] digits = IntStream.range(0, 20 + Glb.littleEndian(whole).getInt(12))
                .filter(i -> i < 20 || Character.isDigit(whole[i]))
                .toArray();
        Random random = new Random(5);
        int refused = 0;
        for (int round = 0; round < 2 * ROUNDS; round++) {
            byte[] bytes = Arrays.copyOf(whole, round % 20 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            for (int change = 0; change < 3; change++) {
                bytes[digits[random.nextInt(digits.length)] % bytes.length] = (byte) ('0' + random.nextInt(10));
            }
            refused += isRefused(bytes) ? 1 : 0;
        }
        assertThat(refused / (2.0 * ROUNDS)).isBetween(0.1, 0.9);
    }

    /** A fuzzer's changes to bytes seldom leave valid JSON, so they seldom reach what lies behind the parser. */
    @ParameterizedTest
    @ValueSource(strings = {"gltf", "omi"})
    void oddValuesAnywhere(String format) throws IOException {
        JsonNode whole =
                JsonValue.MAPPER.readTree(exported("whole.gltf", format).toFile());
        JsonNode odd = JsonValue.MAPPER.readTree(ODD_VALUES);
        Random random = new Random(6);
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            JsonNode copy = whole.deepCopy();
            List<Consumer<JsonNode>> places = new ArrayList<>();
            collect(copy, places);
            for (int change = 0; change <= round % 3; change++) {
                places.get(random.nextInt(places.size())).accept(odd.get(random.nextInt(odd.size())));
            }
            refused += isRefused(JsonValue.MAPPER.writeValueAsBytes(copy)) ? 1 : 0;
        }
        assertThat((double) refused / ROUNDS).isBetween(0.1, 0.9);
    }

    private static void collect(JsonNode node, List<Consumer<JsonNode>> places) {
        if (node instanceof ObjectNode object) {
            object.fieldNames().forEachRemaining(key -> places.add(value -> object.set(key, value)));
        } else if (node instanceof ArrayNode array) {
            IntStream.range(0, array.size()).forEach(i -> places.add(value -> array.set(i, value)));
        }
        node.forEach(child -> collect(child, places));
    }
}
