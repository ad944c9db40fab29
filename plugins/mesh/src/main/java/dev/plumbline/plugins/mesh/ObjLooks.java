package dev.plumbline.plugins.mesh;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Submesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What an OBJ file says of looks, gathered while {@link ObjReader} reads its faces. Corners are numbered as in that class. */
final class ObjLooks {
    private static final int ABSENT = -1;

    private final MtlReader materials;
    private final Rows uv = new Rows(2);
    private final Rows normals = new Rows(3);
    private final Rows colours = new Rows(3);
    private final int[] uvOfCorner;
    private final int[] normalOfCorner;

    /** The name of the material that faces now get. */
    String material = "";

    private record Vertex(int position, int uv, int normal) {}

    /** A growing list of vectors. */
    private static final class Rows {
        final int width;
        float[] values = {};
        int count;

        Rows(int width) {
            this.width = width;
        }

        /** Rows that were skipped are all ones. */
        void set(int row, Vec3 value) {
            if (width * (row + 1) > values.length) {
                values = Arrays.copyOf(values, 2 * width * (row + 1));
            }
            Arrays.fill(values, width * count, width * row, 1);
            for (int k = 0; k < width; k++) {
                values[width * row + k] = (float) value.get(k);
            }
            count = row + 1;
        }

        boolean has(int row) {
            return row >= 0 && row < count;
        }
    }

    ObjLooks(MtlReader materials, int faceNumbers) {
        this.materials = materials;
        this.uvOfCorner = new int[faceNumbers];
        this.normalOfCorner = new int[faceNumbers];
    }

    void statement(String keyword, LineReader lines) throws SceneException {
        switch (keyword) {
            case "vt" -> uv.set(uv.count, new Vec3(lines.value(), lines.wordsLeft() > 0 ? lines.value() : 0, 0));
            case "vn" -> normals.set(normals.count, normal(lines));
            case "mtllib" -> materials.readAll(lines.name());
            case "usemtl" -> material = lines.name();
            default -> {}
        }
        if (Math.max(uv.count, normals.count) > ImportLimit.VERTICES.maximum) {
            throw lines.error(ImportLimit.VERTICES.exceeded());
        }
    }

    /** Programs write "nan" for the normal of a face with no area. That becomes zero, which stands for none. */
    private static Vec3 normal(LineReader lines) {
        try {
            return new Vec3(lines.value(), lines.value(), lines.value());
        } catch (SceneException notANumber) {
            return Vec3.ZERO;
        }
    }

    /** Reads the colour that may follow a vertex's coordinates. */
    void colour(int vertex, LineReader lines) throws SceneException {
        if (lines.wordsLeft() >= 3) {
            Vec3 read = new Vec3(lines.value(), lines.value(), lines.value());
            boolean bytes = read.maxComponent() > 1.5;
            colours.set(vertex, MtlReader.linear(bytes ? read.times(1 / 255.0) : read));
        }
    }

    /** Reads a face's word, such as 7/3/2. */
    void corner(int corner, String word, LineReader lines) throws SceneException {
        String[] numbers = word.split("/", -1);
        uvOfCorner[corner] = index(numbers, 1, uv.count, lines);
        normalOfCorner[corner] = index(numbers, 2, normals.count, lines);
    }

    private static int index(String[] numbers, int which, int count, LineReader lines) throws SceneException {
        if (which >= numbers.length || numbers[which].isEmpty()) {
            return ABSENT;
        }
        try {
            int index = Integer.parseInt(numbers[which]);
            return index < 0 ? count + index : index - 1;
        } catch (NumberFormatException e) {
            throw lines.error(Texts.excerpt(numbers[which]) + " is not the number of a normal or texture coordinate");
        }
    }

    /** @param starts where each of the surface's faces is in {@code faces} */
    Submesh surface(String materialName, double[] xyz, int[] faces, int[] starts) {
        Map<Vertex, Integer> numbers = new LinkedHashMap<>();
        IntStream.Builder triangles = IntStream.builder();
        for (int start : starts) {
            double[] outline = new double[3 * faces[start]];
            Arrays.setAll(outline, i -> xyz[3 * faces[start + 1 + i / 3] + i % 3]);
            IntStream.Builder cut = IntStream.builder();
            FaceTriangulator.triangulate(
                    outline, IntStream.range(0, faces[start]).toArray(), cut);
            cut.build()
                    .map(corner -> start + 1 + corner)
                    .forEach(at -> triangles.add(numbers.computeIfAbsent(
                            new Vertex(faces[at], uvOfCorner[at], normalOfCorner[at]), key -> numbers.size())));
        }
        List<Vertex> vertices = new ArrayList<>(numbers.keySet());
        double[] positions = new double[3 * vertices.size()];
        Arrays.setAll(positions, i -> xyz[3 * vertices.get(i / 3).position + i % 3]);
        MtlReader.Entry entry = materials.entry(materialName);
        float[] rgba = colours(vertices);
        Material look = entry != null
                ? materials.material(materialName, entry)
                : rgba.length > 0 ? Material.WHITE : Material.PLAIN;
        return new Submesh(
                new ShapeDef.Mesh(positions, triangles.build().toArray()),
                normals(vertices),
                entry == null || look.map() == null ? new float[0] : uv(vertices, entry),
                rgba,
                look);
    }

    private float[] normals(List<Vertex> vertices) {
        boolean whole = vertices.stream().allMatch(vertex -> normals.has(vertex.normal));
        float[] values = new float[whole ? 3 * vertices.size() : 0];
        for (int i = 0; i < values.length; i++) {
            values[i] = normals.values[3 * vertices.get(i / 3).normal + i % 3];
        }
        return values;
    }

    /** OBJ counts from a picture's bottom edge. */
    private float[] uv(List<Vertex> vertices, MtlReader.Entry entry) {
        float[] values = new float[2 * vertices.size()];
        for (int i = 0; i < values.length; i++) {
            int row = vertices.get(i / 2).uv;
            int axis = i % 2;
            double laid =
                    (uv.has(row) ? uv.values[2 * row + axis] : 0) * entry.scale.get(axis) + entry.offset.get(axis);
            values[i] = (float) (axis == 0 ? laid : 1 - laid);
        }
        return values;
    }

    private float[] colours(List<Vertex> vertices) {
        float[] values = new float[colours.count == 0 ? 0 : 4 * vertices.size()];
        for (int i = 0; i < values.length; i++) {
            int row = vertices.get(i / 4).position;
            values[i] = i % 4 < 3 && colours.has(row) ? colours.values[3 * row + i % 4] : 1;
        }
        return values;
    }
}
