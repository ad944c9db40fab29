package dev.plumbline.editor.run;

import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneFiles;
import java.nio.file.Path;

/** The one place in the window that knows which kinds of run come from files. */
public final class RunFiles {
    private RunFiles() {}

    /** Whether the file holds a run's ticks, and not a scene to edit. */
    public static boolean holdsTicks(Path file) {
        return Recording.isRecording(file);
    }

    /** A scene file gives its timeline. The run may hold the file open, and is then {@link java.io.Closeable}. */
    public static Run open(Path file) throws SceneException {
        return holdsTicks(file)
                ? Recording.open(file)
                : new Timeline(SceneFiles.read(file).scene());
    }
}
