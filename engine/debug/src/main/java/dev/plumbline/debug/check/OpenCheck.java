package dev.plumbline.debug.check;

import dev.plumbline.debug.CheckResult;
import dev.plumbline.debug.TickGap;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.condition.Parsed;
import dev.plumbline.scene.condition.Parser;
import dev.plumbline.scene.condition.Sightings;
import dev.plumbline.scene.condition.TickView;
import dev.plumbline.scene.condition.Truth;
import dev.plumbline.scene.condition.Vocabulary;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One check on its way through a run. */
final class OpenCheck {
    private final Check check;
    private final Parsed condition;
    private final Sightings sightings;
    private final boolean stored;
    private final boolean hasBehaviours;

    /** What its ticks have shown. It stands once all that the condition names has been seen. */
    private @Nullable CheckResult verdict;

    /** The first tick that could not be judged. The check cannot pass on the strength of the others. */
    private @Nullable CheckResult doubt;

    private int firstTick = -1;
    private boolean pastItsTicks;
    private boolean ended;
    private boolean faulted;

    OpenCheck(Check check, Scene scene, Vocabulary vocabulary, boolean stored) {
        this.check = check;
        this.stored = stored;
        condition = Parser.parse(check.condition());
        sightings = new Sightings(condition, vocabulary);
        hasBehaviours = !scene.behaviours().isEmpty();
    }

    /** @param count the tick's number if those that rollbacks undid are left out */
    void take(TickView view, int tick, int count) {
        sightings.take(view);
        boolean first = firstTick < 0;
        firstTick = first ? tick : firstTick;
        if (verdict == null && count > check.ticks()) {
            verdict = first ? failure(tick, outside("starts", tick)) : doubt;
        } else if (verdict == null) {
            verdict = judge(view, tick, count == check.ticks());
        }
        pastItsTicks = count >= check.ticks();
    }

    private @Nullable CheckResult judge(TickView view, int tick, boolean last) {
        Set<String> matched = new LinkedHashSet<>();
        Truth truth = condition.at(view, matched);
        boolean eventually = check.kind() == Check.Kind.EVENTUALLY;
        if (truth == (check.kind() == Check.Kind.ALWAYS ? Truth.FALSE : Truth.TRUE)) {
            String text = condition + (truth == Truth.TRUE ? " holds" : " does not hold") + " at tick " + tick;
            return new CheckResult(
                    check, eventually, tick, eventually ? text : text + readings(view), List.copyOf(matched), false);
        } else if (truth == Truth.UNKNOWN && doubt == null) {
            doubt = failure(tick, "it is not known whether " + condition + " holds at tick " + tick + readings(view));
        }
        if (!last || doubt != null) {
            return last ? doubt : null;
        }
        String text = condition + (truth == Truth.TRUE ? " holds at every tick " : " holds at no tick ")
                + (firstTick == 0 ? "" : "from " + firstTick + " ") + "up to " + tick;
        return new CheckResult(check, !eventually, tick, eventually ? text + readings(view) : text);
    }

    void skip(TickGap gap, int count) {
        if (doubt == null && count <= check.ticks()) {
            doubt = failure(gap.from(), "it is about ticks 0 to " + check.ticks() + ", but " + gap.text());
        }
    }

    /** No check can pass in a run that lacks a behaviour. */
    void fault(int tick, String faults) {
        if (!pastItsTicks) {
            verdict = failure(tick, "at tick " + tick + ", " + faults);
            faulted = true;
        }
    }

    void end(int tick) {
        verdict = verdict != null ? verdict : failure(tick, outside("ends", tick));
        ended = true;
    }

    boolean isDecided() {
        if (ended || faulted) {
            return true;
        } else if (!sightings.isComplete()) {
            return !stored && (pastItsTicks || (!hasBehaviours && sightings.needsCode()));
        }
        // A behaviour that fails later in its ticks still fails an "eventually" that has held.
        return verdict != null && (!verdict.passed() || !hasBehaviours || pastItsTicks);
    }

    CheckResult result(Scene scene) {
        return sightings
                .mistake(scene)
                .filter(mistake -> !faulted)
                .map(mistake -> new CheckResult(
                        check,
                        false,
                        firstTick,
                        condition + " cannot be checked: " + mistake.getMessage(),
                        List.of(),
                        true))
                .orElseGet(() -> Objects.requireNonNull(verdict));
    }

    private CheckResult failure(int tick, String text) {
        return new CheckResult(check, false, tick, text);
    }

    private String outside(String verb, int tick) {
        return "it is about ticks 0 to " + check.ticks() + ", but the recording " + verb + " at tick " + tick;
    }

    private String readings(TickView view) {
        List<String> readings = condition.readings(view);
        return readings.isEmpty() ? "" : ", where " + String.join("; ", readings);
    }
}
