package dev.plumbline.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The compiler holds each module to what it declares, and this holds what they declare to one direction. */
class ModuleDirectionTest {
    private static final Path ROOT = Path.of(System.getProperty("plumbline.root"));

    private static List<String> requires(Path module) throws IOException {
        return found("requires (?:static |transitive )*([\\w.]+);", module.resolve("src/main/java/module-info.java"));
    }

    @Test
    void eachModuleNeedsOnlyThoseBelowIt() throws IOException {
        Set<String> below = new HashSet<>();
        for (String module : List.of("engine/core", "engine/scene", "engine/debug", "inspectors")) {
            assertThat(requires(ROOT.resolve(module)))
                    .as(module)
                    .filteredOn(name -> name.startsWith("dev.plumbline"))
                    .isSubsetOf(below);
            below.add("dev.plumbline." + Path.of(module).getFileName());
        }
    }

    @Test
    void theCoreNeedsNothingAndTheEngineNoDisplay() throws IOException {
        assertThat(requires(ROOT.resolve("engine/core"))).containsExactly("org.jspecify");
        for (String module : List.of("engine/scene", "engine/debug")) {
            assertThat(requires(ROOT.resolve(module)))
                    .as(module)
                    .noneMatch(name -> name.startsWith("javafx") || name.equals("java.desktop"));
        }
    }

    /** Only its tests read the modules for other engines. */
    @Test
    void theEditorNeedsNoOtherEngine() throws IOException {
        String others = "(?i).*(bullet|minie|gdx|jme).*";
        assertThat(requires(ROOT.resolve("editor"))).isNotEmpty().noneMatch(name -> name.matches(others));
        assertThat(found("(?s)<dependency>(.*?)</dependency>", ROOT.resolve("editor/pom.xml")))
                .filteredOn(dependency -> !dependency.contains("<scope>test</scope>"))
                .isNotEmpty()
                .noneMatch(dependency -> dependency.matches("(?s)" + others));
    }

    private static List<String> found(String pattern, Path file) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(file))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static List<Path> sources(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
            return files.filter(file ->
                            ROOT.relativize(file).toString().replace('\\', '/').matches(".*/src/main/java/.*\\.java"))
                    .toList();
        }
    }

    @Test
    void bundledPluginsAndTheirSupportUseOnlyWhatIsExportedToEveryone() throws IOException {
        Set<String> exported = new HashSet<>();
        for (String module : List.of("engine/core", "engine/scene", "engine/debug", "inspectors")) {
            Path declaration = ROOT.resolve(module).resolve("src/main/java/module-info.java");
            assertThat(declaration).content().doesNotContain("dev.plumbline.plugins");
            exported.addAll(found("exports ([\\w.]+);", declaration));
        }
        List<Path> sources = sources("plugins");
        assertThat(sources).containsAll(sources("plugins/support"));
        for (Path source : sources) {
            assertThat(found("(dev\\.plumbline\\.(?!plugins\\.)[a-z.]+)\\.[A-Z]", source))
                    .as(source.toString())
                    .isSubsetOf(exported);
        }
    }

    /** Outside plugins cannot count on the support module, so it must not make shapes or triangles for the others. */
    @Test
    void theSupportOfBundledPluginsOffersNoGeometry() throws IOException {
        List<String> results = new ArrayList<>();
        for (Path source : sources("plugins/support")) {
            results.addAll(found("public (?:static |final )*([\\w.<>, \\[\\]]+) \\w+\\(", source));
        }
        assertThat(results)
                .contains("List<Body>")
                .noneMatch(Pattern.compile("\\b(Shape|ShapeDef|Leaf|Leaves|Triangle|Affine|Bounds|Vec3|double\\[)")
                        .asPredicate());
    }
}
