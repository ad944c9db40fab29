package dev.plumbline.debug.explore;

import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Query;
import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Steers a character through one manoeuvre, with no more than a player's keys could give it. */
final class ManoeuvreDriver {
    /** How far below the level a kill zone is looked for, in metres. */
    static final double DEEPEST_KILL = 1e9;

    private static final double ARRIVED = 1e-3;
    /** Less than this share of its pace, for {@link #STALL_SECONDS}, is a standstill. */
    private static final double STALLED = 0.1;

    private static final double STALL_SECONDS = 0.05;
    private static final double LONGEST_FALL_SECONDS = 120;

    /** What it is told for one tick. */
    record Input(Vec3 walk, boolean jump) {}

    /** Where it has been at the end of each tick of the last manoeuvre, from its start. */
    final List<Vec3> trail = new ArrayList<>();
    /** Where it was last on the ground before it left it, or null if it never did. */
    @Nullable
    Vec3 brink;

    /** How many times longer than usual it pushes against something before it gives up. */
    int patience = 1;

    /** Is run before each tick in which it falls with no input. */
    Runnable onFall = () -> {};

    private final AuditLevel level;
    private final CharacterBody hero;
    private final double rate;
    private final Consumer<Input> tick;
    private final Query reaper;
    private final Hits hits = new Hits(1);
    private boolean killed;

    /** {@code tick} gives the character an input, and runs a tick of whatever world it is in. */
    ManoeuvreDriver(AuditLevel level, CharacterBody hero, double rate, Consumer<Input> tick) {
        this.level = level;
        this.hero = hero;
        this.rate = rate;
        this.tick = tick;
        reaper = Query.sweep(level.shape(level.crouched, 0)).rotation(level.frame);
    }

    /** Makes a manoeuvre from where the character is, until it stands again or never will. */
    ManoeuvreOutcome perform(Manoeuvre manoeuvre) {
        begin();
        switch (manoeuvre.kind()) {
            case STEP -> hold(manoeuvre.aim(), true);
            case PRESS -> hold(manoeuvre.aim(), false);
            case APPROACH -> approach(manoeuvre.aim());
            case JUMP, DROP -> {
                if (manoeuvre.runUp() != null) {
                    approach(manoeuvre.runUp());
                }
                leap(manoeuvre.aim(), manoeuvre.kind() == Manoeuvre.Kind.JUMP);
            }
            case RIDE -> await(manoeuvre.aim());
        }
        return land();
    }

    /**
     * Makes a walk in one tick, which a mover does as it would in many while it has ground. Says whether it kept that; if
     * not, the character is to be put back.
     */
    boolean dash(Vec3 aim) {
        begin();
        step(level.level(aim.minus(hero.position())).times(rate), false);
        return hero.ground() == Ground.WALKABLE && !killed;
    }

    /** The last point of its walk before a round base began to roll off the edge, or null if it never left the ground. */
    @Nullable
    Vec3 lastLevel() {
        if (brink == null) {
            return null;
        }
        int last = Math.max(0, trail.indexOf(brink));
        while (last > 0 && level.height(trail.get(0).minus(trail.get(last))) > 0.02) {
            last--;
        }
        return trail.get(last);
    }

    void idle(double seconds) {
        begin();
        for (int i = 0; i < seconds * rate; i++) {
            step(Vec3.ZERO, false);
        }
    }

    private void begin() {
        trail.clear();
        trail.add(hero.position());
        brink = null;
        killed = false;
    }

    /** Holds one direction for as long as the way to the aim would take if nothing were in it. */
    private void hold(Vec3 aim, boolean letsGoInTheAir) {
        Vec3 way = level.level(aim.minus(hero.position()));
        int ticks = ticksFor(way.length());
        for (int i = 0; i < ticks && !isOver() && !(letsGoInTheAir && brink != null); i++) {
            step(way.times(rate / ticks), false);
        }
    }

    private void approach(Vec3 aim) {
        int stalled = 0;
        double left = level.apart(aim, hero.position());
        for (int ticks = patience * 2 * ticksFor(left) + 4; ticks > 0 && left > ARRIVED && !isOver(); ticks--) {
            Vec3 walk = towards(aim);
            step(walk, false);
            double gain = left - level.apart(aim, hero.position());
            left -= gain;
            stalled = gain < STALLED * walk.length() / rate ? stalled + 1 : 0;
            if (stalled > patience * STALL_SECONDS * rate) {
                return;
            }
        }
    }

    /** Steers for a point all through a flight, which without a jump begins where the ground ends. */
    private void leap(Vec3 aim, boolean jumps) {
        int runUp = jumps ? 1 : ticksFor(level.apart(aim, hero.position()));
        for (int i = 0; i < runUp && (i == 0 || isStanding()); i++) {
            step(towards(aim), jumps);
        }
        for (int i = 0; i < LONGEST_FALL_SECONDS * rate && !isStanding() && !isOver(); i++) {
            // Against a steep slope that it is sliding down, steering could hold it in a notch for ever.
            step(i < 5 * rate ? towards(aim) : Vec3.ZERO, false);
        }
    }

    private void await(Vec3 aim) {
        for (int i = 0; i < LONGEST_FALL_SECONDS * rate && hero.position().distanceTo(aim) > 0.1 && !isOver(); i++) {
            step(Vec3.ZERO, false);
        }
    }

    private ManoeuvreOutcome land() {
        for (int i = 0; i < LONGEST_FALL_SECONDS * rate && !isStanding() && !isOver() && level.gravity > 0; i++) {
            if (hero.velocity().dot(level.up) <= 0) {
                onFall.run();
            }
            step(Vec3.ZERO, false);
        }
        return killed
                ? ManoeuvreOutcome.KILLED
                : isOver()
                        ? ManoeuvreOutcome.FALLS_FOR_EVER
                        : isStanding() ? ManoeuvreOutcome.STANDS : ManoeuvreOutcome.ADRIFT;
    }

    private Vec3 towards(Vec3 aim) {
        Vec3 way = level.level(aim.minus(hero.position()));
        return way.normalized()
                .times(Math.min(level.hero.walkSpeed(), way.length() < ARRIVED ? 0 : way.length() * rate));
    }

    private int ticksFor(double metres) {
        return level.hero.walkSpeed() > 0 ? (int) Math.min(1e6, Math.ceil(metres / level.hero.walkSpeed() * rate)) : 0;
    }

    private boolean isStanding() {
        return hero.ground() == Ground.WALKABLE;
    }

    private boolean isOver() {
        return killed || level.height(trail.get(trail.size() - 1)) < level.bottom();
    }

    private void step(Vec3 walk, boolean jump) {
        Vec3 before = hero.position();
        boolean stood = isStanding();

        tick.accept(new Input(walk, jump));
        trail.add(hero.position());
        if (brink == null && stood && !isStanding()) {
            brink = before;
        }
        if (level.hasKillZones) {
            Vec3 moved = hero.position().minus(before);
            // A fall that has left the level behind may still meet a kill zone far below it.
            boolean last = isOver();
            Vec3 way = last ? level.up.negated() : moved.length() > 0 ? moved : level.up;
            reaper.from(level.above(before, level.crouched / 2)).along(way, last ? DEEPEST_KILL : moved.length());
            killed |= level.killZones.any(reaper, hits);
        }
    }
}
