package dev.plumbline.debug.recording;

import dev.plumbline.debug.Run;
import dev.plumbline.scene.script.BehaviourFault;
import dev.plumbline.scene.work.WorkerThread;
import java.util.ArrayList;
import java.util.List;

/** Finds the behaviours' faults in a run. Only the frame in which one arose tells of it. */
public final class RecordedFaults {
    private RecordedFaults() {}

    public static List<BehaviourFault> upTo(Run run, int lastTick) {
        List<BehaviourFault> faults = new ArrayList<>();
        if (!run.scene().behaviours().isEmpty()) {
            for (int tick = run.firstTick(); tick <= lastTick; tick = run.tickFrom(tick + 1)) {
                WorkerThread.stopIfInterrupted();
                faults.addAll(BehaviourFault.in(run.scene(), run.frameAt(tick)));
            }
        }
        return faults;
    }
}
