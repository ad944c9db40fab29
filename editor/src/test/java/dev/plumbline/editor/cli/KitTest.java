package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.exchange.BoxModel;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.edit.PrefabContents;
import dev.plumbline.scene.edit.PrefabImports;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.kit.Kit;
import dev.plumbline.scene.kit.ModelDigests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KitTest {
    @TempDir
    Path folder;

    private Path kit;

    @BeforeEach
    void makeKit() throws IOException {
        kit = folder.resolve("kit");
        Files.createDirectories(kit.resolve("props"));
        BoxModel.write(kit.resolve("wall.obj"), 4, 3, 0.5);
        BoxModel.write(kit.resolve("props/Crate.OBJ"), 1, 1, 1);
    }

    private PrefabImports.Result importInto(Scene scene) throws IOException {
        PrefabImports.Result result = Kit.importInto(scene, kit, Map.of(), share -> {});
        assertThat(Validator.check(result.scene())).isEmpty();
        return result;
    }

    private static Vec3 sizeOf(Scene scene, String prefab) {
        return Leaves.inWorld(scene, scene.prefabs().get(prefab).bodies().require("collider"))
                .bounds()
                .size();
    }

    @Test
    void theCommandMakesAPrefabOfEachModelAndListsABrokenOne() throws IOException {
        Files.writeString(kit.resolve("broken.glb"), "not a model");
        Path file = folder.resolve("level.scene.json");
        Outcome outcome = Outcome.of("import", kit, "-o", file, "--scale", "2");
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(outcome.err()).contains("broken.glb", "left out");
        assertThat(Files.readString(file)).contains("\"kit/wall.obj\"").doesNotContain(folder.toString());
        Scene scene = SceneFiles.read(file).scene();
        assertThat(scene.prefabs()).containsOnlyKeys("wall", "props/Crate");
        assertThat(sizeOf(scene, "wall").distanceTo(new Vec3(8, 6, 1))).isLessThan(0.01);
        assertThat(Outcome.of("import", kit, "-o", file, "--up", "z").refused()).contains("no option \"up\"");
        assertThat(Outcome.of("import", Files.createDirectory(folder.resolve("bare")), "-o", file)
                        .refused())
                .contains("holds no");
    }

    @Test
    void importingAgainKeepsWhatWasShapedByHandAndSaysThatItNoLongerFits() throws IOException {
        Scene scene = importInto(Scene.empty()).scene().with(Instance.of("west", "wall"));
        assertThat(importInto(scene).scene()).isEqualTo(scene);
        scene = PrefabContents.edit(
                        scene,
                        "props/Crate",
                        open -> open.with(open.bodies().require("collider").withFriction(0.1)))
                .scene();
        scene = PrefabContents.edit(
                        scene,
                        "wall",
                        open -> open.with(open.bodies()
                                .require("collider")
                                .withShape(new ShapeDef.Compound(List.of(new ShapeDef.Child(
                                        new ShapeDef.Box(4, 3, 0.52), Vec3.Y.times(1.5), Rotation.NONE))))))
                .scene();
        BoxModel.write(kit.resolve("wall.obj"), 4, 3.75, 0.5);
        BoxModel.write(kit.resolve("props/Crate.OBJ"), 1, 2.25, 1);
        BoxModel.write(kit.resolve("post.obj"), 1, 1, 1);
        assertThat(Kit.changes(scene.imports().get(0), new ModelDigests()))
                .containsExactly("post is new", "props/Crate changed", "wall changed");

        PrefabImports.Result again = importInto(scene);
        assertThat(sizeOf(again.scene(), "props/Crate").y()).isCloseTo(2.25, within(0.01));
        assertThat(again.scene()
                        .prefabs()
                        .get("props/Crate")
                        .bodies()
                        .require("collider")
                        .friction())
                .isEqualTo(0.1);
        assertThat(sizeOf(again.scene(), "wall").y()).isEqualTo(3);
        assertThat(again.notes().toString()).containsPattern("wall.*no longer fits: it is up to (7[45]|0.7[45])");
        assertThat(Kit.changes(again.scene().imports().get(0), new ModelDigests()))
                .isEmpty();
    }

    @Test
    void aModelThatBreaksOrGoesLeavesItsPrefab() throws IOException {
        Scene scene = importInto(Scene.empty()).scene();
        Files.writeString(kit.resolve("wall.obj"), "f 1 2 3");
        Files.delete(kit.resolve("props/Crate.OBJ"));
        PrefabImports.Result again = importInto(scene);
        assertThat(again.scene().prefabs()).isEqualTo(scene.prefabs());
        assertThat(again.notes().toString()).contains("kept as it was", "no longer has it");
    }
}
