package dev.plumbline.scene.plugin;

import dev.plumbline.scene.io.FileErrors;
import dev.plumbline.scene.io.FileStamp;
import dev.plumbline.scene.work.HangLimit;
import dev.plumbline.scene.work.WorkerThread;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** One jar or Java source file of the plugin folder, with a class loader of its own. Any fault sets all of it aside. */
final class PluginFile {
    private final String name;
    private final FileStamp stamp;
    private final List<Class<?>> classes = new ArrayList<>();
    private final Map<Class<?>, Object> instances = new HashMap<>();
    private final Set<PluginProblem> problems = new LinkedHashSet<>();
    private @Nullable JarPlugin jar;

    PluginFile(Path path) {
        this.name = String.valueOf(path.getFileName());
        this.stamp = FileStamp.of(path);
        try {
            jar = hasEnding(path, ".jar") ? new JarPlugin(path) : null;
            classes.addAll(jar != null ? jar.load() : SourcePlugin.load(path, problems));
        } catch (IOException e) {
            problems.add(new PluginProblem(name, 0, "set aside: " + FileErrors.cause(e)));
        } catch (ClassNotFoundException | RuntimeException | Error e) {
            setAside(e);
        }
        if (classes.isEmpty()) {
            close();
        }
    }

    /** For a file that has changed or gone. What was made of it keeps working. */
    void close() {
        if (jar != null) {
            jar.close(!classes.isEmpty());
            jar = null;
        }
    }

    static boolean isPlugin(Path path) {
        // Text editors and macOS leave hidden files with the same ending.
        return (hasEnding(path, ".jar") || hasEnding(path, ".java"))
                && !String.valueOf(path.getFileName()).startsWith(".")
                && Files.isRegularFile(path);
    }

    private static boolean hasEnding(Path path, String ending) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    boolean isStale() {
        return !stamp.isCurrent();
    }

    <T> List<T> instances(Class<T> point) {
        List<T> found = new ArrayList<>();
        for (Class<?> type : classes) {
            if (problems.isEmpty() && point.isAssignableFrom(type)) {
                try {
                    if (!instances.containsKey(type)) {
                        instances.put(type, make(type.getConstructor(), point));
                    }
                    found.add(point.cast(instances.get(type)));
                } catch (NoSuchMethodException | IllegalAccessException e) {
                    problems.add(new PluginProblem(
                            name,
                            0,
                            "set aside: " + type.getName()
                                    + " must be public, with a public constructor without arguments"));
                } catch (InvocationTargetException | ExceptionInInitializerError e) {
                    setAside(Objects.requireNonNullElse(e.getCause(), e));
                } catch (TimeoutException e) {
                    String cause = "making a " + type.getName() + " hung for " + HangLimit.seconds() + " s";
                    problems.add(new PluginProblem(name, 0, "set aside: " + cause));
                } catch (ReflectiveOperationException | Error e) {
                    setAside(e);
                }
            }
        }
        return problems.isEmpty() ? found : List.of();
    }

    /** A behaviour works on any thread, so one whose constructor never returns can be given up. A panel may not. */
    private static Object make(Constructor<?> constructor, Class<?> point)
            throws ReflectiveOperationException, TimeoutException {
        if (!point.getSimpleName().equals("Behaviour")) {
            return constructor.newInstance();
        }
        try {
            return WorkerThread.start("new behaviour", constructor::newInstance)
                    .result()
                    .orTimeout(HangLimit.seconds(), TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof TimeoutException hung) {
                throw hung;
            } else if (e.getCause() instanceof ReflectiveOperationException refused) {
                throw refused;
            } else if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        }
    }

    boolean owns(Object plugin) {
        return !classes.isEmpty()
                && Objects.equals(
                        classes.get(0).getClassLoader(), plugin.getClass().getClassLoader());
    }

    PluginProblem setAside(Throwable cause) {
        int line = Arrays.stream(cause.getStackTrace())
                .filter(frame -> name.equals(frame.getFileName()))
                .mapToInt(StackTraceElement::getLineNumber)
                .findFirst()
                .orElse(0);
        PluginProblem problem = new PluginProblem(name, Math.max(0, line), "set aside after " + cause);
        problems.add(problem);
        return problem;
    }

    Set<PluginProblem> problems() {
        return problems;
    }
}
