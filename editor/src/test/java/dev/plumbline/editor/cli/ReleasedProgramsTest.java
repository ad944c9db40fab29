package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs a module that was compiled against the jars of release 0.1, and uses all of their API. The JVM sees what a listing of
 * signatures cannot: erased types, constants that were compiled in, and the order of an enum. The jar holds its source.
 */
class ReleasedProgramsTest {
    private static final String PROGRAM = "src/test/resources/frozen/release-0.1-program.jar";

    /** Of the tests' own class path, these are what a program that needs every released module is given. */
    private static final String LIBRARIES = "(jackson-core|icu4j|recast|detour|earcut4j|javafx|ikonli)-.*";

    @ParameterizedTest
    @CsvSource({"--class-path, released.Links", "--module-path, --module=released/released.Links"})
    void everyUseOfTheFirstReleaseStillLinks(String kindOfPath, String main) throws IOException, InterruptedException {
        Stream<String> needed = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> isNeeded(Path.of(entry)));
        String path = Stream.concat(Stream.of(PROGRAM), needed).collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        Outcome outcome =
                Outcome.of(new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", kindOfPath, path, main).start());

        assertThat(outcome.out().lines()).as(outcome.err()).containsExactly("1844 uses, 0 broken");
    }

    private static boolean isNeeded(Path entry) {
        String inProject = entry.toAbsolutePath().toString().replace(File.separatorChar, '/');
        return entry.getFileName().toString().matches(LIBRARIES)
                || inProject.matches(".*/(core|scene|debug|support|navmesh|inspectors)/target/.*");
    }
}
