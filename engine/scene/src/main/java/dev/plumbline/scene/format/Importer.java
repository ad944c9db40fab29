package dev.plumbline.scene.format;

import dev.plumbline.scene.Scene;
import java.io.IOException;

/** The extension point for reading another program's files. One instance serves every import, on any thread. */
public interface Importer extends FileFormat {
    /**
     * Makes a scene of the transfer's file, and tells the transfer of all that the scene does not hold. The caller
     * validates the scene.
     *
     * @throws IOException if the file is bad, preferably from {@link Transfer#error}
     */
    Scene read(Transfer transfer) throws IOException;
}
