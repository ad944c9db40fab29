package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.util.WaitForAsyncUtils;

/** The real launcher in a tiny checkout, with a Maven that counts its calls and builds a program that echoes. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class LauncherTest {
    @TempDir
    Path temp;

    private Path home;
    private Path source;

    /** Stands for the application. */
    public static final class Echo {
        public static void main(String[] args) {
            System.out.println(List.of(args));
            for (String key : new String[] {"plumbline.home", "user.dir", "a", "b"}) {
                System.out.println(System.getProperty(key));
            }
            System.exit(args.length == 1 ? Integer.parseInt(args[0]) : 0);
        }
    }

    @BeforeEach
    void makeCheckout() throws IOException {
        temp = temp.toRealPath();
        home = temp.resolve("my checkout");
        source = home.resolve("editor/src/main/java/A.java");
        Files.createDirectories(source.getParent());
        Files.createDirectories(home.resolve("scripts"));
        for (String file : List.of("plumbline", "scripts/Build.java", "scripts/window.options")) {
            Files.copy(Outcome.ROOT.resolve(file), home.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
        Files.writeString(home.resolve("pom.xml"), "root");
        Files.writeString(home.resolve("editor/pom.xml"), "editor");
        Files.writeString(source, "one");
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Echo.class.getName());
        String entry = Echo.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(temp.resolve("echo.jar")), manifest);
                InputStream in = Echo.class.getResourceAsStream("/" + entry)) {
            jar.putNextEntry(new JarEntry(entry));
            in.transferTo(jar);
        }
        Path maven = Files.writeString(temp.resolve("mvn"), """
                #!/bin/sh
                echo call >> ../calls
                echo 'noise from Maven'
                if grep -rq broken editor/src; then echo 'A.java does not compile'; exit 1; fi
                mkdir -p editor/target/launcher/lib && cp ../echo.jar editor/target/launcher/plumbline.jar
                """);
        assertThat(maven.toFile().setExecutable(true)).isTrue();
    }

    private Process start(Path launcher, Map<String, String> environment, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(launcher.toString()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).directory(temp.toFile());
        builder.environment().put("PATH", temp + ":" + System.getenv("PATH"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().putAll(environment);
        return builder.start();
    }

    private Outcome launch(String... args) throws Exception {
        return Outcome.of(start(home.resolve("plumbline"), Map.of(), args));
    }

    private int builds() throws IOException {
        return Files.readAllLines(temp.resolve("calls")).size();
    }

    @Test
    void buildsOnceForTwoAtOnceThroughLinksAndPassesEverythingOn() throws Exception {
        Path bin = Files.createDirectory(temp.resolve("bin"));
        Files.createSymbolicLink(bin.resolve("first"), Path.of("../my checkout/plumbline"));
        Path link = Files.createSymbolicLink(temp.resolve("second"), bin.resolve("first"));
        Process one = start(link, Map.of("JAVA_OPTS", "-Da=* -Db=2"), "two words", "*", "");
        Process other = start(link, Map.of(), "1");

        assertThat(Outcome.of(one).out().lines())
                .containsExactly("[two words, *, ]", home.toString(), temp.toString(), "*", "2");
        assertThat(Outcome.of(other).status()).isEqualTo(1);
        assertThat(builds()).isEqualTo(1);
    }

    @Test
    void buildsAgainOnlyWhenTheSourcesDiffer() throws Exception {
        launch();
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(3600)));
        Files.writeString(
                Files.createDirectories(home.resolve("editor/src/test")).resolve("T.java"), "test");
        launch().fine();
        assertThat(builds()).isEqualTo(1);

        Path leftOver = Files.writeString(home.resolve("editor/target/launcher/Deleted.class"), "");
        Files.setLastModifiedTime(Files.writeString(source, "two"), FileTime.fromMillis(0));
        launch();
        assertThat(builds()).isEqualTo(2);
        assertThat(leftOver).doesNotExist();

        Files.delete(source);
        launch();
        assertThat(builds()).isEqualTo(3);
    }

    @Test
    void startsOnlyTheApplicationWhenNothingWasTouched() throws Exception {
        launch();
        Files.setLastModifiedTime(
                home.resolve("target/app/current"), FileTime.from(Instant.now().plusSeconds(1)));
        Path java = Files.createDirectories(temp.resolve("jdk/bin")).resolve("java");
        assertThat(Files.writeString(java, "#!/bin/sh\necho \"$@\"").toFile().setExecutable(true))
                .isTrue();

        Outcome outcome = Outcome.of(start(home.resolve("plumbline"), Map.of("JAVA_HOME", temp + "/jdk")));

        assertThat(outcome.fine().lines()).singleElement().asString().endsWith("plumbline.jar");
    }

    /** A JDK whose Java lists its arguments, and when asked for an archive of classes writes an empty one. */
    private Map<String, String> echoingJava() throws IOException {
        Path java = Files.writeString(
                Files.createDirectories(temp.resolve("jdk/bin")).resolve("java"), """
                #!/bin/sh
                for word; do
                  echo "$word"
                  case $1:$word in -Xshare:dump:-XX:SharedArchiveFile=*) : >"${word#*=}" ;; esac
                done
                """);
        assertThat(java.toFile().setExecutable(true)).isTrue();
        return Map.of("JAVA_HOME", temp + "/jdk");
    }

    private List<String> optionsOf(Path folder, Map<String, String> jdk, String... args) throws Exception {
        return Outcome.of(start(folder.resolve("plumbline"), jdk, args))
                .fine()
                .lines()
                .toList();
    }

    @Test
    void anUnpackedArchiveTunesWindowsAndArchivesItsClassesOnceForEachPlace() throws Exception {
        Path unpacked = Files.createDirectory(temp.resolve("un packed"));
        Files.copy(
                Outcome.ROOT.resolve("scripts/archive/plumbline"),
                unpacked.resolve("plumbline"),
                StandardCopyOption.COPY_ATTRIBUTES);
        Files.writeString(unpacked.resolve("plumbline.jar"), "");
        Map<String, String> jdk = echoingJava();
        String window = "@" + unpacked.resolve("window.options");
        String shared = "-XX:SharedArchiveFile=" + unpacked.resolve("classes.jsa");
        String quick = "-XX:TieredStopAtLevel=1";

        assertThat(optionsOf(unpacked, jdk, "run", "a")).doesNotContain(window, shared, quick);
        assertThat(optionsOf(unpacked, jdk)).contains(window).doesNotContain(shared, quick);
        WaitForAsyncUtils.waitFor(
                30,
                TimeUnit.SECONDS,
                () -> unpacked.resolve("classes.jsa.for").toFile().length() > 0);
        assertThat(optionsOf(unpacked, jdk, "screenshot", "a")).contains(window, shared, quick);
        assertThat(optionsOf(unpacked, jdk, "screenshot", "a", "--tick=5"))
                .contains(window, shared)
                .doesNotContain(quick);

        Path moved = Files.move(unpacked, temp.resolve("moved"));
        assertThat(optionsOf(moved, jdk, "run", "a")).noneMatch(option -> option.contains("SharedArchiveFile"));
    }

    @Test
    void findsItsBuildWhereJavaEndsLinesAsOnWindows() throws Exception {
        Map<String, String> windows = Map.of("JAVA_TOOL_OPTIONS", "-Dline.separator='\r\n'");

        assertThat(Outcome.of(start(home.resolve("plumbline"), windows, "a", "b"))
                        .out())
                .startsWith("[a, b]\r\n");
    }

    @Test
    void neverRunsAnOldBuildAfterAFailedOne() throws Exception {
        launch();
        Files.writeString(source, "broken");

        assertThat(launch().refused()).contains("A.java does not compile", "the build failed");
    }

    @Test
    void namesAJavaHomeThatIsWrong() throws Exception {
        Outcome outcome = Outcome.of(start(home.resolve("plumbline"), Map.of("JAVA_HOME", temp + "/none")));

        assertThat(outcome.refused()).contains("JAVA_HOME is " + temp + "/none");
    }
}
