package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.Meshes;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Reads the faces of an OBJ file, by object. */
final class ObjReader {
    private static final Set<String> LOOKS = Set.of(
            "vt",
            "vn",
            "s",
            "mtllib",
            "usemtl",
            "maplib",
            "usemap",
            "mg",
            "lod",
            "bevel",
            "c_interp",
            "d_interp",
            "shadow_obj",
            "trace_obj");
    private static final int MAX_UNKNOWN_KINDS = 20;

    private final Lines lines;
    private final Transfer transfer;
    private final DoubleStream.Builder vertices = DoubleStream.builder();
    private final List<Run> runs = new ArrayList<>();
    private final Map<String, Integer> skipped = new LinkedHashMap<>();
    private String object = "";
    private String group = "";
    private boolean hasLooks;
    private int vertexCount;
    private long triangleCount;
    private int highestIndex;
    private int highestIndexLine;

    /** Faces that follow each other in one object and group: for each, its number of corners and then the corners. */
    private record Run(String object, String group, IntStream.Builder faces) {}

    ObjReader(Reader text, Transfer transfer) {
        this.lines = new Lines(text, transfer);
        this.transfer = transfer;
    }

    Map<String, ShapeDef.Mesh> read() throws IOException {
        while (lines.advance()) {
            statement(lines.word().toLowerCase(Locale.ROOT));
        }
        if (highestIndex > vertexCount) {
            throw transfer.error(
                    highestIndexLine, "there is no vertex " + highestIndex + ": the file has " + vertexCount);
        }
        if (hasLooks) {
            transfer.lost(null, "materials, texture coordinates and normals, which collision has no use for");
        }
        skipped.forEach((what, count) -> transfer.lost(null, Numbers.count(count, "line") + " " + what));
        return objects();
    }

    private void statement(String keyword) throws IOException {
        switch (keyword) {
            case "" -> {}
            case "v" -> vertex();
            case "f", "fo" -> face();
            case "o" -> {
                object = lines.rest();
                group = "";
            }
            case "g" -> group = lines.rest();
            case "l", "p" -> skip("with lines or points, which have no surface");
            default -> {
                if (LOOKS.contains(keyword)) {
                    hasLooks |= !keyword.equals("s");
                } else {
                    skip(
                            skipped.size() < MAX_UNKNOWN_KINDS
                                    ? "with " + Lines.quote(keyword) + ", which is not read"
                                    : "of other kinds");
                }
            }
        }
    }

    private void skip(String what) {
        skipped.merge(what, 1, Integer::sum);
    }

    private void vertex() throws IOException {
        lines.joinContinued();
        if (++vertexCount > Meshes.MAX_TRIANGLES) {
            throw lines.error("there are more vertices than the limit of 10,000,000");
        }
        vertices.add(lines.coordinate()).add(lines.coordinate()).add(lines.coordinate());
    }

    private void face() throws IOException {
        lines.joinContinued();
        IntStream.Builder read = IntStream.builder();
        for (String word = lines.word(); !word.isEmpty(); word = lines.word()) {
            read.add(index(word));
        }
        int[] corners = read.build().toArray();
        if (corners.length < 3) {
            throw lines.error("a face needs at least three corners, and this has " + corners.length);
        } else if (corners.length > Polygons.MAX_CORNERS) {
            throw lines.error("the face has more corners than the limit of 4,096");
        }
        triangleCount += corners.length - 2;
        if (triangleCount > Meshes.MAX_TRIANGLES) {
            throw lines.error(Meshes.TOO_MANY_TRIANGLES);
        }
        Run run = runs.isEmpty() ? null : runs.get(runs.size() - 1);
        if (run == null || !run.object.equals(object) || !run.group.equals(group)) {
            run = new Run(object, group, IntStream.builder());
            runs.add(run);
        }
        run.faces.add(corners.length);
        Arrays.stream(corners).forEach(run.faces);
    }

    private int index(String word) throws SceneException {
        int slash = word.indexOf('/');
        int index;
        try {
            index = Integer.parseInt(word, 0, slash < 0 ? word.length() : slash, 10);
        } catch (NumberFormatException e) {
            throw lines.error(Lines.quote(word) + " is not the number of a vertex");
        }
        if (index == 0) {
            throw lines.error("there is no vertex 0: they count from 1");
        } else if (index < -vertexCount) {
            throw lines.error("there is no vertex " + index + ": only " + vertexCount + " come before this line");
        } else if (index > highestIndex) {
            // A face may come before its vertices, so this is checked at the end.
            highestIndex = index;
            highestIndexLine = lines.number();
        }
        return index < 0 ? vertexCount + index : index - 1;
    }

    private Map<String, ShapeDef.Mesh> objects() {
        double[] xyz = vertices.build().toArray();
        // Blender writes objects, and may add a group for each material. Maya and 3ds Max write groups alone.
        boolean byGroup = runs.stream().allMatch(run -> run.object.isEmpty());
        Map<String, IntStream.Builder> triangles = new LinkedHashMap<>();
        for (Run run : runs) {
            String name = byGroup ? run.group : run.object;
            IntStream.Builder out =
                    triangles.computeIfAbsent(name.isEmpty() ? transfer.baseName() : name, key -> IntStream.builder());
            int[] faces = run.faces.build().toArray();
            for (int at = 0; at < faces.length; at += faces[at] + 1) {
                Polygons.triangulate(xyz, Arrays.copyOfRange(faces, at + 1, at + 1 + faces[at]), out);
            }
        }
        Map<String, ShapeDef.Mesh> objects = new LinkedHashMap<>();
        triangles.forEach((name, corners) ->
                objects.put(name, Meshes.compact(xyz, corners.build().toArray())));
        return objects;
    }
}
