package dev.plumbline.editor.document;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** This copy of the program: its version, and the folders that come with it. */
public final class Installation {
    private Installation() {}

    /** With the version in the jar's manifest. */
    public static String name() {
        String version = Installation.class.getPackage().getImplementationVersion();
        return "Plumbline " + Objects.requireNonNullElse(version, "(not packaged)");
    }

    /** A file or folder that comes with the program. It lies beside it in an archive, and above it in a checkout. */
    public static Path find(String name) throws IOException {
        try {
            Path program = Path.of(Installation.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return Stream.iterate(program, Objects::nonNull, Path::getParent)
                    .map(above -> above.resolve(name))
                    .filter(Files::exists)
                    .findFirst()
                    .orElse(program.resolveSibling(name));
        } catch (URISyntaxException e) {
            throw new IOException(name + " cannot be found", e);
        }
    }
}
