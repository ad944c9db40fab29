package dev.plumbline.editor.run;

import dev.plumbline.scene.behaviour.Behaviour;
import dev.plumbline.scene.behaviour.Behaviours;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The thread of a run loop, and a watch on the one thing that can hold it up for good: a behaviour's own code. */
final class SimulationThread {
    private final RunLoop loop;
    private final Thread thread;

    SimulationThread(RunLoop.Listener listener) {
        loop = new RunLoop(listener);
        thread = new Thread(loop, "plumbline: simulation");
        thread.setDaemon(true);
        thread.start();
    }

    RunLoop loop() {
        return loop;
    }

    /** If it has been held up for this long, and is in a behaviour, a sentence that says where. */
    @Nullable
    String stall(long millis) {
        if (loop.busyMillis() < millis) {
            return null;
        }
        List<Behaviour> installed = Behaviours.installed();
        for (StackTraceElement frame : thread.getStackTrace()) {
            for (Behaviour behaviour : installed) {
                if (frame.getClassName().equals(behaviour.getClass().getName())) {
                    return "the behaviour " + behaviour.name() + " has not returned, and is at " + frame.getFileName()
                            + ":" + frame.getLineNumber() + ". Mend its script, or delete it from the scene.";
                }
            }
        }
        return null;
    }

    /** Java cannot stop a thread, so one that is held up runs on until the program ends. */
    void abandon() {
        thread.interrupt();
    }
}
