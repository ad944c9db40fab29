package dev.plumbline.scene.plugin;

/**
 * Why a plugin does not work.
 *
 * @param plugin the name of its file in the plugin folder, or of its class if it came with the program
 * @param line the line in a {@code .java} file, from 1, or 0 if there is none
 */
public record PluginProblem(String plugin, int line, String cause) {
    /** One line for people. */
    @Override
    public String toString() {
        return "plugin " + plugin + (line > 0 ? ":" + line : "") + ": " + cause;
    }
}
