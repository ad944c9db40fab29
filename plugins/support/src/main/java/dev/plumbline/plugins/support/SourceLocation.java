package dev.plumbline.plugins.support;

import dev.plumbline.scene.SceneException;

/** A place in a file that is being imported. */
public interface SourceLocation {
    /** An error to throw, which names the file and this place. */
    SceneException error(String cause);
}
