package dev.plumbline.benchmarks;

import dev.plumbline.core.Events;
import dev.plumbline.scene.Scene;

/** A scene on this engine, in a game that reads the kind and the bodies of every event. */
final class ReportingTrial extends PlumblineTrial {
    private long reports;

    ReportingTrial(Scene scene) {
        super(scene, 1);
    }

    @Override
    public void step() {
        super.step();
        Events events = world.events();
        for (int i = 0; i < events.size(); i++) {
            sink += events.kind(i).name().length()
                    + events.a(i).index()
                    + events.b(i).index();
        }
        reports += events.size();
    }

    @Override
    public long reports() {
        return reports;
    }
}
