package dev.plumbline.editor.document;

import dev.plumbline.editor.model.Editor;
import dev.plumbline.inspectors.ui.Ui;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;

/** Meets an exception that nothing expected: it keeps a copy of the unsaved work at once, and offers a report. */
public final class Faults implements Thread.UncaughtExceptionHandler {
    /** One fault often brings others, and a fault in drawing comes again with each pulse. */
    private static final int MOST_KINDS = 20;

    private static final long QUIET_NANOS = 10_000_000_000L;
    private static final int STEPS_REPORTED = 10;
    private static final System.Logger LOG = System.getLogger(Faults.class.getName());

    private final Editor editor;
    private final Documents documents;
    private final Recovery recovery;
    private final Prompts prompts;
    private final Runnable letGo;
    /** The first of each kind, by its class and where it was thrown. */
    private final Map<String, Throwable> met = new LinkedHashMap<>();

    private long asked = System.nanoTime() - QUIET_NANOS;

    /** @param letGo ends any drag, since no command runs during one, not even Save */
    public Faults(Editor editor, Documents documents, Recovery recovery, Prompts prompts, Runnable letGo) {
        this.editor = editor;
        this.documents = documents;
        this.recovery = recovery;
        this.prompts = prompts;
        this.letGo = letGo;
    }

    /** Any thread may call it. */
    @Override
    public void uncaughtException(Thread thread, Throwable fault) {
        Platform.runLater(() -> meet(fault));
    }

    private void meet(Throwable fault) {
        String kind = fault.getClass() + " "
                + Arrays.stream(fault.getStackTrace()).limit(3).toList();
        if (met.size() == MOST_KINDS || met.putIfAbsent(kind, fault) != null) {
            return;
        }
        LOG.log(System.Logger.Level.ERROR, "A fault in the editor", fault);
        if (System.nanoTime() - asked >= QUIET_NANOS) {
            asked = System.nanoTime();
            recovery.keepNow(fate -> prompts.fail(
                    "Plumbline has met a fault of its own",
                    fate + "\n\nA report helps to mend it. It holds no file of yours, and is sent nowhere.\n\n"
                            + fault.toString().lines().findFirst().orElse(""),
                    new Prompts.Choice("Save a report…", this::saveReport),
                    new Prompts.Choice("Copy the report", () -> Ui.copyToClipboard(report()))));
        }
        letGo.run();
    }

    private void saveReport() {
        String report = report();
        editor.export("report.txt", () -> report);
    }

    private String report() {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        out.println(Installation.name());
        Stream.of("java.vendor", "java.version", "javafx.version", "os.name", "os.version", "os.arch")
                .forEach(key -> out.println(key + ": " + System.getProperty(key)));
        out.println("Heap limit: " + (Runtime.getRuntime().maxMemory() >> 20) + " MB");
        out.println("Document: " + documents.name().get());
        out.println("Bodies: " + editor.scene().bodies().size());
        out.println("Tick: " + editor.playback().tick());
        out.println("Edits, latest first: "
                + editor.session().undoable().limit(STEPS_REPORTED).collect(Collectors.joining("; ")));
        for (Throwable fault : met.values()) {
            out.println();
            fault.printStackTrace(out);
        }
        return text.toString();
    }
}
