package dev.plumbline.editor.cli;

import static dev.plumbline.editor.cli.OversizeFiles.BALL;
import static dev.plumbline.editor.cli.OversizeFiles.each;
import static dev.plumbline.editor.cli.OversizeFiles.field;
import static dev.plumbline.editor.cli.OversizeFiles.gzip;
import static dev.plumbline.editor.cli.OversizeFiles.lengthen;
import static dev.plumbline.editor.cli.OversizeFiles.nest;
import static dev.plumbline.editor.cli.OversizeFiles.png;
import static dev.plumbline.editor.cli.OversizeFiles.repeated;
import static dev.plumbline.editor.cli.OversizeFiles.scene;
import static dev.plumbline.editor.cli.OversizeFiles.text;
import static dev.plumbline.editor.cli.OversizeFiles.textured;
import static dev.plumbline.editor.cli.OversizeFiles.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.SavedWorldException;
import dev.plumbline.core.World;
import dev.plumbline.scene.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file past a limit is refused by the limit's name and figure, before it can fill a heap of 512 MB. */
class LimitsTest {
    private static final long MB = 1 << 20;
    private static final String BODY = "'bodies': [{'id': 'a', " + BALL + "}]";
    private static final String TRACE =
            "{'format': 'plumbline-trace', 'version': 1, 'scene': {'format': 'plumbline-scene', 'version': 1}}\n";
    private static final String FACE = "( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) a 0 0 0 1 1\n";

    @TempDir
    Path folder;

    private final Map<Path, String> refusals = new LinkedHashMap<>();

    /** Reads each file as its user would, and prints a line for each with all that was said of it. */
    static final class Reading {
        private Reading() {}

        public static void main(String[] files) throws IOException {
            for (String file : files) {
                System.out.println(said(file).replaceAll("\\R", " "));
            }
        }

        private static String said(String file) throws IOException {
            if (file.endsWith(".plworld")) {
                try {
                    return "it loads: " + new World().load(Files.readAllBytes(Path.of(file)));
                } catch (SavedWorldException refused) {
                    return file + ": " + refused.getMessage();
                }
            }
            boolean imported = file.matches(".*\\.(map|png|r16)");
            return (imported ? Outcome.of("import", file, "-o", file + ".scene.json") : Outcome.of("validate", file))
                    .err();
        }
    }

    private Path refuse(String name, byte[] bytes, String limit) throws IOException {
        Path file = Files.write(folder.resolve(name), bytes);
        refusals.put(file, limit);
        return file;
    }

    @Test
    void eachIsRefusedByNameInASmallHeap() throws Exception {
        prefabs();
        heightFields();
        art();
        maps();
        traces();
        savedWorlds();

        List<String> command = new ArrayList<>(Outcome.java());
        command.addAll(List.of("-Xmx512m", "-Dplumbline.root=" + Outcome.ROOT, Reading.class.getName()));
        refusals.keySet().forEach(file -> command.add(file.toString()));
        List<String> lines =
                Outcome.of(new ProcessBuilder(command).start()).fine().lines().toList();

        assertThat(lines).hasSize(refusals.size());
        List<Path> files = List.copyOf(refusals.keySet());
        SoftAssertions.assertSoftly(softly -> files.forEach(
                file -> softly.assertThat(lines.get(files.indexOf(file))).contains(file + ":", refusals.get(file))));
    }

    @Test
    void writingStopsAtTheLimitAndLeavesNothing() {
        assertThatThrownBy(() -> AtomicFile.write(
                        folder.resolve("endless"),
                        out -> {
                            for (long written = 0; written < 2 * MB; written += 1024) {
                                out.write(new byte[1024]);
                            }
                            throw new AssertionError("it went on past the limit");
                        },
                        MB))
                .hasMessageEndingWith("it would be over the limit of 1 MB");
        assertThat(folder).isEmptyDirectory();
    }

    /** Reading the rest of the line again for each option would take hours. */
    @Test
    void aTextureWithAMillionOptionsIsOnlyMissing() throws IOException {
        Path scene = Files.write(folder.resolve("a.scene.json"), textured(folder, "a", 1));
        Files.write(folder.resolve("a.mtl"), text("newmtl m0\nmap_Kd " + "-bm 1 ".repeat(1_000_000) + "a.png"));
        assertThat(Outcome.of("validate", scene).err()).contains("the texture \"-bm 1 ", "is drawn without it");
    }

    private void prefabs() throws IOException {
        refuse("deep.scene.json", scene(nest(256, 1, BODY)), "nesting limit of 256");
        refuse(
                "cycle.scene.json",
                scene(nest(5000, 2, "'instances': [{'id': 'a', 'prefab': 'p5000'}]")),
                "holds itself");
        refuse("bodies.scene.json", scene(nest(100, 10, BODY)), "more bodies than the limit of 1,000,000");
        refuse(
                "markers.scene.json",
                scene(nest(7, 10, "'markers': [{'id': 'a'}]")),
                "markers than the limit of 1,000,000");
        refuse("instances.scene.json", scene(nest(7, 10, "")), "more instances than the limit of 4,000,000");
        refuse(
                "ids.scene.json",
                scene(nest(5, 10, "'markers': [{'id': '" + "a".repeat(3000) + "'}]")),
                "ids than the limit of 256 MB");
        String path = "'path': {'keys': [" + each(101, ",", i -> "{'time': " + i + ", 'position': [0, 0, 0]}") + "]}";
        refuse(
                "paths.scene.json",
                scene(nest(5, 10, BODY.replace("'id'", path + ", 'type': 'kinematic', 'id'"))),
                "paths than the limit of 10,000,000");
        String scales =
                each(100, ",", i -> "{'id': 'i" + i + "', 'prefab': 'INNER', 'scale': 1.DIGITS" + (100 + i) + "}");
        refuse(
                "scales.scene.json",
                scene("'prefabs': {'a': {" + field(101, 101) + "}, 'b': {'instances': ["
                        + scales.replace("INNER", "a").replace("DIGITS", "") + "]}}, 'instances': ["
                        + scales.replace("INNER", "b").replace("DIGITS", "000") + "]"),
                "scaled copies of shapes than the limit of 100,000,000");
    }

    private void heightFields() throws IOException {
        refuse("long.scene.json", scene(field(65_538, 2)), "limit of 65,537 points a side");
        refuse("wide.scene.json", scene(field(4098, 4097)), "4,097 by 4,097 in all");
        refuse("claim.png", png(60_000, 60_000, 0), "4,097 by 4,097 in all");
        lengthen(refuse("flat.r16", new byte[0], "4,097 by 4,097 in all"), 500 * MB);
    }

    private void art() throws IOException {
        Files.write(folder.resolve("side0.png"), png(40_000, 40_000, 0));
        refuse("side.scene.json", textured(folder, "side", 1), "limit of 8,192 pixels");
        lengthen(folder.resolve("file0.png"), 600 * MB);
        refuse("file.scene.json", textured(folder, "file", 1), "limit of 64 MB");
        for (int i = 0; i < 17; i++) {
            Files.write(folder.resolve("many" + i + ".png"), png(8192, 8192, i));
        }
        refuse("many.scene.json", textured(folder, "many", 17), "limit of 16 times 8,192 by 8,192");
        for (int i = 0; i < 9; i++) {
            lengthen(Files.write(folder.resolve("heavy" + i + ".png"), png(1, 1, 0)), 60 * MB);
        }
        refuse("heavy.scene.json", textured(folder, "heavy", 9), "limit of 512 MB for a model's textures");
        refuse("shown.scene.json", repeated(folder, 10_000, 1001), "shows more triangles than the limit of 10,000,000");
        refuse("materials.scene.json", textured(folder, "materials", 1), "limit of 16 MB");
        lengthen(folder.resolve("materials.mtl"), 600 * MB);
    }

    private void maps() throws IOException {
        lengthen(refuse("file.map", text("{"), "limit of 512 MB"), 513 * MB);
        refuse("faces.map", text("{{" + FACE.repeat(2049) + "}}"), "more faces than the limit of 2,048");
        String slanting = "( 0 0 0 ) ( 1 0 1 ) ( 0 1 0 ) a\n";
        refuse(
                "points.map",
                text("{" + ("{" + slanting.repeat(2048) + "}").repeat(489) + "}"),
                "points of convex hulls than the limit of 2,000,000");
        refuse("patch.map", text("{{patchDef2 { a ( 99999 99999 0 0 0 )"), "from 3 to 255");
        refuse("entities.map", text("{'a' 'b'}\n".repeat(2_000_001)), "nodes than the limit of 2,000,000");
        refuse(
                "groups.map",
                text(each(
                        258, "\n", i -> "{'_tb_type' '_tb_group' '_tb_id' '" + i + "' '_tb_group' '" + (i + 1) + "'}")),
                "limit of 256");
    }

    private void traces() throws IOException {
        lengthen(refuse("first.pltrace", text("{'format'"), "line is longer than the limit of 256 MB"), 257 * MB);
        lengthen(refuse("later.pltrace", text(TRACE + "{'tick'"), "line is longer than the limit of 64 MB"), 600 * MB);
        refuse("bomb.pltrace.gz", gzip(text(TRACE), text(" ".repeat(1 << 20) + "\n"), 1000), "limit of 500 times");
        String thousand = each(1000, ",", i -> "{'id': 'TICK-" + i + "', 'shape': 's'}");
        String adding = each(
                1001,
                "",
                i -> "{'tick': TICK, 'shapes': {'s': {'type': 'sphere', 'radius': 1}}, 'add': [%s]}\n"
                        .formatted(thousand)
                        .replace("TICK", "" + (i + 1)));
        refuse(
                "adding.pltrace",
                text(TRACE + adding),
                ":1001: the trace adds or redefines more things than the limit of 1,000,000");
        String crates = each(10_000, ",", i -> "{'id': 'c" + i + "', 'type': 'dynamic', " + BALL + "}");
        refuse(
                "idle.pltrace",
                text(TRACE.replace("}}", ", 'bodies': [" + crates + "]}}")
                        + each(20_000, "", i -> "{'tick': " + (i + 1) + "}\n")),
                "limit of 500 states for each byte");
        refuse("tick.pltrace", text(TRACE + "{'tick': 2000000000}\n"), "limit of 1,999,999,999");
        refuse("gap.pltrace", text(TRACE + "{'tick': 100000002}\n"), "limit of 100,000,000");
        refuse(
                "values.pltrace",
                text(TRACE + "{'tick': 1, 'values': {" + each(30_000, ",", i -> "'v" + i + "': 1") + "}}\n"),
                "more values than the limit of 10,000");
    }

    private void savedWorlds() throws IOException {
        for (String list : List.of("bodies", "joints", "groups")) {
            refuse(list + ".plworld", world(list, (1 << 20) + 1), list + ", and the limit is 1,048,576");
        }
        refuse("shapes.plworld", world("shapes", (1 << 24) + 1), "shapes, and the limit is 16,777,216");
    }
}
