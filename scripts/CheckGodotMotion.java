import com.fasterxml.jackson.databind.JsonNode;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.LevelRules;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Simulation;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Compares how bodies move in Plumbline and in Godot. Two solvers soon part on a body that tumbles or swings, so only what any
 * solver must agree on is judged: where a path leads, which way a body sets off, and where one rests that did not wander.
 */
final class CheckGodotMotion {
    static final List<Integer> TICKS = List.of(15, 50, 120, 240, 300);

    /** Metres and degrees. */
    private static final double NEAR = 0.01;

    private static final double ALIKE = 1;

    /** What in a loss's text says that a joint or a path will move differently. */
    private static final String CHANGES_MOTION =
            ".*(the joint|spring|its motor,|its motor$|brake|breaks|its path|ccd|rides).*";

    private final Scene scene;
    private final List<Loss> losses;
    private final boolean isTscn;
    private final List<Frame> frames = new ArrayList<>();
    private final Set<List<String>> touchingAtEnd = new HashSet<>();
    private final Set<List<String>> everTouched = new HashSet<>();

    CheckGodotMotion(Scene scene, List<Loss> losses, boolean isTscn) {
        // Godot steps 60 times a second unless its project says otherwise.
        this.scene = scene.withSettings(scene.settings().withTickRate(60));
        this.losses = losses;
        this.isTscn = isTscn;
        Simulation simulation = Simulation.of(this.scene);
        frames.add(simulation.frame());
        while (simulation.tick() <= TICKS.get(TICKS.size() - 1) + 1) {
            simulation.step();
            frames.add(simulation.frame());
            for (Frame.Event event : simulation.frame().events()) {
                List<String> pair = List.of(event.a(), event.b());
                everTouched.add(pair);
                if (event.kind() == EventKind.EXIT) {
                    touchingAtEnd.remove(pair);
                } else {
                    touchingAtEnd.add(pair);
                }
            }
        }
    }

    /** Adds what is wrong to the faults, and counts what was compared. */
    String judge(JsonNode samples, String engine, List<String> faults) {
        Set<String> excused = excused(engine);
        List<String> crushed = LevelRules.check(scene).stream()
                .filter(finding -> finding.kind().equals("mass-ratio"))
                .flatMap(finding -> finding.ids().stream())
                .toList();
        Map<String, Integer> counts = new TreeMap<>();
        for (Body body : scene.bodies()) {
            if (body.group() != null && !scene.groups().require(body.group()).loaded()) {
                continue;
            }
            List<JsonNode> theirs = new ArrayList<>();
            samples.forEach(sample ->
                    theirs.add(sample.path(isTscn ? body.id() : body.id().replaceAll("[.:@/\"%]", "_"))));
            boolean moves = body.type() != BodyType.STATIC || body.parent() != null;
            if (theirs.get(0).isMissingNode()) {
                if (moves || isTscn) {
                    faults.add(body.id() + " is missing");
                }
            } else if (excused.contains(body.id())) {
                counts.merge("listed as lost", 1, Integer::sum);
            } else if (crushed.contains(body.id())) {
                counts.merge("with a mass ratio that the audit warns of", 1, Integer::sum);
            } else if (moves) {
                List<Pose> poses = theirs.stream().map(CheckGodotMotion::pose).toList();
                String how = body.type() == BodyType.DYNAMIC
                        ? dynamic(body, poses, engine, faults)
                        : driven(body, poses, faults);
                counts.merge(how, 1, Integer::sum);
            }
            if (body.sensor() && isTscn && !excused.contains(body.id())) {
                sensor(body, theirs.get(theirs.size() - 1).path("sees"), excused, faults);
            }
        }
        return counts.isEmpty()
                ? "nothing moves"
                : String.join(
                        ", ",
                        counts.entrySet().stream()
                                .map(each -> each.getValue() + " " + each.getKey())
                                .toList());
    }

    /** The bodies whose motion the export said that it changes, and the dynamic ones that are joined to those or touch them. */
    private Set<String> excused(String engine) {
        Set<String> ids = new HashSet<>();
        for (Loss loss : losses) {
            boolean counts = loss.text().matches(CHANGES_MOTION)
                    || (loss.text().contains("only under") && !loss.text().contains(engine));
            if (counts && loss.id() != null) {
                Joint joint = scene.joints().find(loss.id());
                (joint == null
                                ? Stream.of(loss.id())
                                : Stream.of(joint.a(), joint.b()).filter(this::isDynamic))
                        .forEach(ids::add);
            }
        }
        for (Body mover : scene.bodies()) {
            if (mover.path() != null && ids.contains(mover.id())) {
                // Where a swept path would wait, Godot's goes on through whatever is in its way.
                Bounds swept = mover.path().keys().stream()
                        .map(key -> Leaves.inWorld(scene, mover.withPath(null).withPosition(key.position()))
                                .bounds())
                        .reduce(Bounds::union)
                        .orElseThrow();
                scene.bodies().stream()
                        .filter(body -> isDynamic(body.id()) && swept.contains(body.startPosition()))
                        .forEach(body -> ids.add(body.id()));
            }
        }
        List<List<String>> links = new ArrayList<>(everTouched);
        scene.joints().stream()
                .filter(joint -> joint.b() != null)
                .forEach(joint -> links.add(List.of(joint.a(), joint.b())));
        for (int known = -1; known < ids.size(); ) {
            known = ids.size();
            links.stream()
                    .filter(pair -> pair.stream().anyMatch(ids::contains))
                    .forEach(pair -> pair.stream().filter(this::isDynamic).forEach(ids::add));
        }
        return ids;
    }

    private boolean isDynamic(String id) {
        return id != null
                && scene.bodies().has(id)
                && scene.bodies().require(id).type() == BodyType.DYNAMIC;
    }

    /** An animation reaches the body a tick or two after a path does. */
    private String driven(Body body, List<Pose> theirs, List<String> faults) {
        for (int i = 0; i < TICKS.size(); i++) {
            Pose their = theirs.get(i);
            int tick = TICKS.get(i);
            if (Stream.of(tick, tick - 1, tick - 2).noneMatch(at -> agree(pose(body, at), their))) {
                faults.add(differs(body, tick, "is", their));
                break;
            }
        }
        return "on course";
    }

    private String dynamic(Body body, List<Pose> theirs, String engine, List<String> faults) {
        int last = TICKS.size() - 1;
        Pose start = pose(body, 0);
        Pose early = pose(body, TICKS.get(0));
        Pose end = pose(body, TICKS.get(last));
        Vec3 step = early.position().minus(start.position());
        Vec3 turn = turn(start, early);
        boolean joined = scene.joints().stream()
                .anyMatch(joint -> body.id().equals(joint.a()) || body.id().equals(joint.b()));
        boolean free = everTouched.stream().noneMatch(pair -> pair.contains(body.id()));
        if ((step.length() > 5 * NEAR && step.degreesTo(theirs.get(0).position().minus(start.position())) > 30)
                || ((joined || free) && turn.length() > 5 * ALIKE && turn.degreesTo(turn(start, theirs.get(0))) > 30)) {
            faults.add(differs(body, TICKS.get(0), "has set off", theirs.get(0)));
        }
        Vec3 drift = end.position().minus(start.position());
        boolean stayed = drift.cross(scene.settings().gravity().normalized()).length() < NEAR
                && turn(start, end).length() < ALIKE;
        Pose before = pose(body, TICKS.get(last - 1));
        boolean rests = before.position().distanceTo(end.position()) < NEAR / 10
                && turn(before, end).length() < ALIKE / 10;
        if (!rests || !(stayed || (joined && free))) {
            return "set off alike";
        }
        for (Joint joint : scene.joints()) {
            double slack = joint.a().equals(body.id()) ? slack(joint, engine) : 0;
            if (slack > 0) {
                Vec3 anchor = joint.anchor() == null ? start.position() : joint.anchor();
                double reach = NEAR + Math.toRadians(slack) * anchor.distanceTo(start.position());
                if (end.position().distanceTo(theirs.get(last).position()) > reach
                        || (joint.type() == JointType.HINGE
                                && turn(end, theirs.get(last)).length() > slack)) {
                    faults.add(differs(body, TICKS.get(last), "rests", theirs.get(last)));
                }
                return "at a rough limit";
            }
        }
        // A ball may turn where it lies.
        if (joined
                ? !agree(end, theirs.get(last))
                : end.position().distanceTo(theirs.get(last).position()) > NEAR) {
            faults.add(differs(body, TICKS.get(last), "rests", theirs.get(last)));
        }
        return "at rest";
    }

    /** The degrees by which the export said that the joint's limits are off under this engine. */
    private double slack(Joint joint, String engine) {
        boolean isJolt = engine.equals("Jolt Physics");
        String words = isJolt ? "its cone is a pyramid" : "up to 6 degrees from its limits";
        if (losses.stream()
                .noneMatch(loss -> joint.id().equals(loss.id()) && loss.text().contains(words))) {
            return 0;
        }
        // A square's corner is 1.41 times as far from its middle as its side is.
        return isJolt ? joint.limits().max() / 2 : 6;
    }

    /** Judges by what is where it began, since a body that wanders may end anywhere. */
    private void sensor(Body sensor, JsonNode sees, Set<String> excused, List<String> faults) {
        Set<String> ours = new TreeSet<>();
        Set<String> theirs = new TreeSet<>();
        touchingAtEnd.stream().filter(pair -> pair.get(0).equals(sensor.id())).forEach(pair -> ours.add(pair.get(1)));
        sees.forEach(id -> theirs.add(id.asText()));
        for (Set<String> ids : List.of(ours, theirs)) {
            ids.removeIf(id -> !isDynamic(id)
                    || excused.contains(id)
                    || !agree(
                            pose(scene.bodies().require(id), 0),
                            pose(scene.bodies().require(id), frames.size() - 1)));
        }
        if (!ours.equals(theirs)
                && losses.stream()
                        .noneMatch(loss ->
                                sensor.id().equals(loss.id()) && loss.text().contains("also sees"))) {
            faults.add(sensor.id() + " sees " + ours + ", but in Godot " + theirs);
        }
    }

    private String differs(Body body, int tick, String verb, Pose theirs) {
        Pose ours = pose(body, tick);
        return String.format(
                Locale.ROOT,
                "at tick %d %s %s %.1f mm and %.1f degrees away: at %s, and in Godot at %s",
                tick,
                body.id(),
                verb,
                1000 * ours.position().distanceTo(theirs.position()),
                turn(ours, theirs).length(),
                ours.position(),
                theirs.position());
    }

    private static boolean agree(Pose a, Pose b) {
        return a.position().distanceTo(b.position()) <= NEAR && turn(a, b).length() <= ALIKE;
    }

    /** The axis of the shortest turn from one to the other, as long as its angle in degrees. */
    private static Vec3 turn(Pose from, Pose to) {
        Quat q = to.rotation().times(from.rotation().inverse());
        double sine = q.xyz().length();
        return sine == 0
                ? Vec3.ZERO
                : q.xyz().times(Math.copySign(2, q.w()) * Math.toDegrees(Math.atan2(sine, Math.abs(q.w()))) / sine);
    }

    private Pose pose(Body body, int tick) {
        Frame.BodyState state = frames.get(tick).bodies().get(body.id());
        return state == null ? body.startPose() : new Pose(state.position(), state.rotation());
    }

    private static Pose pose(JsonNode item) {
        JsonNode p = item.get("position");
        JsonNode q = item.get("rotation");
        return new Pose(
                new Vec3(p.get(0).asDouble(), p.get(1).asDouble(), p.get(2).asDouble()),
                new Quat(
                        q.get(0).asDouble(),
                        q.get(1).asDouble(),
                        q.get(2).asDouble(),
                        q.get(3).asDouble()));
    }
}
