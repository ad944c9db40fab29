package dev.plumbline.plugins.usd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Response;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsdExportTest {
    private static final Path EVERYTHING = Path.of(System.getProperty("plumbline.root"))
            .resolve("engine/scene/src/test/resources/frozen/version-1.scene.json");

    private String text;
    private List<Loss> losses;

    @BeforeEach
    void export(@TempDir Path folder) throws IOException {
        Scene scene =
                SceneFiles.read(EVERYTHING).scene().with(Marker.of("门\"\n}")).with(Marker.of("Physics"));
        scene = scene.withMatrix(scene.matrix().with("glass", "default", Response.IGNORE));
        scene = scene.with(scene.bodies().require("zone").withKillZone(true));
        losses = Formats.exportFile(scene, folder.resolve("out.usda"), null, Map.of());
        text = Files.readString(folder.resolve("out.usda"));
    }

    /** The lines of the first prim with this name, and of its children. */
    private List<String> prim(String name) {
        Matcher prim =
                Pattern.compile("(?s)\n( *)def \\w+ \"" + name + "\".*?\n\\1}").matcher(text);
        assertThat(prim.find()).as(name).isTrue();
        return prim.group().lines().map(String::strip).toList();
    }

    @Test
    void theStageIsInMetresWithTheScenesGravity() {
        assertThat(text)
                .startsWith("#usda 1.0\n")
                .contains("metersPerUnit = 1\n", "upAxis = \"Y\"", "defaultPrim = \"World\"");
        assertThat(prim("Scene"))
                .contains("vector3f physics:gravityDirection = (0, -1, 0)", "float physics:gravityMagnitude = 20");
    }

    @Test
    void bodiesFollowUsdsConventions() {
        assertThat(prim("pane"))
                .contains(
                        "quatd xformOp:orient = (0.8, 0, 0.6, 0)",
                        "double size = 1",
                        "double3 xformOp:scale = (1, 0.5, 2)");
        assertThat(prim("door"))
                .contains(
                        "double height = 1.5",
                        "double radius = 0.25",
                        "uniform token axis = \"Y\"",
                        "float physics:mass = 12");
        assertThat(prim("_1_1"))
                .contains(
                        "vector3f physics:angularVelocity = (0, 114.591559026165, 0)",
                        "custom string plumbline:id = \"=1+1\"");
        assertThat(prim("east"))
                .contains(
                        "int[] faceVertexIndices = [0, 1, 2, 0, 2, 3]",
                        "def Xform \"spawn\"",
                        "custom string plumbline:properties = \"{\\\"team\\\": 2}\"");
        assertThat(prim("zone")).contains("bool physics:collisionEnabled = false");
        assertThat(prim("Material_2"))
                .contains("float physics:dynamicFriction = 0.1", "float physics:restitution = 0.5");
        assertThat(losses).extracting(Loss::id).contains("zone", "lift", "fan", "door", "hinge", "hero");
    }

    @Test
    void filtersAreDenyLists() {
        assertThat(prim("glass"))
                .contains(
                        "rel collection:colliders:includes = [</World/pane/Collider>]",
                        "rel physics:filteredGroups = [</World/Physics/default>, </World/Physics/glass>]");
    }

    private static List<String> targets(List<String> prim, String relationship) {
        return prim.stream()
                .filter(line -> line.startsWith("rel " + relationship))
                .flatMap(line -> Pattern.compile("/(\\w+)>").matcher(line).results())
                .map(target -> target.group(1))
                .toList();
    }

    @Test
    void manyMasksDenyTheSamePairsInAFileThatGrowsWithThem(@TempDir Path folder) throws IOException {
        List<String> names = IntStream.range(0, 14)
                .mapToObj(i -> i == 0 ? "default" : "layer" + i)
                .toList();
        Random random = new Random(4);
        List<Body> bodies = IntStream.range(0, 3000)
                .mapToObj(i -> Body.of("b" + i, new ShapeDef.Sphere(1))
                        .withLayer(names.get(i % names.size()))
                        .withMask(names.stream()
                                .filter(name -> random.nextBoolean())
                                .toList()))
                .toList();
        Scene scene = Scene.empty().withLayers(names.stream().map(Layer::of).toList());
        Path file = folder.resolve("masks.usda");
        Formats.exportFile(scene.withBodies(Items.of(bodies)), file, null, Map.of());
        long large = Files.size(file);
        losses = Formats.exportFile(scene.withBodies(Items.of(bodies.subList(0, 300))), file, null, Map.of());
        assertThat(large).isLessThan(11 * Files.size(file));
        assertThat(losses).singleElement().asString().contains("several collision groups");

        text = Files.readString(file);
        Set<List<String>> denied = new HashSet<>();
        for (String group : names.stream()
                .flatMap(name -> Stream.of(name, "ignores_" + name))
                .toList()) {
            for (String other : targets(prim(group), "physics:filteredGroups")) {
                List<String> others = targets(prim(other), "collection:colliders:includes");
                targets(prim(group), "collection:colliders:includes")
                        .forEach(a -> others.forEach(b -> denied.add(List.of(a, b))));
            }
        }
        Set<List<String>> ignored = new HashSet<>();
        for (Body a : bodies.subList(0, 300)) {
            bodies.subList(0, 300).stream()
                    .filter(b -> !a.mask().contains(b.layer()) || !b.mask().contains(a.layer()))
                    .forEach(b -> ignored.add(List.of(a.id(), b.id())));
        }
        assertThat(denied.equals(ignored))
                .as("the groups deny the pairs that the masks do")
                .isTrue();
    }

    @Test
    void killZonesAndStreamingAreAttributes() {
        assertThat(prim("zone")).contains("custom bool plumbline:killZone = true");
        assertThat(prim("east")).contains("custom bool plumbline:streamed = true");
        assertThat(prim("cellar")).contains("custom bool plumbline:loaded = false");
        assertThat(prim("World")).contains("custom string plumbline:streaming:follow = \"hero\"");
    }

    @Test
    void jointFramesAreInTheirBodies() {
        assertThat(prim("hinge"))
                .contains(
                        "rel physics:body1 = </World/door>",
                        "point3f physics:localPos0 = (-4, 2, 0)",
                        "point3f physics:localPos1 = (0, 0, 0)",
                        "float physics:lowerLimit = -10",
                        "float physics:upperLimit = 90",
                        "float drive:angular:physics:targetVelocity = 30");
        assertThat(prim("rope")).contains("rel physics:body0 = </World/pane>", "float physics:maxDistance = 5");
    }

    @Test
    void namesStayTextAndStayApart() {
        assertThat(prim("____")).contains("custom string plumbline:id = \"门\\\"\\012}\"");
        assertThat(prim("Physics_2")).contains("custom string plumbline:id = \"Physics\"");
    }
}
