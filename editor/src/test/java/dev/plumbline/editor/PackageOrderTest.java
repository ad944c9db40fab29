package dev.plumbline.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds each module's packages to the order that config/packages.txt gives them. */
class PackageOrderTest {
    private static final Path ROOT = Path.of(System.getProperty("plumbline.root"));
    private static final String PREFIX = "dev.plumbline.";

    /** A facade's classes are both the vocabulary of the packages below it and the front to those above. */
    private static final Set<String> FACADES =
            Set.of("core", "scene", "debug", "debug.audit", "inspectors", "plugins.navmesh");

    private static JavaClasses classes;

    @BeforeAll
    static void readClasses() {
        classes = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .withImportOption(location -> !location.contains("test-classes") && !location.contains("/examples/"))
                .importPackages("dev.plumbline");
    }

    @AfterAll
    static void forgetClasses() {
        classes = null;
    }

    private static List<String> order() throws IOException {
        return Files.readAllLines(ROOT.resolve("config/packages.txt")).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    private static String packageOf(JavaClass type) {
        return type.getBaseComponentType().getPackageName().replace(PREFIX, "");
    }

    @Test
    void everyPackageHasAPlaceInTheOrder() throws IOException {
        List<String> found = classes.stream()
                .map(PackageOrderTest::packageOf)
                .distinct()
                .filter(name -> !FACADES.contains(name))
                .toList();
        assertThat(order()).as("config/packages.txt").containsExactlyInAnyOrderElementsOf(found);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() throws IOException {
        List<String> order = order();
        List<String> backwards = new ArrayList<>();
        for (JavaClass type : classes) {
            int own = order.indexOf(packageOf(type));
            for (Dependency use : type.getDirectDependenciesFromSelf()) {
                if (own >= 0 && order.indexOf(packageOf(use.getTargetClass())) > own) {
                    backwards.add(use.getDescription());
                }
            }
        }
        assertThat(backwards).isEmpty();
    }

    @Test
    void everyPackageSaysWhatBelongsInIt() throws IOException {
        List<Path> folders = new ArrayList<>();
        for (Path module : modules()) {
            Path sources = module.resolve("src/main/java");
            try (Stream<Path> files = Files.walk(sources)) {
                files.filter(Files::isRegularFile)
                        .map(Path::getParent)
                        .filter(folder -> !folder.equals(sources))
                        .distinct()
                        .forEach(folders::add);
            }
        }
        assertThat(folders).hasSizeGreaterThan(order().size());
        assertThat(folders.stream().filter(folder -> !Files.exists(folder.resolve("package-info.java"))))
                .as("packages with no package-info.java")
                .isEmpty();
    }

    private static List<Path> modules() throws IOException {
        return Pattern.compile("<module>(.+)</module>")
                .matcher(Files.readString(ROOT.resolve("pom.xml")))
                .results()
                .map(found -> ROOT.resolve(found.group(1)))
                .toList();
    }
}
