package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Recording;
import dev.plumbline.editor.art.ArtSet;
import dev.plumbline.editor.art.Swatches;
import dev.plumbline.editor.document.Samples;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.art.Submesh;
import dev.plumbline.scene.edit.Compounds;
import dev.plumbline.scene.edit.Copies;
import dev.plumbline.scene.edit.ModelPaths;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.shape.Placeholder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Art through imports, scene files and exports. */
class ArtFilesTest {
    @TempDir
    Path folder;

    private Scene imported(Path model, String... options) throws IOException {
        Path scene = folder.resolve("imported.scene.json");
        List<Object> words = new ArrayList<>(List.of("import", model, "-o", scene));
        words.addAll(List.of(options));
        assertThat(Outcome.of(words.toArray()).status()).isZero();
        return SceneFiles.read(scene).scene();
    }

    /** Each corner of all art in the world, with its texture coordinates and picture, and which way its face looks. */
    private static List<String> corners(Scene scene) throws IOException {
        List<String> corners = new ArrayList<>();
        for (Body body : scene.bodies()) {
            for (Models.Shown shown : body.art() == null ? List.<Models.Shown>of() : new Models().shown(body.art())) {
                Submesh surface = shown.placed();
                List<Vec3> points = Vec3.listOf(surface.mesh().vertices()).stream()
                        .map(body.startPose()::apply)
                        .toList();
                int[] indices = surface.mesh().triangles();
                Vec3 first = points.get(indices[0]);
                Vec3 front = points.get(indices[1])
                        .minus(first)
                        .cross(points.get(indices[2]).minus(first));
                for (int i = 0; i < points.size(); i++) {
                    Vec3 uv = new Vec3(surface.uv()[2 * i], surface.uv()[2 * i + 1], 0);
                    corners.add(text(points.get(i))
                            + text(uv)
                            + text(front.normalized())
                            + Arrays.hashCode(surface.material().texture().bytes()));
                }
            }
        }
        return corners;
    }

    private static String text(Vec3 v) {
        Vec3 tidy = v.map(x -> Math.rint(x * 1000) / 1000 + 0.0);
        return String.format(Locale.ROOT, "(%.3f %.3f %.3f)", tidy.x(), tidy.y(), tidy.z());
    }

    @Test
    void anImportsArtRidesOnItsColliderAndItsPathIsRelative() throws IOException {
        Scene scene = imported(Swatches.objCard(folder.resolve("kit/card.obj")), "--scale", "2", "--up", "z");
        assertThat(scene.bodies()).extracting(Body::id).containsExactly("card", "card-art");
        Body art = scene.bodies().require("card-art");
        assertThat(art.parent()).isEqualTo("card");
        assertThat(Vec3.listOf(new Models().mesh(art.art()).vertices()))
                .extracting(point -> text(art.startPose().apply(point)))
                .containsExactlyInAnyOrder(
                        text(new Vec3(-2, 0, -2)),
                        text(new Vec3(2, 0, -2)),
                        text(new Vec3(-2, 0, 2)),
                        text(new Vec3(2, 0, 2)));
        assertThat(folder.resolve("imported.scene.json")).content().contains("\"model\": \"kit/card.obj\"");

        Path deeper = Files.createDirectory(folder.resolve("levels")).resolve("copy.scene.json");
        SceneFiles.write(scene, deeper);
        assertThat(deeper).content().contains("\"model\": \"../kit/card.obj\"");
        assertThat(SceneFiles.read(deeper).scene()).isEqualTo(scene);

        String clipboard = SceneFiles.toJson(Copies.extracted(scene, Set.of("card")));
        Scene pasted = Copies.pasted(Scene.empty(), SceneFiles.parse(clipboard, "the clipboard"))
                .scene();
        Path other = folder.resolve("kit/other.scene.json");
        SceneFiles.write(pasted, other);
        assertThat(other).content().contains("\"model\": \"card.obj\"");
        assertThat(Compounds.isCompound(scene, art.withShape(Placeholder.around(new Bounds(Vec3.ZERO, Vec3.X)))))
                .isFalse();
    }

    @Test
    void referenceArtHoldsNoTrianglesAndAProgramStillGetsItsOwn() throws IOException {
        Path card = Swatches.card(folder.resolve("card.gltf"));
        assertThat(imported(card, "--option", "reference=yes").bodies())
                .singleElement()
                .matches(body -> body.art() != null);
        assertThat(folder.resolve("imported.scene.json")).content().doesNotContain("vertices");
        assertThat(imported(card, "--option", "art=no").bodies()).hasSize(1);
        assertThat(Formats.importFile(card, null, Map.of("reference", "yes"))
                        .scene()
                        .bodies())
                .singleElement()
                .matches(body -> body.art() == null);
    }

    @Test
    void artThatCannotBeReadIsOnlyAWarning() throws IOException {
        Files.writeString(folder.resolve("cut.glb"), "glTF");
        Files.writeString(folder.resolve("notes.txt"), "no model");
        Swatches.card(folder.resolve("bare.gltf"), Swatches.TEXTURED, "gone.png", false);
        List<String> models = List.of("gone.glb", "cut.glb", "notes.txt", "bare.gltf", "file://host/a.glb");
        Path scene = Outcome.scene(
                folder.resolve("a.scene.json"),
                "'bodies': "
                        + models.stream()
                                .map(model -> Swatches.body("a" + models.indexOf(model), model, ""))
                                .toList());
        Outcome checked = Outcome.of("validate", scene);
        assertThat(checked.status()).isZero();
        assertThat(checked.err().lines())
                .allMatch(line -> line.startsWith("warning: " + scene))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .endsWith(": gone.glb: cannot be read: there is no such file; a0 is drawn as a box"),
                        line -> assertThat(line).contains("cut.glb", "cut short"),
                        line -> assertThat(line)
                                .contains("notes.txt", "must be a .glb, .gltf, .obj, .fbx or .dae file"),
                        line -> assertThat(line)
                                .contains("bare.gltf", "gone.png", "is missing", "a3 is drawn without it"),
                        line -> assertThat(line).contains("nothing is fetched"));
        Outcome.of("run", scene, "--ticks", 1).fine();
        assertThat(Outcome.of("export", scene, "-o", folder.resolve("out.glb")).err())
                .contains("a0", "a1", "a2", "gone.png", "a4");
        SceneFiles.write(SceneFiles.read(scene).scene(), scene);
        assertThat(scene)
                .content()
                .contains(models.stream().map(model -> '"' + model + '"').toList());
    }

    /** Two cards on a turned crate, one of them stretched and mirrored. */
    private Path level() throws IOException {
        Swatches.card(folder.resolve("kit/card.gltf"));
        return Outcome.scene(
                folder.resolve("level.scene.json"),
                "'bodies': [{'id': 'crate', 'shape': {'type': 'box', 'size': [1, 1, 1]}, 'type': 'dynamic',"
                        + " 'position': [3, 1, 0], 'rotation': [0, 30, 0]},"
                        + Swatches.body("front", "kit/card.gltf", ", 'parent': 'crate', 'position': [0, 0, 1]") + ","
                        + Swatches.body(
                                "back",
                                "kit/card.gltf', 'scale': [-2, 1, 1], 'node': 'card",
                                ", 'parent': 'front', 'rotation': [10, 0, 0]")
                        + "]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gltf out.glb", "gltf out.gltf", "omi out.glb", "obj out.obj"})
    void anExportShowsWhatTheSceneDidAndItsArtDoesNotCollide(String words) throws IOException {
        Path level = level();
        Path out = Files.createDirectory(folder.resolve("far away")).resolve(words.split(" ")[1]);
        assertThat(Outcome.of("export", level, "-o", out, "--format", words.split(" ")[0])
                        .err())
                .doesNotContain("front", "back");
        Scene back = imported(out);
        assertThat(corners(back))
                .hasSize(8)
                .containsExactlyInAnyOrderElementsOf(
                        corners(SceneFiles.read(level).scene()));
        assertThat(back.bodies())
                .filteredOn(body -> !body.reference())
                .extracting(Body::id)
                .containsExactly("crate");
    }

    @Test
    void gltfSharesItsMeshesAndPutsArtUnderItsBody() throws IOException {
        Path out = folder.resolve("out.gltf");
        Outcome.of("export", level(), "-o", out);
        JsonNode file = Outcome.json(Files.readString(out));
        assertThat(List.of(file.get("meshes"), file.get("materials"), file.get("images")))
                .allMatch(list -> list.size() == 1);
        assertThat(file.at("/nodes/0/children")).hasToString("[1,2]");
        assertThat(file.at("/nodes/0").has("mesh")).isFalse();
        assertThat(Outcome.of("export", level(), "-o", out, "--option", "art=no")
                        .err())
                .contains("front", "reference art is not exported");
    }

    @Test
    void usdGetsOneModelForBothAndItsTextureBesideIt() throws IOException {
        Path out = folder.resolve("my level.usda");
        assertThat(Outcome.of("export", level(), "-o", out).err()).doesNotContain("reference art");
        String text = Files.readString(out);
        assertThat(text)
                .containsOnlyOnce("class Xform \"Model\"")
                .containsOnlyOnce("primvars:st")
                .containsPattern("(?s)def Xform \"crate\".*\"guide\".*\n {8}def Xform \"back\" \\(\\s+instanceable");
        assertThat(text.split("references = </World/Model>", -1)).hasSize(3);
        assertThat(folder.resolve(text.replaceFirst("(?s).*@(.*?)@.*", "$1")))
                .hasSameBinaryContentAs(folder.resolve("kit/quarters.png"));
    }

    @Test
    void godotGetsOneMeshForBothAndItsTextureBesideIt() throws IOException {
        Path out = folder.resolve("my level.tscn");
        Outcome.of("export", level(), "-o", out);
        String text = Files.readString(out);
        assertThat(text)
                .containsOnlyOnce("[sub_resource type=\"ArrayMesh\"")
                .contains(
                        "[node name=\"back\" type=\"MeshInstance3D\" parent=\"crate\"]",
                        // The first face is (0, 1, 2), turned clockwise.
                        "\"index_data\": PackedByteArray(2, 0, 1, 0, 0, 0,");
        assertThat(folder.resolve(text.replaceFirst("(?s).*path=\"(.*?)\".*", "$1")))
                .hasSameBinaryContentAs(folder.resolve("kit/quarters.png"));
    }

    @Test
    void aRecordingFindsItsArtAfterItsFolderHasMoved(@TempDir Path elsewhere) throws IOException {
        assertThat(Outcome.of("run", level(), "--ticks", 1, "--record", folder.resolve("run.plrec"))
                        .status())
                .isZero();
        try (Recording recording =
                Recording.open(Files.copy(folder.resolve("run.plrec"), elsewhere.resolve("run.plrec")))) {
            assertThat(recording.scene().bodies().require("front").art().model())
                    .isEqualTo(elsewhere + "/kit/card.gltf");
        }
    }

    @Test
    void theSamplesKitIsWholeAndOneFoundFileBringsBackAll() throws IOException {
        Scene sample = Samples.read("courtyard");
        assertThat(ArtSet.of(sample).problems(sample)).isEmpty();
        Path kit = Outcome.ROOT.resolve("sample-scenes/courtyard-kit");
        Path copy = Files.copy(kit.resolveSibling("courtyard.scene.json"), folder.resolve("copy.scene.json"));
        Scene lost = SceneFiles.read(copy).scene();
        assertThat(ArtSet.of(lost).problems(lost)).hasSize(9);
        assertThat(ModelPaths.found(
                        lost, FilePaths.of(folder.resolve("courtyard-kit/wall.glb")), kit.resolve("wall.glb")))
                .isEqualTo(sample);
    }

    @Test
    void anotherProgramsMaterialsAreNotReplaced() throws IOException {
        Path theirs = Files.writeString(folder.resolve("out.mtl"), "newmtl mine\n");
        assertThat(Outcome.of("export", level(), "-o", folder.resolve("out.obj"))
                        .refused())
                .contains("out.mtl");
        assertThat(theirs).hasContent("newmtl mine");
        assertThat(folder.resolve("out.obj")).doesNotExist();
    }
}
