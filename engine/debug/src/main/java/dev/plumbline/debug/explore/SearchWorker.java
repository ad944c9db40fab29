package dev.plumbline.debug.explore;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterContact;
import dev.plumbline.core.CharacterState;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.Hit;
import dev.plumbline.core.Hits;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.MoverProbe;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Query;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.SceneCharacter;
import org.jspecify.annotations.Nullable;

/** One thread's copy of the level, with the character in it, and the questions that the search asks there. */
final class SearchWorker {
    /** Feet this far into something loose no longer stand on it. */
    private static final double SUNK = -0.02;

    private static final long SOLID = 1L << AuditLevel.FIXED | 1L << AuditLevel.LOOSE;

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
    private boolean loose;

    SearchWorker(AuditLevel level) {
        this.level = level;
        world.setGravity(level.up.times(-level.gravity));
        level.solids.forEach(solid -> world.add(solid.def()));
        hero = add(level.hero, level.crouched);
        resting = hero.save();
        driver = new ManoeuvreDriver(level, hero, AuditLevel.RATE, input -> hero.advance());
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
        if (place.state == null) {
            put(place.position);
        } else {
            hero.restore(place.state);
        }
    }

    /** Puts the character somewhere, at rest. */
    void put(Vec3 position) {
        hero.restore(resting);
        // By way of somewhere else, since a move to where it already is would not look for ground.
        world.move(hero.body(), level.above(position, 1), MoveKind.TELEPORT);
        world.move(hero.body(), position, MoveKind.TELEPORT);
    }

    /** What the character stands on. */
    AuditLevel.@Nullable Solid ground() {
        BodyId ground = hero.groundBody();
        return ground == null ? null : level.solids.get(ground.index());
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
