package dev.plumbline.debug.why;

import dev.plumbline.debug.Explanation;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.Why;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.work.WorkerThread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The questions about one tick. With the run at hand it also looks at the ticks before, for what led to an answer. */
public final class Inquiry {
    /** How far it looks back: this long, and at a high tick rate no more than so many ticks. */
    private static final double SECONDS = 2;

    private static final int MOST_TICKS = 240;

    /** Among many moving bodies it looks at fewer ticks, so as to read no more states than this. */
    private static final int MOST_STATES = 120_000;

    private static final int LEAST_TICKS = 10;
    private static final int MOST_NEIGHBOURS = 12;

    private final @Nullable Run run;
    private final int tick;
    private final @Nullable Step step;

    /** By joint, the last change of its motor among the ticks that were looked at. */
    private final Map<String, Explanation.Cause> motorChanges = new HashMap<>();

    public Inquiry(Scene scene, Frame frame) {
        run = null;
        tick = frame.tick();
        step = Step.alone(new Stage(scene, frame));
    }

    public Inquiry(Run run, int tick) {
        this.run = run;
        this.tick = tick;
        step = null;
    }

    public Explanation pair(String a, String b) {
        PairCase.requireTwo(a, b);
        Passages one = new Passages(a, b);
        return pair(lookBack(one::take), a, b, one);
    }

    /** What a character is doing, and what has led to that. */
    public Explanation character(String id) {
        Passages passages = new Passages(id, null);
        Step now = lookBack(passages::take);
        CharacterCase.requireCharacter(now.now(), id);
        return thing(now, id, passages);
    }

    /** A thing itself, and the verdicts on what is nearest, on what it has lately passed through, and on some more. */
    public Why.Survey survey(String id, List<String> more) {
        Passages passages = new Passages(id, null);
        Step now = lookBack(passages::take);
        Stage all = now.now().withUnloaded();
        Map<Why.Candidate, Double> nearest = new LinkedHashMap<>();
        for (String other : all.nearest(id, MOST_NEIGHBOURS)) {
            Explanation verdict = pair(now, id, other, passages);
            nearest.put(new Why.Candidate(other, verdict), distance(all, id, other));
        }
        // The rest come last, so that a list does not change its order when the run's answer follows the frame's.
        List<Why.Candidate> around = new ArrayList<>();
        nearest.entrySet().stream().sorted(Map.Entry.comparingByValue()).forEach(entry -> around.add(entry.getKey()));
        Stream.concat(
                        passages.latest().keySet().stream()
                                .skip(Math.max(0, passages.latest().size() - MOST_NEIGHBOURS)),
                        more.stream())
                .distinct()
                .filter(other ->
                        nearest.keySet().stream().noneMatch(each -> each.body().equals(other)))
                .forEach(other -> around.add(new Why.Candidate(other, pair(now, id, other, passages))));
        return new Why.Survey(thing(now, id, passages), around);
    }

    private static double distance(Stage stage, String id, String other) {
        Placed one = stage.place(id);
        Placed another = stage.place(other);
        return one == null || another == null
                ? Double.POSITIVE_INFINITY
                : one.gapTo(another).distance();
    }

    private Explanation pair(Step now, String a, String b, Passages passages) {
        Explanation plain = withMotorChange(new PairCase(now, a, b).explain());
        Explanation.Cause passage = passages.latest().get(b);
        boolean adds = passage != null && adds(passage, plain);
        return Answer.because(
                tick, plain, adds ? passage : lostJoint(now.now(), plain, joint -> joint.joins(a) && joint.joins(b)));
    }

    private Explanation thing(Step now, String id, Passages passages) {
        Stage stage = now.now();
        Explanation plain = withMotorChange(
                stage.scene.characters().has(id) || stage.frame.characters().containsKey(id)
                        ? CharacterCase.explain(stage, id)
                        : BodyCase.explain(stage, id));
        Explanation.Cause passage = passages.latest().values().stream()
                .filter(cause -> adds(cause, plain))
                .reduce((earlier, later) -> later)
                .orElse(null);
        Explanation.Cause lost = lostJoint(stage, plain, joint -> joint.joins(id));
        if (lost == null && passage == null && stage.frame.characters().containsKey(id)) {
            // What it stands on may be what has come loose.
            String ground =
                    Objects.requireNonNull(stage.frame.characters().get(id)).groundBody();
            lost = ground == null ? null : lostJoint(stage, plain, joint -> joint.joins(ground));
        }
        return Answer.because(
                tick, plain, passage == null || (lost != null && lost.tick() > passage.tick()) ? lost : passage);
    }

    /** A listener's verdict on a mover that is already half way through says little of why it first let it in. */
    private boolean adds(Explanation.Cause passage, Explanation plain) {
        String reason = passage.explanation().reason();
        return !reason.equals(plain.reason()) || (reason.equals(ListenerVerdict.REASON) && passage.tick() < tick);
    }

    private Explanation withMotorChange(Explanation plain) {
        Explanation.Cause cause = plain.cause();
        Explanation.Setting motor =
                cause == null || !cause.explanation().reason().equals("motor")
                        ? null
                        : cause.explanation().setting();
        Explanation.Cause change = motor == null ? null : motorChanges.get(motor.id());
        if (cause == null || change == null) {
            return plain;
        }
        return Answer.caused(
                Answer.worded(plain, plain.text() + ". " + change.explanation().text()),
                new Explanation.Cause(cause.tick(), Answer.caused(cause.explanation(), change)));
    }

    /** One of these joints that no longer holds, at the tick at which it went. */
    private Explanation.@Nullable Cause lostJoint(Stage stage, Explanation plain, Predicate<Joint> among) {
        Joint joint = Stream.concat(
                        stage.scene.joints().stream(), run == null ? Stream.empty() : run.scene().joints().stream())
                .filter(among)
                .filter(each -> !stage.frame.holds(each))
                .findFirst()
                .orElse(null);
        if (joint == null || plain.cause() != null || plain.reason().equals("unloaded")) {
            return null;
        } else if (run == null) {
            return new Explanation.Cause(tick, LostJoint.explain(stage.frame, joint));
        }
        boolean isBroken = stage.frame.joints().containsKey(joint.id());
        int low = run.firstTick();
        int high = tick;
        int found = tick;
        while (low < high) {
            int middle = (low + high) >>> 1;
            int shown = run.tickFrom(middle);
            Frame frame = run.frameAt(shown);
            // One that is broken now may have been added since the run began.
            if (frame.holds(joint) || (isBroken && !frame.joints().containsKey(joint.id()))) {
                low = shown + 1;
            } else {
                found = shown;
                high = middle;
            }
        }
        return new Explanation.Cause(found, LostJoint.explain(run.frameAt(found), joint));
    }

    /** Shows the last ticks in order, from after any gap, and returns the one in question. */
    private Step lookBack(Consumer<Step> watcher) {
        if (run == null) {
            watcher.accept(Objects.requireNonNull(step));
            return step;
        }
        int ticks = (int)
                Math.min(MOST_TICKS, Math.ceil(SECONDS * run.scene().settings().tickRate()));
        Step last = null;
        ticks = Math.min(
                ticks,
                Math.max(
                        LEAST_TICKS,
                        MOST_STATES / (1 + run.frameAt(tick).bodies().size())));
        int from = tick;
        while (from > Math.max(run.firstTick(), tick - ticks) && run.has(from - 1)) {
            from--;
        }
        for (int at = from; at <= tick; at++) {
            WorkerThread.stopIfInterrupted();
            Stage now = new Stage(run.sceneAt(at), run.frameAt(at));
            last = last == null ? Step.alone(now) : new Step(last.now(), run.actionsAt(at), now);
            noteMotors(last);
            watcher.accept(last);
        }
        return Objects.requireNonNull(last);
    }

    private void noteMotors(Step last) {
        Stage before = last.before();
        if (before == null) {
            return;
        }
        for (Joint joint :
                last.now().scene.joints().changesSince(before.scene.joints()).changed()) {
            Joint.Motor was = before.scene.joints().require(joint.id()).motor();
            if (!Objects.equals(was, joint.motor())) {
                int changed = last.now().frame.tick();
                String text = "Before tick " + changed
                        + (was == null ? " it had no motor" : " it was set to " + JointHold.setting(joint, was));
                motorChanges.put(
                        joint.id(),
                        new Explanation.Cause(changed, Answer.blaming("motor-set", text, joint.id(), "motor")));
            }
        }
    }
}
