package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.Meshes;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Imports binary and text STL. The order of a triangle's corners gives its front, and its normal is not read. */
public final class StlImporter extends NamedFormat implements Importer {
    private static final int HEADER = 84;
    private static final int RECORD = 50;

    public StlImporter() {
        super("stl", "STL", List.of("stl"), MeshOptions.IMPORT);
    }

    @Override
    public Scene read(Transfer transfer) throws IOException {
        long size = Files.size(transfer.file());
        try (InputStream in = new BufferedInputStream(Files.newInputStream(transfer.file()))) {
            byte[] head = in.readNBytes(HEADER);
            // Binary files begin with "solid" too, so only the size tells them apart.
            long promised = head.length < HEADER
                    ? -1
                    : Integer.toUnsignedLong(littleEndian(head).getInt(HEADER - 4));
            if (size == HEADER + RECORD * promised && promised >= 0) {
                return MeshOptions.scene(Map.of(transfer.baseName(), binary(in, promised, transfer)), transfer);
            }
            if (promised >= 0 && !isText(transfer)) {
                throw transfer.error(
                        0,
                        "as a binary STL file, its header promises " + Numbers.count(promised, "triangle") + " in "
                                + Numbers.count(HEADER + RECORD * promised, "byte") + ", but it has "
                                + Numbers.count(size, "byte"));
            }
        }
        try (Reader text = transfer.openText()) {
            return MeshOptions.scene(text(new Lines(text, transfer), transfer), transfer);
        }
    }

    private static boolean isText(Transfer transfer) throws IOException {
        try (Reader text = transfer.openText()) {
            char[] start = new char[HEADER + RECORD];
            String read = new String(start, 0, Math.max(0, text.read(start)));
            return read.indexOf(0) < 0 && read.stripLeading().regionMatches(true, 0, "solid", 0, 5);
        }
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ShapeDef.Mesh binary(InputStream in, long count, Transfer transfer) throws IOException {
        if (count > Meshes.MAX_TRIANGLES) {
            throw transfer.error(0, Meshes.TOO_MANY_TRIANGLES);
        }
        double[] xyz = new double[9 * (int) count];
        byte[] bytes = new byte[RECORD];
        ByteBuffer record = littleEndian(bytes);
        DataInputStream records = new DataInputStream(in);
        for (int triangle = 0; triangle < count; triangle++) {
            records.readFully(bytes);
            for (int k = 0; k < 9; k++) {
                float value = record.getFloat(12 + 4 * k);
                if (!Float.isFinite(value)) {
                    throw transfer.error(0, "triangle " + (triangle + 1) + " has a corner that is not a finite number");
                }
                xyz[9 * triangle + k] = Numbers.widen(value);
            }
        }
        return Meshes.welded(xyz);
    }

    private static Map<String, ShapeDef.Mesh> text(Lines lines, Transfer transfer) throws IOException {
        Map<String, ShapeDef.Mesh> solids = new LinkedHashMap<>();
        UniqueNames names = new UniqueNames("-");
        while (lines.advance()) {
            String keyword = lines.word();
            if (keyword.equalsIgnoreCase("solid")) {
                String name = lines.rest();
                solids.put(names.take(name.isEmpty() ? transfer.baseName() : name), solid(lines));
            } else if (!keyword.isEmpty()) {
                throw lines.error("expected \"solid\", but found " + Lines.quote(keyword));
            }
        }
        return solids;
    }

    private static ShapeDef.Mesh solid(Lines lines) throws IOException {
        DoubleStream.Builder xyz = DoubleStream.builder();
        int corners = 0;
        while (lines.advance()) {
            String keyword = lines.word().toLowerCase(Locale.ROOT);
            switch (keyword) {
                case "", "facet", "outer", "endfacet" -> {}
                case "vertex" -> {
                    xyz.add(lines.coordinate()).add(lines.coordinate()).add(lines.coordinate());
                    corners++;
                }
                case "endloop" -> {
                    requireCorners(corners, 3, lines);
                    corners = 0;
                }
                case "endsolid", "end" -> {
                    requireCorners(corners, 0, lines);
                    return Meshes.welded(xyz.build().toArray());
                }
                default -> throw lines.error(Lines.quote(keyword) + " is not a word of STL");
            }
        }
        throw lines.error("the file ends before \"endsolid\", so it may have been cut short");
    }

    private static void requireCorners(int found, int wanted, Lines lines) throws SceneException {
        if (found != wanted) {
            throw lines.error("a facet needs three vertices and then \"endloop\", and this has " + found);
        }
    }
}
