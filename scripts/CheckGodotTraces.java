import dev.plumbline.core.EventKind;
import dev.plumbline.core.Ground;
import dev.plumbline.debug.Explanation;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Why;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Judges the traces that the add-on writes for {@link CheckGodot}, by what the two games are known to do. */
final class CheckGodotTraces {
    private final Recording trace;
    private final List<String> faults;

    private CheckGodotTraces(Recording trace, List<String> faults) {
        this.trace = trace;
        this.faults = faults;
    }

    /** The example of plugins/godot. This and the next add what is wrong to the faults, and say what was compared. */
    static String yard(Path file, List<String> faults) {
        try (Recording trace = Recording.open(file)) {
            CheckGodotTraces check = new CheckGodotTraces(trace, faults);
            Explanation why = Why.pair(trace, 120, "Plate", "Crate");
            check.expect(
                    why.setting() != null
                            && why.setting().id().equals("Plate")
                            && why.setting().key().equals("mask"),
                    "Why names the plate's mask");
            check.expect(trace.frameAt(120).bodies().get("Crate").position().y() < 0.6, "the crate has come down");
            check.expect(!check.ticks(EventKind.ENTER, "Player", "Gate").isEmpty(), "the player walks into the gate");
            return check.casts() + " casts; " + why.text();
        } catch (IOException e) {
            faults.add(e.getMessage());
            return "it does not open";
        }
    }

    /** The game of scripts/godot-check/busy.gd, with the dump of its level. */
    static String busy(Path file, Path dump, List<String> faults) {
        try (Recording trace = Recording.open(file)) {
            CheckGodotTraces check = new CheckGodotTraces(trace, faults);
            check.changes();
            check.contacts();
            return check.rays(Simulation.of(SceneFiles.read(dump).scene())) + ", " + check.casts() + " other casts";
        } catch (IOException e) {
            faults.add(e.getMessage());
            return "it does not open";
        }
    }

    private void changes() {
        expect(
                has(29, "trapdoor") && !has(30, "trapdoor") && has(70, "trapdoor"),
                "the trapdoor is away from tick 30 to 69");
        expect(!has(9, "ball") && has(10, "ball") && !has(150, "ball") && has(160, "ball #2"), "the balls come and go");
        expect(!has(160, "perched"), "a disabled body is out of the world");
        expect(
                trace.sceneAt(20).joints().has("hinge")
                        && !trace.frameAt(80).joints().containsKey("hinge"),
                "the hinge comes and goes");
        expect(
                !trace.sceneAt(69)
                        .bodies()
                        .require("grid")
                        .shape()
                        .equals(trace.sceneAt(70).bodies().require("grid").shape()),
                "the grid gets a cell");
        Frame.CharacterState walker = trace.frameAt(100).characters().get("walker");
        expect(
                Math.abs(walker.height() - 1.2) < 1e-4
                        && Math.abs(walker.position().y()) < 0.01,
                "the walker crouches on the floor");
        expect(
                walker.ground() == Ground.WALKABLE && "floor".equals(walker.groundBody()),
                "the walker's ground is known");
        expect(Math.abs(walker.velocity().x() - 1) < 0.01, "the walker goes at 1 m/s");
        expect(
                new GameValue.Text("calm \"\\v\013\001 \u00fcn\u00ef")
                        .equals(trace.frameAt(149).values().get("mood")),
                "a value stays text");
        expect(!trace.frameAt(150).values().containsKey("mood"), "NaN is no value");
        expect(trace.frameAt(trace.endTick()).notes().size() == 1, "the last note is kept");
    }

    private void contacts() {
        expect(
                trace.frameAt(100).bodies().get("sleeper").asleep()
                        && ticks(EventKind.EXIT, "floor", "sleeper").isEmpty(),
                "a sleeper keeps its contact");
        expect(
                trace.frameAt(15).events().stream()
                        .anyMatch(event -> event.b().equals("sleeper")
                                && Math.abs(event.impulse() - 10 * 9.8 / 60) < 0.02
                                && event.normal().y() > 0.99),
                "the floor bears the sleeper's weight");
        expect(
                ticks(EventKind.ENTER, "zone", "ball").size() == 1
                        && ticks(EventKind.EXIT, "zone", "ball").size() == 1,
                "the ball falls through the zone");
        expect(ticks(EventKind.EXIT, "trapdoor", "perched").equals(List.of(30)), "a contact ends with its body");
        expect(ticks(EventKind.EXIT, "floor", "ghost").equals(List.of(41)), "a contact ends with a new mask");
        Explanation.Setting setting = Why.pair(trace, 45, "floor", "ghost").setting();
        expect(
                setting != null && setting.id().equals("ghost") && setting.key().equals("mask"),
                "Why names the new mask");
        expect(
                trace.frameAt(60).queries().keySet().equals(Set.of("drop", "blast", "pin", "walker/feeler")),
                "every kind of cast is there");
    }

    private String rays(Simulation dump) {
        double worst = 0;
        int count = 0;
        for (Frame.QueryResult theirs : trace.frameAt(1).queries().values()) {
            if (theirs.id().startsWith("ray")) {
                SceneQuery ray = SceneQuery.of("ray", SceneQuery.Type.RAY)
                        .withOrigin(theirs.origin())
                        .withDirection(theirs.direction())
                        .withDistance(20);
                Frame.QueryHit ours = dump.ask(ray).block();
                double off = ours == null || theirs.block() == null
                        ? 1
                        : Math.abs(ours.distance() - theirs.block().distance());
                expect(
                        off <= 0.002 && ours.body().equals(theirs.block().body()),
                        theirs + " hits as in the dump, " + ours);
                worst = Math.max(worst, off);
                count++;
            }
        }
        expect(count == 2000, "there are 2,000 rays");
        return String.format(Locale.ROOT, "%d rays into CSG and a GridMap within %.2f mm", count, 1000 * worst);
    }

    /** Has Why compare Godot's answer to each cast after tick 1 with ours, and counts them. */
    private int casts() {
        int count = 0;
        for (int tick = 2; tick <= trace.endTick(); tick++) {
            Frame frame = trace.frameAt(tick);
            for (String id : frame.queries().keySet()) {
                Explanation why = Why.query(trace.scene(), frame, id);
                expect(!why.reason().equals("engine-differs"), "the engines agree at tick " + tick + ": " + why.text());
                count++;
            }
        }
        expect(count > 0, "there are casts");
        return count;
    }

    private boolean has(int tick, String body) {
        return trace.extractScene(tick).bodies().has(body);
    }

    private List<Integer> ticks(EventKind kind, String a, String b) {
        return IntStream.rangeClosed(0, trace.endTick())
                .filter(tick -> trace.frameAt(tick).events().stream()
                        .anyMatch(event -> event.kind() == kind
                                && Set.of(event.a(), event.b()).equals(Set.of(a, b))))
                .boxed()
                .toList();
    }

    private void expect(boolean holds, String what) {
        if (!holds) {
            faults.add("it is not so that " + what);
        }
    }
}
