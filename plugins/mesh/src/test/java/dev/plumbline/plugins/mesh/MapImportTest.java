package dev.plumbline.plugins.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.Meshes;
import dev.plumbline.scene.geometry.Tessellator;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapImportTest {
    private static final String CUBE = """
            ( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) T
            ( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) T
            ( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) T
            ( 32 32 32 ) ( 32 33 32 ) ( 33 32 32 ) T
            ( 32 32 32 ) ( 33 32 32 ) ( 32 32 33 ) T
            ( 32 32 32 ) ( 32 32 33 ) ( 32 33 32 ) T
            """;
    private static final String WALL = "wall 0 0 0 1 1";

    @TempDir
    Path folder;

    private Formats.Imported read(String text) throws IOException {
        return Formats.importFile(Files.writeString(folder.resolve("level.map"), text), null, Map.of());
    }

    private static String dialects() throws IOException {
        try (InputStream in = MapImportTest.class.getResourceAsStream("/dialects.map")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static String brush(String faces, String texture) {
        return "{\n" + faces.replace("T", texture) + "}\n";
    }

    /** The keys are words, in pairs after the class. */
    private static String entity(String keys, String brushes) {
        return "{\n" + ("classname " + keys).replaceAll("(\\S+) (\\S+) ?", "\"$1\" \"$2\"\n") + brushes + "}\n";
    }

    private static List<String> texts(Formats.Imported imported) {
        return imported.losses().stream().map(Loss::toString).toList();
    }

    @Test
    void everyDialectGivesTheSameBoxInMetresWithZUp() throws IOException {
        Scene scene = read(dialects()).scene();
        List<String> ids = List.of("brush", "brush-2", "brush-3", "brush-4", "brush-5", "func_static");
        for (int i = 0; i < ids.size(); i++) {
            Body body = scene.bodies().find(ids.get(i));
            Bounds bounds = Leaves.inWorld(scene, body).bounds();
            assertThat(bounds.min().distanceTo(new Vec3(2 * i, 0, -2)))
                    .as(body.id())
                    .isLessThan(1e-6);
            assertThat(bounds.max().distanceTo(new Vec3(2 * i + 1, 3, 0)))
                    .as(body.id())
                    .isLessThan(1e-6);
            assertThat(body.shape()).isInstanceOf(ShapeDef.Box.class);
            assertThat(body.sensor()).isFalse();
        }
        assertThat(scene.groups().get(0).properties())
                .hasToString(FreeJson.parse("{\"classname\":\"worldspawn\",\"wad\":\"C:\\\\maps\\\\\","
                                + "\"message\":\"say \\\"hi\\\" // {twice}\"}")
                        .text());
        Marker start = scene.markers().get(0);
        assertThat(start.position()).isEqualTo(new Vec3(1, 0.5, 2));
        assertThat(start.group()).isEqualTo("Actors");
        assertThat(read("\uFEFF" + dialects().replace("\n", "\r\n")).scene()).isEqualTo(scene);
        assertThat(read(dialects().replace("( ", "(").replace(" )", ")")).scene())
                .isEqualTo(scene);
        Scene doubled = Formats.importFile(folder.resolve("level.map"), null, Map.of("scale", "0.0625"))
                .scene();
        assertThat(doubled.markers().get(0).position()).isEqualTo(new Vec3(2, 1, 4));
        assertThatThrownBy(() -> SceneFiles.read(folder.resolve("level.map"))).hasMessageContaining("import it first");
    }

    @Test
    void aPatchLiesOnItsCurveAndLooksUp() throws IOException {
        ShapeDef.Mesh mesh =
                (ShapeDef.Mesh) read(dialects()).scene().bodies().find("patch").shape();
        assertThat(mesh.triangleCount()).isEqualTo(16);
        for (Vec3 at : Vec3.listOf(mesh.vertices())) {
            assertThat(at.y()).isCloseTo(at.x() * (2 - at.x()), within(1e-5));
        }
        for (int i = 0; i < 3 * mesh.triangleCount(); i += 3) {
            assertThat(Meshes.normal(mesh.vertices(), mesh.triangles(), i).y()).isPositive();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "angle, 0, 1, 0, 0",
        "angle, 90, 0, 0, -1",
        "angle, -1, 0, 1, 0",
        "angle, -2, 0, -1, 0",
        "angles, 30 180 10, -0.866025, -0.5, 0"
    })
    void aMarkerLooksWhereItsEntityDoes(String key, String value, double x, double y, double z) throws IOException {
        Marker marker = read("{\n\"" + key + "\" \"" + value + "\"\n}")
                .scene()
                .markers()
                .get(0);
        assertThat(marker.pose().axis(2).negated().distanceTo(new Vec3(x, y, z)))
                .isLessThan(1e-5);
    }

    @ParameterizedTest
    @CsvSource({
        "worldspawn, *water1 0 0 0 1 1, sensor, water",
        "worldspawn, *lava1 0 0 0 1 1, sensor, lava",
        "worldspawn, e1u1/goo 0 0 0 1 1 16 0 0, sensor, slime",
        "worldspawn, e1u1/goo [ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1 32 0 0, sensor, water",
        "worldspawn, liquids/calm 0 0 0 1 1 0 0 0, sensor, water",
        "worldspawn, watertank 0 0 0 1 1, solid, textures",
        "worldspawn, skip 0 0 0 1 1, solid, textures",
        "worldspawn, CLIP 0 0 0 1 1, solid, clip",
        "worldspawn, e1u1/clip 0 0 0 1 1 196608 0 0, solid, clip",
        "worldspawn, e1u1/clip 0 0 0 1 1 131072 0 0, none, line 3",
        "worldspawn, common/hint 0 0 0 1 1, none, line 3",
        "func_rotating, origin 0 0 0 1 1, none, line 3",
        "func_door, wall 0 0 0 1 1, solid, stands still",
        "func_illusionary, wall 0 0 0 1 1, art, not solid",
        "Trigger_Hurt, wall 0 0 0 1 1, sensor, Trigger_Hurt"
    })
    void contentsDecideWhatABrushBecomes(String type, String face, String becomes, String said) throws IOException {
        Formats.Imported imported = read(entity(type, brush(CUBE, face)));
        Body body = imported.scene().bodies().stream().findFirst().orElse(null);
        assertThat(body == null ? "none" : body.sensor() ? "sensor" : body.reference() ? "art" : "solid")
                .isEqualTo(becomes);
        assertThat(texts(imported) + (body == null ? "" : String.valueOf(body.properties())))
                .contains(said);
    }

    @Test
    void layersAndGroupsBecomeGroupsAndOmittedOnesAreListed() throws IOException {
        String cube = brush(CUBE, WALL);
        Formats.Imported imported = read(entity("worldspawn", "")
                + entity("trigger_once targetname alarm _tb_group 3", cube + cube)
                + entity("func_group _tb_type _tb_layer _tb_name Upstairs _tb_id 1", cube)
                + entity("func_group _tb_type _tb_layer _tb_name Notes _tb_id 2 _tb_layer_omit_from_export 1", cube)
                + entity("func_group _tb_type _tb_group _tb_name Hut _tb_id 3 _tb_layer 1 _tb_transformation 1", cube)
                + entity("func_group _tb_type _tb_group _tb_name Sketch _tb_id 4 _tb_layer 2", cube)
                + entity("light _tb_group 4", ""));
        assertThat(imported.scene().groups())
                .extracting(ColliderGroup::id)
                .containsExactly("worldspawn", "Upstairs", "Hut");
        assertThat(imported.scene().bodies())
                .extracting(Body::id, Body::group)
                .containsExactly(
                        tuple("alarm", "Hut"),
                        tuple("alarm-2", "Hut"),
                        tuple("brush", "Upstairs"),
                        tuple("brush-2", "Hut"));
        assertThat(imported.scene().bodies().get(1).properties().text())
                .contains("targetname")
                .doesNotContain("_tb_");
        assertThat(imported.scene().markers()).isEmpty();
        assertThat(texts(imported).toString()).contains("\"Notes\": all that is in", "do not nest", "linked group");
    }

    @Test
    void needlessFacesDoNoHarmAndBrokenBrushesAreListedByLine() throws IOException {
        String needless = "( 0 0 0 ) ( 1 1 1 ) ( 2 2 2 ) T\n( 0 0 99 ) ( 0 1 99 ) ( 1 0 99 ) T\n" + CUBE + CUBE;
        String open = CUBE.substring(CUBE.indexOf('\n') + 1);
        String flat = CUBE + "( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) T\n";
        Formats.Imported imported = read(entity(
                "worldspawn",
                brush(needless, WALL) + brush(open, WALL) + brush(flat, WALL) + "{\nterrainDef\n{\n{ 1 }\n}\n}\n"));
        assertThat(imported.scene().bodies()).extracting(Body::shape).containsExactly(new ShapeDef.Box(1, 1, 1));
        assertThat(texts(imported).toString())
                .contains("face of line 4,", "brush of line 19,", "brush of line 26,", "\"terrainDef\" of line 35");
    }

    /** The corners are found again by brute force, as the meetings of three planes that lie behind all the others. */
    @Test
    void randomBrushesHaveTheCornersOfTheirPlanes() throws IOException {
        Random random = new Random(19);
        for (int round = 0; round < 40; round++) {
            Vec3 centre = new Vec3(random.nextInt(8000), -random.nextInt(8000), random.nextInt(8000));
            List<Vec3> normals = new ArrayList<>(
                    List.of(new Vec3(1, 1, 1), new Vec3(1, -1, -1), new Vec3(-1, 1, -1), new Vec3(-1, -1, 1)));
            while (normals.size() < 12) {
                normals.add(new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()));
            }
            normals.replaceAll(Vec3::normalized);
            StringBuilder faces = new StringBuilder();
            for (Vec3 n : normals) {
                Vec3 on = centre.plus(n.times(32));
                for (Vec3 p : List.of(on.plus(n.perpendicular()), on, on.plus(n.cross(n.perpendicular())))) {
                    faces.append("( " + p.x() + " " + p.y() + " " + p.z() + " ) ");
                }
                faces.append("T\n");
            }
            Scene scene =
                    read(entity("worldspawn", brush(faces.toString(), WALL))).scene();
            List<Vec3> got = Leaves.inWorld(scene, scene.bodies().get(0)).get(0).vertices(Tessellator.FINE).stream()
                    .map(at -> new Vec3(at.x(), -at.z(), at.y()).minus(centre.times(1.0 / 32)))
                    .toList();
            List<Vec3> wanted = corners(normals);
            assertThat(wanted).allMatch(a -> got.stream().anyMatch(b -> a.distanceTo(b) < 2e-3));
            assertThat(got).allMatch(a -> wanted.stream().anyMatch(b -> a.distanceTo(b) < 1e-4));
        }
    }

    private static List<Vec3> corners(List<Vec3> normals) {
        List<Vec3> corners = new ArrayList<>();
        for (Vec3 a : normals) {
            for (Vec3 b : normals) {
                for (Vec3 c : normals) {
                    double volume = a.dot(b.cross(c));
                    Vec3 at = b.cross(c).plus(c.cross(a)).plus(a.cross(b)).times(1 / volume);
                    if (volume > 1e-9 && normals.stream().allMatch(n -> n.dot(at) < 1 + 1e-9)) {
                        corners.add(at);
                    }
                }
            }
        }
        return corners;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hello | map:1: expected { to start a Quake map",
                "{~\"a\" \"b\"~ | map:3: expected a key in quotes, a brush, or } to end the entity of line 1, but the file ends",
                "{~\"a\"~\"b\" \"c\"~} | map:2: the key \"a\" needs a value",
                "{~\"a\" \"b~\"c\" \"d\"~} | map:2: the value of \"a\" lacks its closing quote",
                "{~{~( 0 0 ) | map:3: expected a number",
                "{~{~( 0 0,5 0 ) | map:3: \"0,5\" is not a finite number; numbers need a decimal point",
                "{~{~( 0 1e99 0 ) | map:3: a coordinate comes to",
                "{~~\"origin\" \"1 2\"~} | map:3: origin: it must be 3 numbers",
                "{~{~patchDef2~{~t~( 4 3 0 0 0 ) | map:6: a patch must have an odd number",
                "{~\"_tb_type\" \"_tb_group\"~\"_tb_id\" \"1\"~\"_tb_group\" \"1\"~} | map:1: its groups hold each other",
                "// nothing | it holds no entities"
            })
    void errorsNameTheLine(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('~', '\n')))
                .isInstanceOf(SceneException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aBrushOfTooManyFacesIsRefused() {
        assertThatThrownBy(() -> read(entity("worldspawn", brush(CUBE.repeat(342), WALL))))
                .hasMessageContaining("map:3: the brush has more faces than the limit of 2,048");
    }
}
