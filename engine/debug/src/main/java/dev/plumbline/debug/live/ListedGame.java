package dev.plumbline.debug.live;

import java.nio.file.Path;

/** A game that a window can attach to. A game that restarts has the same name, and another process and socket. */
public record ListedGame(String name, long process, Path socket) {
    /** Such as "rally (process 4711)". */
    public String title() {
        return name + " (process " + process + ")";
    }
}
