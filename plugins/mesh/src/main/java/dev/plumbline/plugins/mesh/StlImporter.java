package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.MeshBodies;
import dev.plumbline.plugins.support.ModelFile;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.plugins.support.SourceLocation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

/** Imports binary and text STL. The order of a triangle's corners gives its front, and its normal is not read. */
public final class StlImporter extends NamedFormat implements Importer {
    private static final int HEADER = 84;
    private static final int RECORD = 50;

    public StlImporter() {
        super("stl", "STL", List.of("stl"), MeshOptions.IMPORT);
    }

    @Override
    public Scene read(Transfer transfer) throws IOException {
        byte[] head = ModelFile.head(transfer, HEADER);
        long promised = head.length < HEADER
                ? 0
                : Integer.toUnsignedLong(littleEndian(head).getInt(HEADER - 4));
        long size = Files.size(transfer.file());
        long spare = size - (HEADER + RECORD * promised);
        LimitCounter limits = new LimitCounter();
        // Binary files begin with "solid" too, so the size comes first in telling them apart.
        if (head.length < HEADER || (spare != 0 && isText(transfer))) {
            return MeshOptions.scene(StlText.read(transfer, limits), transfer, limits);
        } else if (spare < 0 || spare >= RECORD) {
            // Less than a triangle to spare is padding, or a line ending.
            throw transfer.error(
                    0,
                    "it does not begin with \"solid\" as text STL does, and as binary STL its header promises "
                            + Transfer.count(promised, "triangle") + " in " + Transfer.count(size - spare, "byte")
                            + ", but it has " + Transfer.count(size, "byte"));
        }
        return MeshOptions.scene(Map.of(transfer.baseName(), binary(promised, transfer, limits)), transfer, limits);
    }

    private static boolean isText(Transfer transfer) throws IOException {
        try (Reader text = transfer.openText()) {
            char[] start = new char[HEADER + RECORD];
            String read = new String(start, 0, Math.max(0, text.read(start)));
            return read.indexOf(0) < 0 && read.matches("(?is)\\s*(solid|#).*");
        }
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ShapeDef.Mesh binary(long count, Transfer transfer, LimitCounter limits) throws IOException {
        limits.count(ImportLimit.TRIANGLES, count, cause -> transfer.error(0, "its header: " + cause));
        double scale = transfer.number(MeshBodies.SCALE.name());
        Facets facets = new Facets();
        byte[] bytes = new byte[RECORD];
        ByteBuffer record = littleEndian(bytes);
        double[] xyz = new double[9];
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(transfer.file())))) {
            in.skipNBytes(HEADER);
            for (int triangle = 1; triangle <= count; triangle++) {
                int number = triangle;
                SourceLocation place = cause -> transfer.error(0, "triangle " + number + ": " + cause);
                in.readFully(bytes);
                for (int k = 0; k < 9; k++) {
                    xyz[k] = Numbers.widen(record.getFloat(12 + 4 * k));
                    if (!Double.isFinite(xyz[k])) {
                        throw place.error("a corner is not a finite number");
                    }
                    LimitCounter.requireInRange(xyz[k] * scale, place);
                }
                for (int k = 0; k < 9; k += 3) {
                    facets.addCorner(xyz[k], xyz[k + 1], xyz[k + 2]);
                }
            }
        }
        return facets.mesh();
    }
}
