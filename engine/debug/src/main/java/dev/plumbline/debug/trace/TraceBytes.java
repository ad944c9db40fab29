package dev.plumbline.debug.trace;

import dev.plumbline.debug.recording.Source;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.io.FileKind;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** The bytes of a trace, unpacked if it is gzipped. At their end, a later read gives what has been written since. */
final class TraceBytes implements Closeable {
    /** So many bytes before the place that has been read to are kept, to notice a file that is being written anew. */
    private static final int TAIL = 256;

    private final Path path;
    private final Source file;
    private final boolean zipped;
    private @Nullable Unpacking unpacking;
    private long given;
    private long reached;
    private byte[] tail = new byte[0];
    private boolean cutShort;

    /** It goes on after its input has run out, unless that was between two members of the file. */
    private static final class Unpacking extends GZIPInputStream {
        Unpacking(Source file) throws IOException {
            super(file, 1 << 16);
        }

        boolean isPastMember() {
            return inf.finished();
        }

        void release() {
            inf.end();
        }
    }

    TraceBytes(Path path) throws IOException {
        this.path = path;
        file = new Source(path);
        zipped = FileKind.isGzip(file.readNBytes(2));
        file.at(0);
    }

    /** Whether the gzip stream stops before its end, as while it is being written. */
    boolean isCutShort() {
        return cutShort;
    }

    /** Whether there is more to read since the last end. It refuses a file that is no longer the same. */
    boolean hasGrown() throws IOException {
        if (!Arrays.equals(tail, file.at(reached - tail.length).readNBytes(tail.length))) {
            throw new SceneException(path.toString(), 0, "another trace has taken its place; open it again");
        }
        return file.available() > 0;
    }

    /** Gives how many it read, or -1 at the present end. */
    int read(byte[] into) throws IOException {
        int count = zipped ? unpack(into) : file.read(into);
        if (count < 0) {
            reached = file.offset();
            int kept = (int) Math.min(TAIL, reached);
            tail = file.at(reached - kept).readNBytes(kept);
            return count;
        }
        given += count;
        if (given > TraceFormat.FREELY_UNPACKED && given > TraceFormat.MOST_UNPACKING * file.offset()) {
            throw new SceneException(
                    path.toString(),
                    0,
                    "it unpacks to more than the limit of " + TraceFormat.MOST_UNPACKING
                            + " times its size; if that is meant, unpack it first");
        }
        return count;
    }

    private int unpack(byte[] into) throws IOException {
        int count = -1;
        try {
            if (unpacking == null) {
                unpacking = new Unpacking(file.at(0));
                unpacking.skipNBytes(given);
            }
            count = unpacking.read(into);
            cutShort = false;
        } catch (EOFException e) {
            cutShort = true;
        } catch (ZipException e) {
            throw new SceneException(path.toString(), 0, "its gzip data is damaged: " + e.getMessage());
        }
        if (count < 0 && unpacking != null && unpacking.isPastMember()) {
            unpacking.release();
            unpacking = null;
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        if (unpacking != null) {
            unpacking.release();
        }
        file.close();
    }
}
