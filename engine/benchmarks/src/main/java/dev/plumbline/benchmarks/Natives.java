package dev.plumbline.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Loads the peers' native libraries, which come inside jars. */
final class Natives {
    private Natives() {}

    static void load(String resource) {
        try (InputStream library = Natives.class.getResourceAsStream(resource)) {
            Path file = Files.createTempFile("plumbline-peer", ".so");
            try {
                Files.write(file, Objects.requireNonNull(library, resource).readAllBytes());
                System.load(file.toString());
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new IllegalStateException("cannot unpack " + resource, e);
        }
    }
}
