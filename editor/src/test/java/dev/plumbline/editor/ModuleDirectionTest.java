package dev.plumbline.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The compiler holds each module to what it declares, and this holds what they declare to one direction. */
class ModuleDirectionTest {
    private static final Path ROOT = Path.of(System.getProperty("plumbline.root"));
    private static final Pattern REQUIRES = Pattern.compile("requires (?:static |transitive )*([\\w.]+);");

    private static List<String> requires(Path module) throws IOException {
        return REQUIRES.matcher(Files.readString(module.resolve("src/main/java/module-info.java")))
                .results()
                .map(found -> found.group(1))
                .toList();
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

    @Test
    void bundledPluginsUseNothingThatAnOutsideOneCannot() throws IOException {
        for (String module : List.of("engine/core", "engine/scene", "engine/debug", "inspectors")) {
            assertThat(Files.readString(ROOT.resolve(module).resolve("src/main/java/module-info.java")))
                    .as(module)
                    .doesNotContain("dev.plumbline.plugins");
        }
        try (Stream<Path> plugins = Files.list(ROOT.resolve("plugins"))) {
            List<Path> modules = plugins.filter(
                            plugin -> Files.exists(plugin.resolve("src/main/java/module-info.java")))
                    .toList();
            assertThat(modules).isNotEmpty();
            for (Path plugin : modules) {
                assertThat(requires(plugin)).as(plugin.toString()).doesNotContain("dev.plumbline.editor");
            }
        }
    }
}
