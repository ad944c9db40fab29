package dev.plumbline.examples.docs;

import dev.plumbline.core.World;
import dev.plumbline.debug.DebugPort;
import java.io.IOException;

/** The code of docs/live.md. */
final class LiveSnippets {
    private LiveSnippets() {}

    static DebugPort open(World world) throws IOException {
        // snippet: open
        DebugPort port = DebugPort.open(world, "rally", "default", "glass");
        // end snippet
        return port;
    }
}
