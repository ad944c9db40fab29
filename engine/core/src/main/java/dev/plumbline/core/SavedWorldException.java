package dev.plumbline.core;

import java.io.IOException;

/** Bytes that {@link World#load} refuses. The message says where and why, and the world is as it was. */
@SuppressWarnings("exports")
public final class SavedWorldException extends IOException {
    private static final long serialVersionUID = 1;

    SavedWorldException(IllegalArgumentException cause) {
        super("The saved world cannot be loaded: " + cause.getMessage(), cause);
    }
}
