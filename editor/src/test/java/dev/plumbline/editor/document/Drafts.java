package dev.plumbline.editor.document;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;

/** Writes and reads copies of unsaved work as recovery does, for the tests of other packages. */
public final class Drafts {
    private final Draft draft;

    /** What the next start would offer. */
    public record Offer(String name, Scene scene) {}

    public Drafts(Path folder) throws IOException {
        draft = Draft.create(folder);
    }

    public void write(Scene scene, String name) throws IOException {
        draft.write(scene, new Documents.Origin(name, null));
    }

    /** Leaves the copy as a killed window does. */
    public void abandon() throws IOException {
        draft.release();
    }

    public static Offer offeredIn(Path folder) throws IOException {
        Draft found = Objects.requireNonNull(Draft.abandonedIn(folder), "no work is offered");
        try {
            return new Offer(
                    found.origin().name(), SceneFiles.read(found.scene()).scene());
        } finally {
            found.release();
        }
    }
}
