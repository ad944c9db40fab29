package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaves;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FitCommandTest {
    static final String SCENE = """
            'shapes': {'tooth': {'type': 'mesh', 'vertices': [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]],
                'triangles': [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]]}},
            'prefabs': {'one': {'bodies': [{'id': 'b', 'shape': 'tooth'}]},
              'nest': {'instances': [{'id': 'in', 'prefab': 'one', 'scale': 2}]}},
            'instances': [{'id': 'i', 'prefab': 'one'}, {'id': 'j', 'prefab': 'nest'}],
            'bodies': [{'id': 'lone', 'shape': 'tooth', 'position': [9, 0, 0], 'friction': 0.25},
              {'id': 'jaw', 'shape': {'type': 'compound', 'children': [{'shape': 'tooth'}, {'shape': 'tooth', 'position': [3, 0, 0]}]}},
              {'id': 'ball', 'shape': {'type': 'sphere', 'radius': 1}}]
            """;

    @TempDir
    Path folder;

    private Path in;
    private Path out;

    @BeforeEach
    void write() throws IOException {
        in = Outcome.scene(folder.resolve("in.scene.json"), SCENE);
        out = folder.resolve("out.scene.json");
    }

    @Test
    void replacesEveryMeshWhereItIsWrittenAndKeepsWhatWasShared() throws IOException {
        JsonNode bodies =
                Outcome.json(Outcome.of("fit", in, "-o", out, "--json").fine()).get("bodies");
        assertThat(bodies.fieldNames()).toIterable().containsExactly("lone", "jaw", "i/b", "j/in/b");
        assertThat(bodies.findValuesAsText("parts")).containsExactly("1", "2", "1", "1");
        assertThat(bodies.findValues("error")).allMatch(error -> error.asDouble() < 1e-3);
        Scene before = SceneFiles.read(in).scene();
        Scene after = SceneFiles.read(out).scene();
        assertThat(after.shapes()).containsOnlyKeys("tooth");
        assertThat(after.shapes().get("tooth")).isInstanceOf(ShapeDef.Hull.class);
        assertThat(after.bodies()).noneMatch(body -> Leaves.local(after, body).hasMesh());
        assertThat(after.instances()).isEqualTo(before.instances());
        assertThat(after.find("lone")).isEqualTo(before.find("lone"));
    }

    @Test
    void fitsOnlyTheNamedBodies() throws IOException {
        Outcome.of("fit", in, "-o", out, "--body", "lone", "--body", "i").fine();
        Scene after = SceneFiles.read(out).scene();
        assertThat(after.bodies().stream()
                        .filter(body -> Leaves.local(after, body).hasMesh())
                        .map(body -> body.id()))
                .containsExactly("jaw", "j/in/b");
    }

    @Test
    void saysWhenACapKeepsItFromTheTolerance() {
        Outcome capped = Outcome.of("fit", in, "-o", out, "--max-parts", 1, "--json");
        assertThat(capped.status()).isZero();
        assertThat(capped.err()).contains("jaw", "--max-parts 1", "tolerance").doesNotContain("lone");
        JsonNode jaw = Outcome.json(capped.out()).at("/bodies/jaw");
        assertThat(jaw.get("parts").asInt()).isOne();
        assertThat(jaw.get("capped").asBoolean()).isTrue();
        assertThat(jaw.get("error").asDouble()).isGreaterThan(1);
    }

    @Test
    void refusesBadInputAndWritesNothing() {
        assertThat(Outcome.of("fit", in, "-o", out, "--body", "lnoe").refused()).contains("lnoe", "lone");
        assertThat(Outcome.of("fit", in, "-o", out, "--body", "ball").refused()).contains("ball", "no mesh");
        assertThat(Outcome.of("fit", in, "-o", out, "--tolerance", "NaN").refused())
                .contains("--tolerance");
        assertThat(Outcome.of("fit", in, "-o", out, "--probe", -1).refused()).contains("--probe");
        assertThat(Outcome.of("fit", in, "-o", out, "--max-points", 3).refused())
                .contains("--max-points", "4");
        assertThat(Outcome.of("fit", in, "-o", in).refused()).contains("also the input");
        assertThat(out).doesNotExist();
    }
}
