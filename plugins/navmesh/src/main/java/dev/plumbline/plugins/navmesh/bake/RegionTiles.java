package dev.plumbline.plugins.navmesh.bake;

import dev.plumbline.core.Vec3;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.io.MeshDataReader;
import org.recast4j.detour.io.MeshDataWriter;

/** What a region of a pack holds as its navigation mesh. The bytes are laid out in {@code docs/navigation.md}. */
public record RegionTiles(Layout layout, List<MeshData> tiles) {
    public static final int MAX_CORNERS = 6;
    /** "PNAV", read as a little-endian number. */
    private static final int MAGIC = 0x56414E50;

    private static final int VERSION = 1;
    private static final int HEADER_BYTES = 44;
    private static final int MAX_TILES = 1 << 20;
    /** Where the eight counts of a Detour tile's header begin. */
    private static final int COUNTS_AT = 24;

    /** What all regions of one bake share. */
    public record Layout(Vec3 origin, float tileWidth, int tilesInLevel) {}

    static byte[] encode(MeshData tile) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            new MeshDataWriter().write(out, tile, ByteOrder.LITTLE_ENDIAN, /* cCompatibility= */ true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static byte[] encode(Layout layout, List<byte[]> tiles) {
        int length =
                tiles.stream().mapToInt(tile -> Integer.BYTES + tile.length).sum();
        ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + length).order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(MAGIC).putInt(VERSION);
        out.putDouble(layout.origin.x()).putDouble(layout.origin.y()).putDouble(layout.origin.z());
        out.putFloat(layout.tileWidth).putInt(layout.tilesInLevel).putInt(tiles.size());
        tiles.forEach(tile -> out.putInt(tile.length).put(tile));
        return out.array();
    }

    /** Anything but a whole mesh is an IllegalArgumentException. */
    public static RegionTiles decode(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < HEADER_BYTES || in.getInt() != MAGIC) {
            throw new IllegalArgumentException("bytes are not a navigation mesh");
        }
        int version = in.getInt();
        if (version != VERSION) {
            throw new IllegalArgumentException(
                    "the navigation mesh has version " + version + ", and this release reads " + VERSION);
        }
        try {
            Layout layout = new Layout(
                    new Vec3(in.getDouble(), in.getDouble(), in.getDouble()),
                    in.getFloat(),
                    count(in.getInt(), MAX_TILES));
            List<MeshData> tiles = new ArrayList<>();
            for (int left = count(in.getInt(), layout.tilesInLevel); left > 0; left--) {
                int length = count(in.getInt(), in.remaining());
                ByteBuffer tile = in.slice(in.position(), length).order(ByteOrder.LITTLE_ENDIAN);
                // Detour's reader allocates whatever the header asks for.
                for (int i = 0; i < 8; i++) {
                    count(tile.getInt(COUNTS_AT + Integer.BYTES * i), length);
                }
                tiles.add(new MeshDataReader().read(tile, MAX_CORNERS));
                in.position(in.position() + length);
            }
            return new RegionTiles(layout, tiles);
        } catch (IOException | RuntimeException e) {
            throw new IllegalArgumentException("the navigation mesh is damaged", e);
        }
    }

    private static int count(int count, int most) throws IOException {
        if (count < 0 || count > most) {
            throw new IOException("a count of " + count + " where " + most + " is the most");
        }
        return count;
    }
}
