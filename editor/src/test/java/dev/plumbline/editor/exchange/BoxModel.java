package dev.plumbline.editor.exchange;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes models for the tests of kits. */
public final class BoxModel {
    private BoxModel() {}

    /** An OBJ file of a box that stands on the origin. */
    public static void write(Path file, double x, double y, double z) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int corner = 0; corner < 8; corner++) {
            text.append("v " + ((corner & 1) - 0.5) * x + " " + (corner >> 1 & 1) * y + " " + ((corner >> 2) - 0.5) * z
                    + "\n");
        }
        Files.writeString(file, text + "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n");
    }
}
