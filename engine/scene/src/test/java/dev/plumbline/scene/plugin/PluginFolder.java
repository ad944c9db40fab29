package dev.plumbline.scene.plugin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A plugin folder for the length of a test. */
public abstract class PluginFolder {
    @TempDir
    protected Path folder;

    @AfterEach
    void unload() {
        Plugins.loadFolder(folder.resolve("none"));
    }

    /** Saves a behaviour with these members, all on line 2, and this body of its tick method, from line 3. */
    protected void script(String name, String members, String body) {
        save(
                name + ".java",
                "import dev.plumbline.core.*; import dev.plumbline.scene.*; import dev.plumbline.scene.behaviour.*;\n"
                        + "public class " + name + " implements Behaviour { " + members
                        + " public void tick(Tick tick) {\n" + body + "}}");
    }

    protected void save(String name, String text) {
        try {
            Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Plugins.loadFolder(folder);
    }
}
