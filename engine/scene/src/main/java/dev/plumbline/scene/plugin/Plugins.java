package dev.plumbline.scene.plugin;

import dev.plumbline.scene.io.FileErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what implements an extension point: on the class path or module path with {@link ServiceLoader}, and in the
 * plugin folder once the program has called {@link #loadFolder}. It may be used from any thread.
 */
public final class Plugins {
    private static final Map<Class<?>, List<?>> BUNDLED = new HashMap<>();
    private static final Map<Path, PluginFile> FILES = new TreeMap<>();
    private static final Set<PluginProblem> PROBLEMS = new LinkedHashSet<>();
    private static final Object LOADING = new Object();
    private static @Nullable Path loaded;
    private static volatile @Nullable PluginProblem unreadable;

    private Plugins() {}

    /** The folder that {@code PLUMBLINE_PLUGINS} names, or else {@code .plumbline/plugins} in the home folder. */
    public static Path userFolder() {
        String named = System.getenv("PLUMBLINE_PLUGINS");
        return named == null || named.isBlank()
                ? Path.of(System.getProperty("user.home"), ".plumbline", "plugins")
                : Path.of(named);
    }

    /**
     * Makes the folder's plugins the ones in use, in place of those of an earlier call. Files that have not changed
     * since then stay as they are. A folder that does not exist has no plugins.
     *
     * @return whether any file came, went or changed
     */
    public static boolean loadFolder(Path folder) {
        // Compiling takes a second or two, in which others must still get the plugins that are in use.
        synchronized (LOADING) {
            Map<Path, PluginFile> next = new TreeMap<>();
            Map<Path, PluginFile> known = files();
            for (Path path : listing(folder)) {
                PluginFile file = known.get(path);
                next.put(path, file == null || file.isStale() ? new PluginFile(path) : file);
            }
            use(folder, next);
            known.values().stream().filter(file -> !next.containsValue(file)).forEach(PluginFile::close);
            return !next.equals(known);
        }
    }

    /** The folder that was last loaded, or null. */
    public static synchronized @Nullable Path folder() {
        return loaded;
    }

    private static List<Path> listing(Path folder) {
        try (Stream<Path> listing = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            List<Path> files = listing.filter(PluginFile::isPlugin).toList();
            unreadable = null;
            return files;
        } catch (IOException | UncheckedIOException e) {
            IOException cause = e instanceof IOException checked ? checked : new IOException(e.getMessage(), e);
            unreadable = new PluginProblem(folder.toString(), 0, "cannot be read: " + FileErrors.cause(cause));
            return List.of();
        }
    }

    private static synchronized Map<Path, PluginFile> files() {
        return new TreeMap<>(FILES);
    }

    private static synchronized void use(Path folder, Map<Path, PluginFile> files) {
        loaded = folder;
        FILES.clear();
        FILES.putAll(files);
    }

    /** One instance of each working implementation: the program's own first, then the folder's by file name. */
    public static synchronized <T> List<T> all(Class<T> point) {
        List<T> found = new ArrayList<>();
        if (!BUNDLED.containsKey(point)) {
            BUNDLED.put(point, bundled(point));
        }
        BUNDLED.get(point).forEach(plugin -> found.add(point.cast(plugin)));
        FILES.values().forEach(file -> found.addAll(file.instances(point)));
        return List.copyOf(found);
    }

    /**
     * Records that a plugin threw. One from the folder is left out of {@link #all} until its file changes. One that
     * came with the program stays, since the user could not bring it back.
     */
    public static synchronized PluginProblem setAside(Object plugin, Throwable cause) {
        for (PluginFile file : FILES.values()) {
            if (file.owns(plugin)) {
                return file.setAside(cause);
            }
        }
        return new PluginProblem(plugin.getClass().getName(), 0, "it failed with " + cause);
    }

    /** What is wrong with the plugins that were set aside. */
    public static synchronized List<PluginProblem> problems() {
        List<PluginProblem> all = new ArrayList<>(PROBLEMS);
        Stream.ofNullable(unreadable).forEach(all::add);
        FILES.values().forEach(file -> all.addAll(file.problems()));
        return List.copyOf(all);
    }

    private static <T> List<T> bundled(Class<T> point) {
        Plugins.class.getModule().addReads(point.getModule()).addUses(point);
        Iterator<T> providers =
                ServiceLoader.load(point, point.getClassLoader()).iterator();
        List<T> found = new ArrayList<>();
        while (true) {
            try {
                if (!providers.hasNext()) {
                    return found;
                }
                found.add(providers.next());
            } catch (ServiceConfigurationError | LinkageError e) {
                // The same error twice means that the loader cannot get past it.
                if (!PROBLEMS.add(new PluginProblem(point.getName(), 0, String.valueOf(e.getMessage())))) {
                    return found;
                }
            }
        }
    }
}
