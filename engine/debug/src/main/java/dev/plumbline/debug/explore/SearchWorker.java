package dev.plumbline.debug.explore;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterContact;
import dev.plumbline.core.CharacterState;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Hit;
import dev.plumbline.core.Hits;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.MoverProbe;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Query;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.SceneCharacter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One thread's copy of the level, with the character in it, and the questions that the search asks there. */
final class SearchWorker {
    /** Feet this far into something loose no longer stand on it. */
    private static final double SUNK = -0.02;

    /** The least that a hurried fall goes in a tick, in cells. */
    private static final double HURRY = 1;

    private static final long SOLID = 1L << AuditLevel.FIXED | 1L << AuditLevel.LOOSE;

    private record Question(Vec3 position, @Nullable CharacterState state, Manoeuvre manoeuvre, boolean loose) {}

    final AuditLevel level;
    final World world = new World(AuditLevel.RATE);
    final CharacterBody hero;
    final ManoeuvreDriver driver;
    final Hits hits = new Hits(4);

    private final MoverProbe probe;
    private final Query ray = Query.ray().mask(SOLID);
    private final Query crouchedRoom;
    private final Query standingRoom;
    private final CharacterState resting;
    private final Trials trials;
    private boolean loose;

    /** The last place that the character was put at, and how it then was, since taking that back is quicker. */
    private @Nullable ReachedPlace lastPlace;

    private CharacterState lastState;
    private boolean lastLoose;

    /** The points that a trial's characters have been at, and the highest index of a solid that its states name. */
    private final List<Vec3> visited = new ArrayList<>();

    private int lastSolid;

    SearchWorker(AuditLevel level, Trials trials) {
        this.level = level;
        this.trials = trials;
        world.setGravity(level.up.times(-level.gravity));
        level.solids.forEach(solid -> world.add(solid.def()));
        hero = add(level.hero, level.crouched);
        resting = hero.save();
        lastState = resting;
        driver = new ManoeuvreDriver(level, hero, AuditLevel.RATE, input -> {
            hero.walk(input.walk());
            if (input.jump()) {
                hero.jump();
            }
            hero.advance();
            hero.walk(Vec3.ZERO);
        });
        // With no input it falls and slides the same way at any speed, so the search hurries it.
        driver.onFall = () -> world.setVelocity(
                hero.body(),
                level.up.times(Math.min(hero.velocity().dot(level.up), -HURRY * level.cell * AuditLevel.RATE)));
        Quat facing = world.rotation(hero.body());
        probe = new MoverProbe(world, level.shape(level.crouched, 0))
                .rotation(facing)
                .mask(SOLID)
                .ignore(hero.body());
        double margin = Math.min(0.01, level.hero.radius() / 10);
        crouchedRoom = Query.overlap(level.shape(level.crouched, margin))
                .rotation(facing)
                .mask(SOLID);
        standingRoom = Query.overlap(level.shape(level.hero.height(), margin))
                .rotation(facing)
                .mask(SOLID);
    }

    /** Adds a character that meets the level and no other character. */
    CharacterBody add(SceneCharacter settings, double height) {
        return world.add(AuditLevel.character(settings, height)
                .layer(AuditLevel.STOP + 1)
                .mask(SOLID));
    }

    /** Whether what moves or can be pushed is out of the way, and only there to be stood on, at each of its stops. */
    void setLoose(boolean on) {
        if (loose != on && hero.type() == CharacterType.MOVER) {
            loose = on;
            world.setMask(hero.body(), on ? SOLID | 1L << AuditLevel.STOP : SOLID);
            hero.setListener(on ? this::bearsOrIsFixed : null);
            probe.mask(on ? 1L << AuditLevel.FIXED : SOLID);
        }
    }

    boolean isLoose() {
        return loose;
    }

    /** Puts the character at a place, as it was when it got there. */
    void goTo(ReachedPlace place) {
        setLoose(loose || place.loose);
        if (place.state != null) {
            hero.restore(place.state);
        } else if (place == lastPlace && loose == lastLoose) {
            hero.restore(lastState);
        } else {
            put(place.position);
            lastPlace = place;
            lastLoose = loose;
            lastState = hero.save();
        }
    }

    /** Puts the character at the point of a place that is nearest to another. */
    void goTo(ReachedPlace place, Vec3 near) {
        goTo(place);
        Lanes lanes = place.lanes();
        if (place.tile != null && place.plain != null) {
            put(place.plain.feet(this, place.tile.closest(level.toGrid(near))));
        } else if (lanes != null && !putAlong(lanes, place.closest(near))) {
            goTo(place);
        }
    }

    /** Puts the character on the ground at about a point of a lane, and says whether it stands there. */
    boolean putAlong(Lanes lanes, Vec3 point) {
        double doubt = lanes.relief() + Plain.SPARE / 4;
        Vec3 top = level.above(point, doubt);
        put(level.above(top, -freeWay(top, level.up.times(-2 * doubt))));
        return hero.ground() == Ground.WALKABLE;
    }

    /** Makes a manoeuvre from a place, or remembers what came of it. A walk is made in one tick if it keeps to the ground. */
    Move move(ReachedPlace from, Manoeuvre manoeuvre) {
        setLoose(loose || from.loose);
        return recall(new Question(from.position, from.state, manoeuvre, loose), Move.class, () -> {
            goTo(from);
            lastSolid = ground();

            Manoeuvre.Kind kind = manoeuvre.kind();
            boolean dashes =
                    hero.type() == CharacterType.MOVER && (kind == Manoeuvre.Kind.STEP || kind == Manoeuvre.Kind.PRESS);
            ManoeuvreOutcome outcome = ManoeuvreOutcome.STANDS;
            if (!dashes || !driver.dash(manoeuvre.aim())) {
                if (dashes) {
                    visit(hero.position());
                    goTo(from);
                }
                outcome = driver.perform(manoeuvre);
            }
            if (trials.areKept()) {
                visited.addAll(driver.trail);
            }
            if (outcome != ManoeuvreOutcome.STANDS) {
                // A kill zone counts however far below it is.
                visit(level.above(hero.position(), -ManoeuvreDriver.DEEPEST_KILL));
            }
            lastSolid = Math.max(lastSolid, ground());
            return new Move(outcome, hero.save(), ground(), driver.lastLevel());
        });
    }

    /**
     * The answer to a question that an earlier search asked, or else that of a trial. That must {@link #visit} each point that
     * it takes a character to, and look at nothing that is not near one.
     */
    <T> T recall(Object question, Class<T> type, Supplier<T> trial) {
        if (!trials.areKept()) {
            return trial.get();
        }
        Trials.Trial known = trials.find(question);
        if (known == null) {
            visited.clear();
            lastSolid = -1;
            T result = trial.get();
            // A mover feels for steps and for ground well beyond where it goes.
            double feel = 2 * level.hero.stepHeight() + level.hero.snapDistance() + Plain.WIDE * level.cell;
            Quat toGrid = level.frame.inverse();
            Bounds space = Bounds.around(visited.stream().map(toGrid::rotate).toList())
                    .expanded(new Vec3(feel, feel + level.hero.height(), feel));
            known = new Trials.Trial(result, space, lastSolid);
            trials.add(question, known);
        }
        return type.cast(known.result());
    }

    void visit(Vec3 point) {
        if (trials.areKept()) {
            visited.add(point);
        }
    }

    /** Puts the character somewhere, at rest. */
    void put(Vec3 position) {
        hero.restore(resting);
        if (position.distanceTo(hero.position()) < level.cell) {
            // By way of somewhere else, since a move to where it already is would not look for ground.
            world.move(hero.body(), level.above(position, 1), MoveKind.TELEPORT);
        }
        world.move(hero.body(), position, MoveKind.TELEPORT);
    }

    /** The index of the solid that the character stands on, or -1. */
    int ground() {
        BodyId ground = hero.groundBody();
        return ground == null ? -1 : ground.index();
    }

    /** How far the crouched character could go straight from a place of its feet, of a whole move. */
    double freeWay(Vec3 feet, Vec3 move) {
        return probe.cast(level.above(feet, level.crouched / 2), move) * move.length();
    }

    /** Whether there is room for it with its feet at a place. */
    boolean fits(Vec3 feet, boolean standing) {
        Query room = standing ? standingRoom : crouchedRoom;
        return !world.any(room.from(level.above(feet, (standing ? level.hero.height() : level.crouched) / 2)), hits);
    }

    /** The first hit of a ray, which holds until the next question. */
    @Nullable
    Hit ray(Vec3 from, Vec3 direction, double distance) {
        return world.nearest(ray.from(from).along(direction, distance), hits) ? hits.block() : null;
    }

    boolean sees(Vec3 from, Vec3 to) {
        Vec3 way = to.minus(from);
        return way.length() == 0 || !world.any(ray.from(from).along(way, way.length()), hits);
    }

    private boolean bearsOrIsFixed(CharacterContact contact) {
        AuditLevel.Solid solid = level.solids.get(contact.body().index());
        if (solid.layer() == AuditLevel.FIXED) {
            return true;
        }
        // One that is low enough to step onto, as a lift's deck is, is no obstacle as it stands.
        return contact.gap() > SUNK
                && (level.isWalkable(contact.normal())
                        || level.bounds(solid).max().y() - level.height(hero.position()) <= level.hero.stepHeight());
    }
}
