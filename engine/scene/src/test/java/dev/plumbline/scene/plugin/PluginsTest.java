package dev.plumbline.scene.plugin;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.behaviour.Behaviour;
import dev.plumbline.scene.behaviour.Behaviours;
import dev.plumbline.scene.format.Exporter;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.work.HangLimit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsTest extends PluginFolder {
    @TempDir
    Path work;

    /** A jar with an exporter to files that end in the class's name. */
    private void jar(String name, String write, String listed) throws IOException {
        Path source = Files.writeString(work.resolve(name + ".java"), """
                import dev.plumbline.scene.*; import dev.plumbline.scene.format.*; import java.util.*;
                public class %s implements Exporter {
                    public String name() { return getClass().getName().toLowerCase(Locale.ROOT); }
                    public String title() { return name(); }
                    public List<String> extensions() { return List.of(name()); }
                    public void write(Scene s, java.io.OutputStream out, Transfer t) throws java.io.IOException { %s }
                }""".formatted(name, write));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve(name + ".jar")))) {
            for (String type : work.toFile().list((in, file) -> file.startsWith(name) && file.endsWith(".class"))) {
                jar.putNextEntry(new JarEntry(type));
                jar.write(Files.readAllBytes(work.resolve(type)));
            }
            jar.putNextEntry(new JarEntry("META-INF/services/" + Exporter.class.getName()));
            jar.write((listed + "\r\n").getBytes(UTF_8));
        }
    }

    @Test
    void brokenJarsAreNamedAndSetAsideWhileTheOthersWork() throws IOException {
        jar("Good", "out.write(42);", "Good");
        jar("Throws", "out.write(1); throw new IllegalStateException(\"boom\");", "Throws");
        jar("Missing", "", "Gone");
        save("junk.JAR", "no zip");
        Path old = Files.writeString(work.resolve("level.throws"), "old");

        assertThatThrownBy(() -> Formats.exportFile(Scene.empty(), old, null, Map.of()))
                .hasMessageContainingAll("Throws.jar", "set aside", "boom");
        Formats.exportFile(Scene.empty(), work.resolve("level.good"), null, Map.of());

        assertThat(old).hasContent("old");
        assertThat(work.resolve("level.good")).hasContent("*");
        assertThat(Formats.exporters()).extracting(Exporter::name).containsExactly("good", "plpack");
        assertThat(Plugins.problems())
                .extracting(PluginProblem::plugin)
                .containsExactly("Missing.jar", "Throws.jar", "junk.JAR");
    }

    @Test
    void aJarThatGoesIsClosedAndWhatWasMadeOfItStillWorks() throws IOException {
        jar("Lazy", "out.write(new Object() { int late() { return 42; } }.late());", "Lazy");
        Plugins.loadFolder(folder);
        Exporter exporter = Formats.exporter(work, "lazy");
        ClassLoader loader = exporter.getClass().getClassLoader();
        assertThat(loader.getResource("Lazy.class")).isNotNull();

        Files.write(folder.resolve("Lazy.jar"), new byte[9]);
        Plugins.loadFolder(folder);

        assertThat(loader.getResource("Lazy.class")).isNull();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        exporter.write(Scene.empty(), out, null);
        assertThat(out).hasToString("*");
    }

    @Test
    void aBehaviourWhoseConstructorHangsIsSetAside() {
        System.setProperty(HangLimit.PROPERTY, "1");
        try {
            script("Slow", "public Slow() { new java.util.concurrent.CompletableFuture<>().join(); }", "");
            assertThat(Behaviours.find("Slow")).isNull();
            assertThat(Plugins.problems()).singleElement().asString().contains("Slow.java", "hung");
        } finally {
            System.clearProperty(HangLimit.PROPERTY);
        }
    }

    @Test
    void aCompileErrorHasItsLineUntilTheFileIsSavedRight() {
        script("Typo", "", "int fine = 1;\ntick.nmber();");
        assertThat(Plugins.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.line()).isEqualTo(4);
            assertThat(problem.cause()).contains("nmber");
        });
        assertThat(Behaviours.find("Typo")).isNull();

        script("Typo", "", "tick.number();");
        assertThat(Plugins.problems()).isEmpty();
        assertThat(Behaviours.find("Typo")).isNotNull();
        assertThat(Plugins.loadFolder(folder)).isFalse();
    }

    @Test
    void aSourceFileMayBeUtf16() throws IOException {
        script("Wide", "public String name() { return \"größe\"; }", "");
        Path file = folder.resolve("Wide.java");
        Files.writeString(file, Files.readString(file).replace("\n", "\r\n"), UTF_16);

        assertThat(Plugins.loadFolder(folder)).isTrue();
        assertThat(Behaviours.find("größe")).isNotNull();
    }

    @Test
    void aBehaviourWithAFieldThatChangesOrThatCannotBeMadeIsSetAside() {
        script("Counter", "int count;", "count++;");
        script("Unborn", "public Unborn() { throw new Error(\"no\"); }", "");

        assertThat(Behaviours.installed()).extracting(Behaviour::name).containsExactly("door", "laser", "patrol");
        assertThat(Plugins.problems().toString()).contains("count must be final", "Unborn.java:2");
    }
}
