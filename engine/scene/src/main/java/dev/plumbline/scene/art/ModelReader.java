package dev.plumbline.scene.art;

import dev.plumbline.scene.format.Transfer;
import java.io.IOException;

/** An importer that can also read its files as art. */
public interface ModelReader {
    /** Reads the transfer's file. Every other file is opened through the folder. */
    Model readModel(Transfer transfer, ModelFolder folder) throws IOException;
}
