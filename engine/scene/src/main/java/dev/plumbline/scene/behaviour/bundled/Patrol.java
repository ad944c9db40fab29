package dev.plumbline.scene.behaviour.bundled;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.behaviour.Behaviour;
import dev.plumbline.scene.behaviour.Setting;
import dev.plumbline.scene.behaviour.Tick;
import java.util.List;

/** Walks a character in straight lines from marker to marker, round and round. */
public final class Patrol implements Behaviour {
    /** Metres from a marker, measured across the ground, that count as being there. */
    private static final double NEAR = 0.1;

    private static final Setting<String> CHARACTER = Setting.character("character", "Who walks.");
    private static final Setting<List<String>> ROUTE = Setting.markers("markers", "The markers to visit, in order.");
    private static final Setting<Double> SPEED = Setting.number("speed", "Metres a second.", 2);
    private static final Setting<Double> PAUSE = Setting.number("pause", "Seconds of standing at each marker.", 0);

    @Override
    public String name() {
        return "patrol";
    }

    @Override
    public String description() {
        return "Walks a character from marker to marker.";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(CHARACTER, ROUTE, SPEED, PAUSE);
    }

    @Override
    public void tick(Tick tick) {
        String id = tick.get(CHARACTER);
        List<String> route = tick.get(ROUTE);
        Frame.BodyState walker = tick.body(id);
        if (walker == null || route.isEmpty() || tick.get(SPEED) <= 0) {
            throw new IllegalArgumentException("it needs a character, markers and a speed above 0");
        }
        int next = tick.recall("next", 0);
        Vec3 up = tick.scene().characters().require(id).up().normalized();
        Vec3 toMarker =
                tick.scene().markers().require(route.get(next)).position().minus(walker.position());
        Vec3 left = toMarker.minus(up.times(toMarker.dot(up)));
        boolean walking = tick.time() > tick.recall("standUntil", 0.0);
        if (walking && left.length() <= NEAR) {
            tick.remember("next", (next + 1) % route.size());
            tick.remember("standUntil", tick.time() + tick.get(PAUSE));
            walking = false;
        }
        double speed = walking ? Math.min(tick.get(SPEED), left.length() / tick.length()) : 0;
        tick.apply(new Action.Walk(id, left.normalized().times(speed)));
    }
}
