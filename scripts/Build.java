import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import javax.tools.ToolProvider;

/**
 * Builds the application for both launchers, if the sources differ from those of the last build. Each build has a
 * folder of its own in {@code target/app}, so that a running editor keeps its classes. The file {@code current} there
 * names the latest, and its time is when the sources were last seen to match.
 */
public final class Build {
    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");
    private static final int BUILDS_KEPT = 3;

    /** Within each module. It is apart from what an IDE or a test run writes at the same time. */
    private static final String OUTPUT = "target/launcher";

    /** The classes that these commands load are archived. */
    private static final List<String> REHEARSED = List.of(
            "--help",
            "run sample-scenes/playground.scene.json --ticks=9 --json --record rehearsal.plrec",
            "why rehearsal.plrec --tick=9 --character mover",
            "check sample-scenes/laser-room.scene.json",
            "audit sample-scenes/broken-warehouse.scene.json",
            "export sample-scenes/laser-room.scene.json -o rehearsal.glb",
            "import rehearsal.glb -o rehearsal.scene.json");

    /** The same for the window, where one can open. */
    private static final String WINDOW_REHEARSED =
            "screenshot sample-scenes/warehouse.scene.json --tick=9 --select=player -o rehearsal.png";

    private static final int LONGEST_REHEARSAL_MINUTES = 3;

    private final Path home;
    private final Path builds;
    private final Path current;

    private Build(Path home) {
        this.home = home;
        builds = home.resolve("target/app");
        current = builds.resolve("current");
    }

    public static void main(String[] args) throws InterruptedException {
        try {
            new Build(Path.of(args[0])).update();
        } catch (IOException e) {
            System.err.println("plumbline: " + (e.getClass() == IOException.class ? e.getMessage() : e));
            System.exit(2);
        }
    }

    private void update() throws IOException, InterruptedException {
        if (isCurrent()) {
            return;
        }
        Files.createDirectories(builds);
        // The system frees this lock when its process dies, so a build that was killed holds up no other.
        try (FileChannel lock =
                FileChannel.open(builds.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() == null) {
                System.err.println("Waiting for another build of Plumbline...");
                lock.lock();
            }
            if (!isCurrent()) {
                build();
            }
        }
    }

    private boolean isCurrent() throws IOException {
        FileTime seen = justBefore();
        if (!Files.exists(current)) {
            return false;
        }
        Path app = builds.resolve(Files.readString(current).strip());
        boolean same = Files.exists(app.resolve("plumbline.jar")) && holds(app.resolve("sources"), sources());
        if (same) {
            // It fails in a read-only checkout, which then only starts more slowly.
            current.toFile().setLastModified(seen.toMillis());
        }
        return same;
    }

    /** Early enough that an edit made from now on looks newer, since the clock of a file system lags a little. */
    private static FileTime justBefore() {
        return FileTime.from(Instant.now().minusMillis(50));
    }

    private static boolean holds(Path file, Object value) throws IOException {
        return Files.exists(file) && Files.readString(file).equals(value.toString());
    }

    /** A checksum of each module's POM and main sources, by the module's folder. */
    private Map<String, Long> sources() throws IOException {
        Map<String, Long> sums = new TreeMap<>();
        Files.walkFileTree(home, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                String name = folder.equals(home) ? "" : folder.getFileName().toString();
                if (name.startsWith(".") || Set.of("target", "src").contains(name)) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                if (Files.exists(folder.resolve("pom.xml"))) {
                    sums.put(home.relativize(folder).toString(), checksum(folder));
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                return FileVisitResult.CONTINUE;
            }
        });
        return sums;
    }

    private static long checksum(Path module) throws IOException {
        CRC32 sum = new CRC32();
        for (String part : List.of("pom.xml", "src/main", "scripts/Build.java")) {
            for (Path file : walk(module.resolve(part))) {
                if (Files.isRegularFile(file)) {
                    sum.update(module.relativize(file).toString().getBytes(StandardCharsets.UTF_8));
                    sum.update(Files.readAllBytes(file));
                }
            }
        }
        return sum.getValue();
    }

    private void build() throws IOException, InterruptedException {
        System.err.println("Building Plumbline...");
        FileTime seen = justBefore();
        Map<String, Long> sources = sources();
        compile(sources);
        Path app = builds.resolve("build-" + System.currentTimeMillis());
        Path output = home.resolve("editor").resolve(OUTPUT);
        Files.createDirectories(app);
        Files.move(output.resolve("lib"), app.resolve("lib"));
        Files.copy(output.resolve("plumbline.jar"), app.resolve("plumbline.jar"));
        Files.writeString(app.resolve("sources"), sources.toString());
        speedUp(app);
        // It has no line end, since Bash would keep the CR of the one that Windows uses.
        Path next = Files.writeString(builds.resolve("next"), app.getFileName().toString());
        Files.move(Files.setLastModifiedTime(next, seen), current, StandardCopyOption.ATOMIC_MOVE);
        try (Stream<Path> all = Files.list(builds)) {
            for (Path old : all.filter(folder -> Files.isDirectory(folder) && !folder.equals(app))
                    .sorted(Comparator.reverseOrder())
                    .skip(BUILDS_KEPT - 1)
                    .toList()) {
                delete(old);
            }
        }
    }

    private void compile(Map<String, Long> sources) throws IOException, InterruptedException {
        // Maven goes by the files' times and keeps what was deleted, so a module that changed starts afresh.
        for (String module : sources.keySet()) {
            Path output = home.resolve(module).resolve(OUTPUT);
            if (!holds(output.resolve("sources"), sources.get(module))) {
                delete(output);
            }
            Files.deleteIfExists(output.resolve("sources"));
        }
        delete(home.resolve("editor").resolve(OUTPUT).resolve("lib"));
        String arguments = "-B -ntp -q -Papp -Dmaven.test.skip -Dbuild.folder=" + OUTPUT + " -pl editor -am package";
        ProcessBuilder maven = new ProcessBuilder(((WINDOWS ? "cmd /c mvn " : "mvn ") + arguments).split(" "));
        maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Path log = builds.resolve("build.log");
        Process process;
        try {
            process = start(maven, log);
        } catch (IOException e) {
            throw new IOException("Maven (mvn) was not found. Install it, and put it on the PATH.", e);
        }
        if (process.waitFor() != 0) {
            Files.copy(log, System.err);
            throw new IOException("Maven's output is also in " + log);
        }
        for (String module : sources.keySet()) {
            Path output = Files.createDirectories(home.resolve(module).resolve(OUTPUT));
            Files.writeString(output.resolve("sources"), sources.get(module).toString());
        }
    }

    /** Archives the classes that the commands load, and compiles this file. The launchers work without either. */
    private void speedUp(Path app) throws IOException, InterruptedException {
        Set<String> classes = new LinkedHashSet<>();
        Path list = app.resolve("classes.list");
        boolean fine = true;
        for (String command : REHEARSED) {
            fine = fine && rehearse(List.of(), command, app, classes);
        }
        if (fine && !rehearse(List.of(), WINDOW_REHEARSED, app, classes)) {
            rehearse(List.of("xvfb-run", "-a"), WINDOW_REHEARSED, app, classes);
        }
        if (fine) {
            // Unlike an archive that is written at exit, this kind takes picocli's classes, which are for Java 5.
            // The size of the heap decides the form of its pointers, so that is set as the launchers set it.
            Files.write(list, classes);
            java(
                    List.of(),
                    List.of(
                            "-Xshare:dump",
                            "-XX:MaxRAMPercentage=50",
                            "-XX:SharedClassListFile=" + list,
                            "-XX:SharedArchiveFile=" + app.resolve("classes.jsa"),
                            "-cp",
                            app.resolve("plumbline.jar").toString()),
                    app);
        }
        if (WINDOWS) {
            Path copy = Files.createDirectory(app.resolve("builder")).resolve("Build.java");
            Files.copy(home.resolve("scripts/Build.java"), copy);
            ToolProvider.getSystemJavaCompiler().run(null, null, null, "--release", "17", copy.toString());
        }
    }

    /** Adds the classes that a command loads, and says whether it worked. */
    private boolean rehearse(List<String> wrapper, String command, Path app, Set<String> classes)
            throws IOException, InterruptedException {
        Path list = app.resolve("classes.list");
        List<String> words = new ArrayList<>(List.of(
                "-XX:TieredStopAtLevel=1",
                "-XX:DumpLoadedClassList=" + list,
                "-jar",
                app.resolve("plumbline.jar").toString()));
        Stream.of(command.split(" "))
                .map(word -> word.startsWith("rehearsal.") ? app.resolve(word).toString() : word)
                .forEach(words::add);
        if (!java(wrapper, words, app) || !Files.exists(list)) {
            return false;
        }
        // Later JDKs number the classes of each list, and those numbers would clash.
        Files.readAllLines(list).forEach(line -> classes.add(line.replaceFirst(" id: .*", "")));
        return true;
    }

    /** @param wrapper the words of a program that starts Java, if one does */
    private boolean java(List<String> wrapper, List<String> arguments, Path app) throws InterruptedException {
        ProcessBuilder java = new ProcessBuilder(new ArrayList<>(wrapper));
        java.command()
                .add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        java.command().addAll(arguments);
        java.environment().put("PLUMBLINE_PLUGINS", app.resolve("no-plugins").toString());
        Process process;
        try {
            process = start(java, app.resolve("archive.log"));
        } catch (IOException notInstalled) {
            return false;
        }
        if (!process.waitFor(LONGEST_REHEARSAL_MINUTES, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
            return false;
        }
        // The audit's level has faults on purpose, so that the code that reports them is loaded.
        return process.exitValue() == (arguments.contains("audit") ? 1 : 0);
    }

    private Process start(ProcessBuilder command, Path log) throws IOException {
        Process process = command.directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        process.getOutputStream().close();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        return process;
    }

    /** Everything in a folder, each folder after what it holds. */
    private static List<Path> walk(Path root) throws IOException {
        try (Stream<Path> files = Files.exists(root) ? Files.walk(root) : Stream.empty()) {
            return files.sorted(Comparator.reverseOrder()).toList();
        }
    }

    /** Leaves what cannot be deleted: on Windows, the jars of an editor that is still running. */
    private static void delete(Path folder) throws IOException {
        walk(folder).forEach(file -> file.toFile().delete());
    }
}
