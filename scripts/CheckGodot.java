import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Has a real Godot load exports under each of its physics engines, and compares them with Plumbline. scripts/check-exports
 * starts it with the checkout, an empty folder, the program, the ending to export to, and the files.
 */
public final class CheckGodot {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final List<String> ENGINES = List.of("GodotPhysics3D", "Jolt Physics");

    /** The settings that docs/godot.md asks of a project. */
    private static final String SETTINGS = """
            [physics]
            3d/physics_engine="%s"
            3d/solver/solver_iterations=64
            3d/solver/contact_max_allowed_penetration=0.001
            jolt_physics_3d/simulation/penetration_slop=0.001
            [navigation]
            3d/merge_rasterizer_cell_scale=0.01
            """;

    private final Path checkout;
    private final Path work;
    private final String godot;
    private boolean failed;

    private CheckGodot(Path checkout, Path work, String godot) {
        this.checkout = checkout;
        this.work = work;
        this.godot = godot;
    }

    public static void main(String[] args) throws Exception {
        CheckGodot check = new CheckGodot(Path.of(args[0]), Path.of(args[1]), args[2]);
        check.levels(args[3], Stream.of(args).skip(4).map(Path::of).toList());
        System.exit(check.failed ? 1 : 0);
    }

    private void levels(String ending, List<Path> files) throws Exception {
        Path project = work.resolve("levels");
        Path example = work.resolve("example");
        copy("scripts/godot-check", project);
        copy("plugins/godot/addons", project.resolve("addons"));
        copy("plugins/godot/addons", example.resolve("addons"));
        copy("plugins/godot/example", example.resolve("example"));
        boolean records = ending.equals("tscn");
        List<CheckGodotLevel> levels = new ArrayList<>();
        for (Path file : files) {
            levels.add(new CheckGodotLevel(file, "level" + levels.size(), project, ending));
        }
        JSON.writeValue(
                project.resolve("cases.json").toFile(),
                levels.stream().map(CheckGodotLevel::questions).toList());
        for (String engine : ENGINES) {
            Path out = Files.createDirectories(work.resolve(engine.replace(' ', '-')));
            Files.writeString(
                    project.resolve("project.godot"),
                    "config_version=5\n[application]\nrun/main_scene=\"res://check.tscn\"\n[check]\nout="
                            + JSON.writeValueAsString(out.toString()) + "\n" + SETTINGS.formatted(engine));
            List<String> log = run(project, out);
            for (CheckGodotLevel level : levels) {
                List<String> faults = new ArrayList<>();
                Path answers = out.resolve(level.name + ".json");
                String summary = "Godot gave no answers";
                if (Files.exists(answers)) {
                    JsonNode read = JSON.readTree(answers.toFile());
                    summary = level.judge(read, out.resolve(level.name + ".scene.json"), engine, faults);
                } else {
                    faults.add("see its errors below");
                }
                report(level.file.getFileName() + ", " + engine + ": " + summary, faults);
            }
            if (records) {
                log.addAll(traces(example, out, engine));
            }
            // Godot Physics complains of a joint whose bodies cannot turn, as the export said that it would.
            if (levels.stream().anyMatch(level -> level.lists("neither of its bodies can turn"))) {
                log.removeIf(line -> line.contains("m_Adiag"));
            }
            reportErrors(engine, log);
        }
    }

    /** Runs the example as a user would, and judges its trace and that of the busy game. It gives the example's log. */
    private List<String> traces(Path example, Path out, String engine) throws Exception {
        List<String> faults = new ArrayList<>();
        String summary = CheckGodotTraces.busy(out.resolve("busy.pltrace"), out.resolve("busy.scene.json"), faults);
        report("the busy game's trace, " + engine + ": " + summary, faults);
        Files.writeString(
                example.resolve("project.godot"),
                Files.readString(checkout.resolve("plugins/godot/project.godot")) + SETTINGS.formatted(engine));
        String path =
                "path = " + JSON.writeValueAsString(out.resolve("yard.pltrace").toString());
        Files.writeString(
                example.resolve("example/yard.tscn"),
                Files.readString(checkout.resolve("plugins/godot/example/yard.tscn"))
                        .replace("autostart =", path + "\nautostart ="));
        List<String> log = run(example, out);
        faults.clear();
        summary = CheckGodotTraces.yard(out.resolve("yard.pltrace"), faults);
        report("the example's trace, " + engine + ": " + summary, faults);
        return log;
    }

    private void copy(String folder, Path target) throws IOException {
        Path from = checkout.resolve(folder);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path to = target.resolve(from.relativize(file));
                Files.createDirectories(to.getParent());
                Files.copy(file, to);
            }
        }
    }

    private List<String> run(Path project, Path out) throws Exception {
        Path log = out.resolve(project.getFileName() + ".log");
        ProcessBuilder command = new ProcessBuilder(
                        godot, "--headless", "--fixed-fps", "60", "--path", project.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        // A Godot that runs in a sandbox copies out the files of this folder.
        command.environment().put("GODOT_OUT", out.toString());
        Process process = command.start();
        if (!process.waitFor(10, TimeUnit.MINUTES)) {
            process.destroyForcibly().waitFor();
        }
        List<String> lines = new ArrayList<>(Files.readAllLines(log));
        // Godot's web build can report this once as it starts, even for an empty project. A second one counts.
        lines.remove("ERROR: Condition \"slot >= slot_max\" is true. Returning: nullptr");
        if (process.exitValue() != 0) {
            lines.add("ERROR: Godot ended with the status " + process.exitValue());
        }
        return lines;
    }

    /** A project that no editor has opened has no script cache, and a build without threads ends untidily. Neither does harm. */
    private void reportErrors(String engine, List<String> log) {
        String version = log.stream()
                .filter(line -> line.startsWith("Godot Engine"))
                .findFirst()
                .orElse("Godot")
                .split(" - ")[0];
        report(
                version + ", " + engine + ": its own errors",
                log.stream()
                        .filter(line ->
                                line.contains("ERROR") && !line.matches(".*(global script cache|WorkerThreadPool).*"))
                        .distinct()
                        .toList());
    }

    private void report(String heading, List<String> faults) {
        System.out.println((faults.isEmpty() ? "ok     " : "FAILED ") + heading);
        faults.stream().limit(12).forEach(fault -> System.out.println("    " + fault));
        if (faults.size() > 12) {
            System.out.println("    and " + (faults.size() - 12) + " more");
        }
        failed |= !faults.isEmpty();
    }
}
