package dev.plumbline.examples.rally;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterDef;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Events;
import dev.plumbline.core.Hits;
import dev.plumbline.core.JointId;
import dev.plumbline.core.Journal;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.Scene;
import java.util.Objects;
import java.util.Set;

/**
 * The crew beside the start. A guard walks through a powered door, a courier throws a parcel and shoots at it and at a target, and
 * a marshal jumps up through a shelf. All that is over before the players' first input, so no rollback reaches it.
 */
final class Paddock {
    private static final int THROW = 20;
    private static final int SHOOT = 100;
    private static final int FIRE = 120;
    private static final int JUMP = 140;

    /** In degrees a second, and N·m. */
    private static final double DOOR_SPEED = 120;

    private static final double DOOR_TORQUE = 900;

    private final World world;
    private final Journal journal;
    private final Set<Bug> bugs;
    private final CharacterBody guard;
    private final CharacterBody mechanic;
    private final CharacterBody courier;
    private final CharacterBody marshal;
    private final BodyId parcel;
    private final JointId doorHinge;
    private final Query gun = Query.ray().name("gun");
    private int inDoorway;

    Paddock(World world, Scene level, Set<Bug> bugs) {
        this.world = world;
        this.bugs = bugs;
        journal = world.journal();
        guard = add(level, "guard");
        mechanic = add(level, "mechanic");
        courier = add(level, "courier");
        marshal = add(level, "marshal");
        parcel = named("parcel");
        doorHinge = Objects.requireNonNull(world.findJoint("door-hinge"));
        gun.ignore(courier.body()).ignore(parcel);

        BodyId shelf = named("shelf");
        // The shelf bears him from above, and lets him through from below. Speeds are in m/s.
        double fastest = bugs.contains(Bug.LANDING) ? 1 : Double.POSITIVE_INFINITY;
        marshal.setListener(contact -> !contact.body().equals(shelf)
                || (contact.normal().y() > 0.9
                        && contact.gap() > -0.01
                        && -world.velocity(marshal.body()).y() < fastest));
    }

    private CharacterBody add(Scene level, String name) {
        return world.add(CharacterDef.of(CharacterType.MOVER)
                .name(name)
                .jumpSpeed(7.5)
                .position(level.markers().require(name).position()));
    }

    void beforeStep() {
        long tick = world.tick();
        guard.walk(0, 0, world.position(guard.body()).z() < 5 ? 2.5 : 0);
        mechanic.walk(tick > 10 && tick < 60 ? 2 : 0, 0, 0);
        if (tick == THROW) {
            throwParcel();
        } else if (tick == SHOOT) {
            shootAt(world.position(parcel));
        } else if (tick == FIRE) {
            fireAt(world.position(named("target")));
        } else if (tick == JUMP) {
            marshal.jump();
            journal.note("the marshal jumps", marshal.body());
        }
    }

    void afterStep() {
        Events events = world.events();
        for (int i = 0; i < events.size(); i++) {
            BodyId other = events.b(i);
            EventKind kind = events.kind(i);
            if (events.a(i).equals(named("target")) && kind == EventKind.ENTER) {
                journal.note("bull's-eye", other);
            } else if (events.a(i).equals(named("doorway"))
                    && kind != EventKind.STAY
                    && (other.equals(guard.body()) || other.equals(mechanic.body()))) {
                inDoorway += kind == EventKind.ENTER ? 1 : -1;
                driveDoor(bugs.contains(Bug.DOOR) ? kind == EventKind.ENTER : inDoorway > 0);
            }
        }
    }

    private void driveDoor(boolean open) {
        world.setMotor(doorHinge, open ? DOOR_SPEED : -DOOR_SPEED, DOOR_TORQUE);
        journal.value("door", open ? "open" : "shut");
    }

    private void throwParcel() {
        world.setType(parcel, BodyType.DYNAMIC);
        world.setVelocity(parcel, new Vec3(0, 2, 3));
        if (!bugs.contains(Bug.SHOT)) {
            gun.ignoreNone().ignore(courier.body());
        }
    }

    private void shootAt(Vec3 aim) {
        Vec3 way = aim.minus(muzzle()).normalized();
        Hits hits = new Hits();
        journal.bookmark("the courier shoots", courier.body());
        if (world.nearest(gun.from(muzzle()).along(way, 20), hits)
                && hits.block().body().equals(parcel)) {
            world.applyImpulse(parcel, way.times(20));
            journal.note("the parcel is hit", parcel);
        }
    }

    private void fireAt(Vec3 aim) {
        Vec3 way = aim.minus(muzzle()).normalized();
        journal.arrow("aim", muzzle(), aim, 0xff8800);
        journal.bookmark("the courier fires", courier.body());
        world.add(BodyDef.of(Shape.sphere(0.05))
                .name("bullet")
                .type(BodyType.DYNAMIC)
                .ccd(!bugs.contains(Bug.BULLET))
                .position(muzzle().plus(way.times(0.5)))
                .velocity(way.times(90)));
    }

    private Vec3 muzzle() {
        return world.position(courier.body()).plus(Vec3.Y.times(1.5));
    }

    private BodyId named(String name) {
        return Objects.requireNonNull(world.find(name), () -> "the level has no body named " + name);
    }
}
