package dev.plumbline.scene.format;

import dev.plumbline.scene.Scene;
import java.io.IOException;
import java.io.OutputStream;

/** The extension point for writing another program's files. One instance serves every export, on any thread. */
public interface Exporter extends FileFormat {
    /** An exporter that lists this among its options can hold art, and is given it by {@link Transfer#art}. */
    FormatOption ART = FormatOption.choice(Transfer.ART, "With the models of reference art", "yes", "no");

    /**
     * An exporter that lists this among its options can hold prefabs. Its scene has their parts, as for any exporter, and
     * {@link Transfer#instances} says which belong together.
     */
    FormatOption PREFABS = FormatOption.choice("prefabs", "With prefabs as instances", "yes", "no");

    /**
     * Writes a valid scene, which has no reference art, and tells the transfer of all that the format does not hold.
     * The bytes replace the transfer's file only once this has returned. It leaves the stream open.
     */
    void write(Scene scene, OutputStream out, Transfer transfer) throws IOException;
}
