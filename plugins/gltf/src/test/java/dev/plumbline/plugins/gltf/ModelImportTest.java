package dev.plumbline.plugins.gltf;

import static dev.plumbline.plugins.gltf.FbxFile.property;
import static dev.plumbline.plugins.gltf.FbxFile.vector;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.art.Model;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.art.Submesh;
import dev.plumbline.scene.art.Texture;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** FBX and Collada, against answers worked by hand. */
class ModelImportTest {
    @TempDir
    Path folder;

    private Scene scene = Scene.empty();
    private List<String> losses = List.of();

    private Path read(String name, byte[] bytes) throws IOException {
        Path file = Files.write(Files.createDirectories(folder.resolve("model")).resolve(name), bytes);
        Formats.Imported imported = Formats.importFile(file, null, Map.of());
        scene = imported.scene();
        losses = imported.losses().stream().map(Loss::toString).toList();
        return file;
    }

    private void assertSpans(String id, double... minAndMax) {
        Bounds bounds = Leaves.inWorld(scene, scene.bodies().require(id)).bounds();
        assertThat(bounds.min().distanceTo(Vec3.at(minAndMax, 0)))
                .as("%s", bounds)
                .isLessThan(1e-4);
        assertThat(bounds.max().distanceTo(Vec3.at(minAndMax, 1)))
                .as("%s", bounds)
                .isLessThan(1e-4);
    }

    /** Enough of a PNG file to be known as one, with a last byte that tells it from others. */
    private static byte[] picture(int mark) {
        return new byte[] {(byte) 0x89, 'P', 'N', 'G', 13, 10, 26, 10, 0, 0, 0, 13, 'I', 'H', 'D', (byte) mark};
    }

    private static Submesh surface(Model model, String node) {
        return Objects.requireNonNull(model.node(node)).submeshes().get(0);
    }

    private static String collada() throws IOException {
        return Files.readString(
                Path.of(System.getProperty("plumbline.root"), "plugins/gltf/src/test/resources/yard.dae"));
    }

    @ParameterizedTest
    @CsvSource({"true, 100", "false, 2.54"})
    void anFbxIsInMetresWithYUp(boolean binary, double centimetres) throws IOException {
        double m = centimetres / 100;
        for (boolean zUp : new boolean[] {false, true}) {
            FbxFile fbx = new FbxFile(centimetres, zUp);
            fbx.cube("Wall", 0, vector("Lcl Translation", 10, 20, 30), vector("Lcl Scaling", 1, 2, 3));
            read("level.FBX", fbx.bytes(binary));
            if (zUp) {
                assertSpans("Wall", 10 * m, 30 * m, -22 * m, 11 * m, 33 * m, -20 * m);
            } else {
                assertSpans("Wall", 10 * m, 20 * m, 30 * m, 11 * m, 22 * m, 33 * m);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void pivotsTurnANodeAndGeometricOffsetsStayWithItsMesh(boolean binary) throws IOException {
        FbxFile fbx = new FbxFile(100, false);
        // A quarter turn about Y takes (x, z) from the pivot to (z, -x).
        fbx.cube("Door", 0, vector("RotationPivot", 2, 0, 0), vector("Lcl Rotation", 0, 90, 0));
        fbx.cube("Grown", 0, vector("ScalingPivot", 1, 1, 1), vector("Lcl Scaling", 3, 3, 3));
        long shelf = fbx.cube("Shelf", 0, vector("Lcl Translation", 5, 0, 0), vector("GeometricTranslation", 0, 7, 0));
        fbx.cube("Book", shelf, vector("PreRotation", 0, 0, 90));
        read("level.fbx", fbx.bytes(binary));
        assertSpans("Door", 2, 0, 1, 3, 1, 2);
        assertSpans("Grown", -2, -2, -2, 1, 1, 1);
        assertSpans("Shelf", 5, 7, 0, 6, 8, 1);
        assertSpans("Book", 4, 0, 0, 5, 1, 1);
        assertThat(scene.markers()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void namesMarkCollisionAndOnlyTheArtistsPropertiesAreKept(boolean binary) throws IOException {
        FbxFile fbx = new FbxFile(100, false);
        fbx.cube("Würfel", 0, vector("Lcl Scaling", 9, 9, 9));
        fbx.cube("UBX_Würfel_01", 0, vector("RotationPivot", 1, 0, 0), vector("Lcl Scaling", 2, 4, 6));
        fbx.cube("Guide-noimp", 0);
        fbx.node(
                "spawn",
                "Null",
                0,
                vector("Lcl Translation", 1, 2, 3),
                vector("ScalingMax", 0, 0, 0),
                property("currentUVSet", "KString", "U", "map1"),
                property("größe", "int", "A+U", 2));
        read("level.fbx", fbx.bytes(binary));
        assertThat(scene.bodies()).hasSize(1);
        assertThat(scene.bodies().get(0).shape()).isInstanceOf(ShapeDef.Box.class);
        assertSpans(scene.bodies().get(0).id(), 0, 0, 0, 2, 4, 6);
        Marker spawn = scene.markers().require("spawn");
        assertThat(spawn.position()).isEqualTo(new Vec3(1, 2, 3));
        assertThat(spawn.properties()).isEqualTo(FreeJson.parse("{\"größe\": 2}"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatAnFbxHasBesidesIsListed(boolean binary) throws IOException {
        FbxFile fbx = new FbxFile(100, false);
        long tree = fbx.node("Tree", "LodGroup", 0);
        fbx.cube("Fine", tree);
        fbx.cube("Coarse", tree);
        fbx.node("Dome", "NurbsSurface", 0);
        fbx.node("Hip", "LimbNode", 0);
        long wide = fbx.cube("Wide", 0, vector("Lcl Scaling", 4, 1, 1));
        fbx.cube("Unsheared", wide, vector("Lcl Rotation", 0, 30, 0));
        fbx.cube("Sheared", wide, vector("Lcl Rotation", 0, 30, 0), property("InheritType", "enum", "", 1));
        read("level.fbx", fbx.bytes(binary));
        assertThat(scene.bodies()).extracting(Body::id).containsExactly("Fine", "Wide", "Unsheared", "Sheared");
        assertThat(scene.markers()).extracting(Marker::id).containsExactly("Dome");
        assertThat(losses)
                .anyMatch(line -> line.matches(".*Tree.*levels of detail.*"))
                .anyMatch(line -> line.matches(".*Dome.*NURBS.*"))
                .anyMatch(line -> line.matches(".*Unsheared.*parent's scale.*"))
                .noneMatch(line -> line.contains("Sheared"));
    }

    @Test
    void anAnimatedNodeGetsAPath() throws IOException {
        FbxFile fbx = new FbxFile(1, true);
        fbx.slide(fbx.cube("Lift", 0, vector("Lcl Scaling", 100, 100, 10)), "Z", 300);
        read("level.fbx", fbx.bytes(true));
        Body lift = scene.bodies().require("Lift");
        List<MotionPath.Key> keys = Objects.requireNonNull(lift.path()).keys();
        MotionPath.Key top = keys.get(keys.size() - 1);
        assertThat(lift.type()).isEqualTo(BodyType.KINEMATIC);
        assertSpans("Lift", 0, 0, -1, 1, 0.1, 0);
        assertThat(top.time()).isEqualTo(2);
        assertThat(top.position().minus(keys.get(0).position()).distanceTo(new Vec3(0, 3, 0)))
                .isLessThan(1e-6);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void artHasColoursAndTheTexturesInTheFileOrItsFolder(boolean binary) throws IOException {
        Files.write(Files.createDirectories(folder.resolve("model/maps")).resolve("50% brick.png"), picture(1));
        Path outside = Files.write(folder.resolve("outside.png"), picture(2));
        FbxFile fbx = new FbxFile(100, false);
        fbx.material(fbx.cube("Red", 0), vector("DiffuseColor", 1, 0.25, 0));
        fbx.texture(fbx.cube("Named", 0), "C:\\Users\\kim\\maps\\50% brick.png", new byte[0]);
        fbx.texture(fbx.cube("Held", 0), "held.png", picture(3));
        fbx.texture(fbx.cube("Above", 0), "../outside.png", new byte[0]);
        fbx.texture(fbx.cube("Absolute", 0), outside.toString(), new byte[0]);
        Model model = new Models().model(read("level.fbx", fbx.bytes(binary)).toString());
        assertThat(surface(model, "Red").material().colour()).isEqualTo(new Vec3(1, 0.25, 0));
        assertThat(surface(model, "Held").material().texture())
                .isEqualTo(Texture.of(picture(3)))
                .isNotNull();
        assertThat(surface(model, "Above").material().texture()).isNull();
        assertThat(surface(model, "Absolute").material().texture()).isNull();
        assertThat(model.faults()).singleElement().asString().contains("outside.png", "must be in the model's folder");
        Submesh named = surface(model, "Named");
        assertThat(named.material().texture()).isEqualTo(Texture.of(picture(1)));
        assertThat(named.material().colour()).isEqualTo(new Vec3(1, 1, 1));
        double[] xyz = named.mesh().vertices();
        for (int i = 0; i < xyz.length / 3; i++) {
            // FBX counts up from a picture's bottom, and art down from its top.
            assertThat(new double[] {named.uv()[2 * i], named.uv()[2 * i + 1]})
                    .containsExactly(xyz[3 * i], 1 - xyz[3 * i + 1]);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
    void aColladaFileIsInMetresWithYUpInAnyEncoding(String encoding) throws IOException {
        Files.write(Files.createDirectories(folder.resolve("model")).resolve("old brick.png"), picture(1));
        Path file = read("yard.dae", collada().replace("utf-8", encoding).getBytes(Charset.forName(encoding)));
        assertThat(scene.bodies()).extracting(Body::id).containsExactly("Tür", "ramp");
        assertSpans("Tür", 5, 0, -1, 6, 1.5, 0);
        assertSpans("ramp", -1, 0, -1, 0, 1.5, 0);
        assertThat(scene.bodies().require("Tür").shape()).isInstanceOf(ShapeDef.Hull.class);
        ShapeDef.Mesh ramp = (ShapeDef.Mesh) scene.bodies().require("ramp").shape();
        Vec3 under = scene.bodies()
                .require("ramp")
                .rotation()
                .quat()
                .rotate(Meshes.normal(ramp.vertices(), ramp.triangles(), 0));
        assertThat(under.normalized().distanceTo(new Vec3(0, -1, 0))).isLessThan(1e-6);
        assertThat(scene.markers().require("spawn").position()).isEqualTo(new Vec3(1, 3, -2));
        Model model = new Models().model(file.toString());
        assertThat(surface(model, "ramp-col").material().texture()).isEqualTo(Texture.of(picture(1)));
        assertThat(surface(model, "Tür-convcol").material().colour()).isEqualTo(new Vec3(0, 0.5, 1));
    }

    @Test
    void aColladaFileTakesNoGeometryFromAnother() throws IOException {
        Path other = Files.writeString(folder.resolve("other.dae"), collada());
        String text = collada().replaceFirst("url=\"#wedge\"", "url=\"" + other + "#wedge\"");
        assertThatThrownBy(() -> read("yard.dae", text.getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(SceneException.class)
                .hasMessageContainingAll("yard.dae", "cannot be read as Collada");
    }

    @Test
    void geometryThatAColladaFileLacksIsListed() throws IOException {
        read("yard.dae", collada().replaceFirst("url=\"#wedge\"", "url='#gone'").getBytes(StandardCharsets.UTF_8));
        assertThat(losses)
                .filteredOn(line -> line.contains("does not hold"))
                .singleElement()
                .asString()
                .contains("geometry \"gone\"");
    }

    @ParameterizedTest
    @CsvSource({
        "0 0 3.0, 0 0 NaN, a vertex of the mesh",
        "10 0 0, NaN 0 0, the transform of \"Tür-convcol\"",
        "<translate>2 4 6</translate>, <instance_node url=\"#n3\"/>, Collada"
    })
    void damagedColladaIsAnErrorEvenWhereAssimpCrashes(String good, String bad, String message) {
        assertThatThrownBy(() -> read("yard.dae", collada().replace(good, bad).getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(SceneException.class)
                .hasMessageContainingAll("yard.dae", message);
    }

    @Test
    void aDoorSlidesThoughItHasAPivot() throws IOException {
        FbxFile fbx = new FbxFile(100, false);
        fbx.slide(fbx.cube("Door", 0, vector("RotationPivot", 2, 0, 0), vector("Lcl Rotation", 0, 90, 0)), "X", 3);
        read("level.fbx", fbx.bytes(false));
        assertSpans("Door", 2, 0, 1, 3, 1, 2);
        assertThat(scene.bodies().require("Door").type()).isEqualTo(BodyType.KINEMATIC);
        assertThat(losses).noneMatch(line -> line.contains("animation"));
    }

    @Test
    void aCutOrOldFileIsRefusedAndTheNextIsRead() throws IOException {
        FbxFile fbx = new FbxFile(100, false);
        fbx.cube("Wall", 0);
        byte[] whole = fbx.bytes(true);
        assertThatThrownBy(() -> read("cut.fbx", Arrays.copyOf(whole, whole.length / 2)))
                .isInstanceOf(SceneException.class)
                .hasMessageContainingAll("cut.fbx", "cannot be read as FBX");
        assertThatThrownBy(() -> read(
                        "old.fbx", "FBXHeaderExtension: {\nFBXVersion: 6100\n}\n".getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining("export it again as FBX 2011");
        read("whole.fbx", whole);
        assertSpans("Wall", 0, 0, 0, 1, 1, 1);
    }
}
