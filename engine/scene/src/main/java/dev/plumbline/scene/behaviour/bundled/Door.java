package dev.plumbline.scene.behaviour.bundled;

import dev.plumbline.core.EventKind;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.behaviour.Behaviour;
import dev.plumbline.scene.behaviour.Setting;
import dev.plumbline.scene.behaviour.Tick;
import java.util.List;

/** Slides a body open while something is in a sensor, and shut again after a delay. */
public final class Door implements Behaviour {
    private static final Setting<String> DOOR = Setting.body("door", "The kinematic body that slides.");
    private static final Setting<String> SENSOR = Setting.body("sensor", "Anything else in this sensor opens it.");
    private static final Setting<Vec3> SLIDE =
            Setting.vector("slide", "From shut to open, in metres of the world.", new Vec3(0, 2, 0));
    private static final Setting<Double> SPEED = Setting.number("speed", "Metres a second.", 3);
    private static final Setting<Double> DELAY =
            Setting.number("delay", "Seconds that it stays open once the sensor is empty.", 0.5);

    @Override
    public String name() {
        return "door";
    }

    @Override
    public String description() {
        return "A sliding door that a sensor opens.";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(DOOR, SENSOR, SLIDE, SPEED, DELAY);
    }

    @Override
    public void tick(Tick tick) {
        String id = tick.get(DOOR);
        if (id.isEmpty() || tick.get(SENSOR).isEmpty() || tick.get(SPEED) <= 0) {
            throw new IllegalArgumentException("it needs a door, a sensor and a speed above 0");
        }
        Frame.BodyState door = tick.body(id);
        if (door == null) {
            return;
        }
        Vec3 shut = tick.recall("shut", door.position());
        tick.remember("shut", shut);
        if (isOccupied(tick)) {
            tick.remember("openUntil", tick.time() + Math.max(0, tick.get(DELAY)));
        }
        Vec3 goal = tick.time() <= tick.recall("openUntil", 0.0) ? shut.plus(tick.get(SLIDE)) : shut;
        Vec3 left = goal.minus(door.position());
        double step = tick.get(SPEED) * tick.length();
        if (left.length() > 0) {
            Vec3 next = left.length() <= step ? goal : door.position().plus(left.times(step / left.length()));
            if (!tick.apply(Action.Move.to(id, next))) {
                throw new IllegalArgumentException("it cannot move " + id);
            }
        }
    }

    private static boolean isOccupied(Tick tick) {
        return tick.events().stream()
                .anyMatch(event -> event.kind() != EventKind.EXIT
                        && event.a().equals(tick.get(SENSOR))
                        && !event.b().equals(tick.get(DOOR)));
    }
}
