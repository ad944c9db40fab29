package dev.plumbline.scene.script;

import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.behaviour.Behaviours;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Why a behaviour takes no further part in a run: it cannot run, it threw, or it hung. A frame holds a fault as a warning,
 * and so does a recording. Stored recordings are read by how these warnings begin, so that wording must not change.
 */
public record BehaviourFault(SceneBehaviour use, String warning) {
    private static final String NOT_RUN = " does not run: ";
    private static final String STOPPED = " was stopped";

    static BehaviourFault notRun(SceneBehaviour use, String cause) {
        return new BehaviourFault(use, subject(use) + NOT_RUN + cause);
    }

    /** The place is empty, or such as " at Kicker.java:12". */
    static BehaviourFault stopped(SceneBehaviour use, String place, String cause) {
        return new BehaviourFault(use, subject(use) + STOPPED + place + ": " + cause);
    }

    /** The faults that any run of a scene would begin with. */
    public static List<BehaviourFault> atStart(Scene scene) {
        return scene.behaviours().stream()
                .flatMap(use -> Behaviours.problems(scene, use).stream().map(problem -> notRun(use, problem)))
                .toList();
    }

    /** The faults that arose in a frame's tick. */
    public static List<BehaviourFault> in(Scene scene, Frame frame) {
        List<BehaviourFault> faults = new ArrayList<>();
        for (String warning : frame.warnings()) {
            for (SceneBehaviour use : scene.behaviours()) {
                if (warning.startsWith(subject(use) + NOT_RUN) || warning.startsWith(subject(use) + STOPPED)) {
                    faults.add(new BehaviourFault(use, warning));
                }
            }
        }
        return faults;
    }

    /** The warning, with the script's name if it lacks that. */
    public String text() {
        String subject = subject(use);
        return warning.contains(use.use())
                ? warning
                : subject + " (" + Words.name(use.use()) + ")" + warning.substring(subject.length());
    }

    static String subject(SceneBehaviour use) {
        return "the behaviour " + Words.name(use.id());
    }

    /** The line of a script from outside. That of a bundled one would be no help, and would differ between releases. */
    static String place(Class<?> script, StackTraceElement[] stack) {
        if (!Objects.equals(script.getClassLoader(), BehaviourFault.class.getClassLoader())) {
            for (StackTraceElement frame : stack) {
                if (frame.getClassName().startsWith(script.getName()) && frame.getLineNumber() > 0) {
                    return " at " + frame.getFileName() + ":" + frame.getLineNumber();
                }
            }
        }
        return "";
    }
}
