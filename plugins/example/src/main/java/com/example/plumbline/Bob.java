package com.example.plumbline;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.behaviour.Behaviour;
import dev.plumbline.scene.behaviour.Setting;
import dev.plumbline.scene.behaviour.Tick;
import java.util.List;

/** Moves a body up and down. This file also works by itself in the plugin folder. */
public final class Bob implements Behaviour {
    private static final Setting<String> BODY = Setting.body("body", "What moves.");
    private static final Setting<Double> HEIGHT = Setting.number("height", "Metres to either side.", 0.5);

    @Override
    public List<Setting<?>> settings() {
        return List.of(BODY, HEIGHT);
    }

    @Override
    public void tick(Tick tick) {
        Frame.BodyState body = tick.body(tick.get(BODY));
        if (body != null) {
            Vec3 home = tick.recall("home", body.position());
            tick.remember("home", home);
            // StrictMath gives the same bits on every machine, and Math need not.
            double rise = tick.get(HEIGHT) * StrictMath.sin(Math.PI * tick.time());
            tick.apply(Action.Move.to(body.id(), home.plus(Vec3.Y.times(rise))));
        }
    }
}
