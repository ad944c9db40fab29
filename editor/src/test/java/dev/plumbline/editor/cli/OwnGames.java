package dev.plumbline.editor.cli;

import dev.plumbline.core.World;
import dev.plumbline.debug.DebugPort;
import dev.plumbline.debug.live.GameFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Games that listen in a test's own folder, which is where commands look until this is closed. */
final class OwnGames implements AutoCloseable {
    private final List<DebugPort> ports = new ArrayList<>();

    OwnGames(Path folder, String... names) throws IOException {
        System.setProperty(GameFolder.PROPERTY, folder.resolve("g").toString());
        for (String name : names) {
            ports.add(DebugPort.open(new World(), name));
        }
    }

    @Override
    public void close() throws IOException {
        System.clearProperty(GameFolder.PROPERTY);
        for (DebugPort port : ports) {
            port.close();
        }
    }
}
