package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.CollisionName;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.art.Model;
import dev.plumbline.scene.art.ModelFolder;
import dev.plumbline.scene.art.Submesh;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.geometry.Affine;
import dev.plumbline.scene.geometry.Meshes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the faces of an OBJ file, by object. A first pass only counts, so that too much is refused unread. */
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

    private final LineReader lines;
    private final Transfer transfer;

    private final double[] xyz;

    /** For each face, its number of corners and then the corners. */
    private final int[] faces;

    private final List<Run> runs = new ArrayList<>();
    private final Map<String, Integer> skipped = new LinkedHashMap<>();
    private final Set<String> named = new LinkedHashSet<>();
    /** Null unless the file is read as art. */
    private @Nullable ObjLooks looks;

    private String object = "";
    private String group = "";
    private boolean hasLooks;
    private boolean coloured;
    private int vertexCount;
    private int filled;
    private int highestIndex;
    private int highestIndexLine;

    /** Faces that follow each other in one object, group and material, from this index of {@link #faces}. */
    private record Run(String object, String group, String material, int start) {}

    private ObjReader(LineReader lines, Transfer transfer, LimitCounter limits, int faceNumbers) {
        this.lines = lines;
        this.transfer = transfer;

        this.xyz = new double[3 * (int) limits.counted(ImportLimit.VERTICES)];
        this.faces = new int[faceNumbers];
    }

    /** The file's meshes by name, and whether it names materials or has vertex colours. */
    record Contents(Map<String, ShapeDef.Mesh> objects, boolean coloured) {}

    static Contents read(Transfer transfer, LimitCounter limits) throws IOException {
        int faceNumbers = count(transfer, limits);
        try (LineReader lines = new LineReader(transfer)) {
            ObjReader reader = new ObjReader(lines, transfer, limits, faceNumbers);
            reader.read();
            return new Contents(reader.objects(), reader.coloured);
        }
    }

    /** The file as art: a node for each object, with a surface for each of its materials. */
    static Model model(Transfer transfer, ModelFolder folder) throws IOException {
        LimitCounter limits = new LimitCounter();
        int faceNumbers = count(transfer, limits);
        MtlReader materials = new MtlReader(folder);
        ObjLooks looks = new ObjLooks(materials, faceNumbers);
        List<Model.Node> nodes = new ArrayList<>();
        try (LineReader lines = new LineReader(transfer)) {
            ObjReader reader = new ObjReader(lines, transfer, limits, faceNumbers);
            reader.looks = looks;
            reader.read();
            reader.runsByName()
                    .forEach((name, runs) -> nodes.add(new Model.Node(
                            name, Affine.IDENTITY, CollisionName.of(name).visible(), reader.surfaces(runs, looks))));
        }
        return new Model(nodes, folder.faults(), materials.unread());
    }

    /** Counts what the file holds against the limits, and returns the length that {@link #faces} needs. */
    private static int count(Transfer transfer, LimitCounter limits) throws IOException {
        int faceNumbers = 0;

        try (LineReader lines = new LineReader(transfer)) {
            while (lines.advance()) {
                switch (lines.keyword()) {
                    case "v" -> {
                        lines.joinContinued();
                        limits.count(ImportLimit.VERTICES, 1, lines);
                    }
                    case "f", "fo" -> {
                        int corners = cornerCount(lines);
                        limits.count(ImportLimit.TRIANGLES, corners - 2, lines);
                        faceNumbers += 1 + corners;
                    }
                    case "o", "g" -> limits.count(ImportLimit.OBJECTS, 1, lines);
                    default -> {}
                }
            }
        }

        return faceNumbers;
    }

    private static int cornerCount(LineReader lines) throws IOException {
        lines.joinContinued();
        int corners = lines.wordsLeft();
        if (corners < 3) {
            throw lines.error("a face needs at least three corners, and this has " + corners);
        } else if (corners > FaceTriangulator.MAX_CORNERS) {
            throw lines.error("the face has more corners than the limit of 4,096");
        }
        return corners;
    }

    private void read() throws IOException {
        while (lines.advance()) {
            statement(lines.keyword());
        }
        if (highestIndex > vertexCount) {
            throw transfer.error(
                    highestIndexLine, "there is no vertex " + highestIndex + ": the file has " + vertexCount);
        }
        if (hasLooks && !(coloured && transfer.withArt())) {
            transfer.lost(null, "materials, texture coordinates and normals, which collision has no use for");
        }
        skipped.forEach((what, count) -> transfer.lost(null, Transfer.count(count, "line") + " " + what));
    }

    private void statement(String keyword) throws IOException {
        switch (keyword) {
            case "" -> {}
            case "v" -> vertex();
            case "f", "fo" -> face();
            case "o" -> {
                object = lines.name();
                named.add(object);
                group = "";
            }
            case "g" -> group = lines.name();
            case "l", "p" -> skip("with lines or points, which have no surface");
            default -> {
                if (LOOKS.contains(keyword)) {
                    hasLooks |= !keyword.equals("s");
                    coloured |= keyword.equals("mtllib");
                    if (looks != null) {
                        looks.statement(keyword, lines);
                    }
                } else {
                    skip(
                            skipped.size() < MAX_UNKNOWN_KINDS
                                    ? "with " + Texts.excerpt(keyword) + ", which is not read"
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
        lines.requireAsCounted(3 * vertexCount < xyz.length);
        for (int k = 0; k < 3; k++) {
            xyz[3 * vertexCount + k] = lines.coordinate();
        }
        coloured |= lines.wordsLeft() >= 3;
        if (looks != null) {
            looks.colour(vertexCount, lines);
        }
        vertexCount++;
    }

    private void face() throws IOException {
        int corners = cornerCount(lines);
        lines.requireAsCounted(filled + corners < faces.length);
        Run run = runs.isEmpty() ? null : runs.get(runs.size() - 1);
        String material = looks == null ? "" : looks.material;
        if (run == null || !run.object.equals(object) || !run.group.equals(group) || !run.material.equals(material)) {
            runs.add(new Run(object, group, material, filled));
        }
        faces[filled++] = corners;
        for (int i = 0; i < corners; i++) {
            String word = lines.word();
            if (looks != null) {
                looks.corner(filled, word, lines);
            }
            faces[filled++] = index(word);
        }
    }

    private int index(String word) throws SceneException {
        int slash = word.indexOf('/');
        int index;
        try {
            index = Integer.parseInt(word, 0, slash < 0 ? word.length() : slash, 10);
        } catch (NumberFormatException e) {
            throw lines.error(Texts.excerpt(word) + " is not the number of a vertex");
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

    /** The numbers of each object's runs. */
    private Map<String, List<Integer>> runsByName() {
        // Blender writes objects, and may add a group for each material. Maya and 3ds Max write groups alone.
        boolean byGroup = runs.stream().allMatch(run -> run.object.isEmpty());
        String unnamed = transfer.baseName();
        Map<String, List<Integer>> runsByName = new LinkedHashMap<>();
        for (int i = 0; i < runs.size(); i++) {
            String name = byGroup ? runs.get(i).group : runs.get(i).object;
            runsByName
                    .computeIfAbsent(name.isEmpty() ? unnamed : name, key -> new ArrayList<>())
                    .add(i);
        }
        return runsByName;
    }

    private List<Submesh> surfaces(List<Integer> runNumbers, ObjLooks looks) {
        Map<String, IntStream.Builder> byMaterial = new LinkedHashMap<>();
        for (int run : runNumbers) {
            faceStarts(run).forEach(byMaterial.computeIfAbsent(runs.get(run).material, key -> IntStream.builder()));
        }
        return byMaterial.entrySet().stream()
                .map(each -> looks.surface(
                        each.getKey(), xyz, faces, each.getValue().build().toArray()))
                .toList();
    }

    /** Where each face of a run is in {@link #faces}. */
    private IntStream faceStarts(int run) {
        int end = run + 1 < runs.size() ? runs.get(run + 1).start : filled;
        return IntStream.iterate(runs.get(run).start, at -> at < end, at -> at + faces[at] + 1);
    }

    private Map<String, ShapeDef.Mesh> objects() {
        Map<String, List<Integer>> runsByName = runsByName();
        named.stream()
                .filter(name -> !name.isEmpty() && !runsByName.containsKey(name))
                .forEach(name -> transfer.lost(name, "left out, since it has no faces"));
        Map<String, ShapeDef.Mesh> objects = new LinkedHashMap<>();
        runsByName.forEach((name, numbers) -> objects.put(name, Meshes.compact(xyz, triangles(name, numbers))));
        return objects;
    }

    private int[] triangles(String name, List<Integer> runNumbers) {
        IntStream.Builder corners = IntStream.builder();
        for (int run : runNumbers) {
            for (int at : faceStarts(run).toArray()) {
                if (!FaceTriangulator.triangulate(
                        xyz, Arrays.copyOfRange(faces, at + 1, at + 1 + faces[at]), corners)) {
                    transfer.rough(name, "a face that crosses itself or has no area is a fan of triangles");
                }
            }
        }
        return corners.build().toArray();
    }
}
