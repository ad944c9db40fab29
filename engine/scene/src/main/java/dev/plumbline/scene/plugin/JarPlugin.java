package dev.plumbline.scene.plugin;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** A jar's class loader, and the classes that the jar offers as services of Plumbline. */
final class JarPlugin {
    private static final String SERVICES = "META-INF/services/";
    private static final String OUR_PACKAGES = "dev.plumbline.";

    private final Path path;
    private final URLClassLoader loader;
    private final List<String> classNames = new ArrayList<>();

    JarPlugin(Path path) throws IOException {
        this.path = path;
        loader = new URLClassLoader(new URL[] {path.toUri().toURL()}, Plugins.class.getClassLoader());
    }

    List<Class<?>> load() throws IOException, ClassNotFoundException {
        Map<String, Set<String>> services = declared();
        if (services.isEmpty()) {
            throw new IOException("it names no extension point of Plumbline in META-INF/services or module-info");
        }
        Set<Class<?>> classes = new LinkedHashSet<>();
        for (Map.Entry<String, Set<String>> service : services.entrySet()) {
            Class<?> point = Class.forName(service.getKey(), false, loader);
            for (String name : service.getValue()) {
                Class<?> type = Class.forName(name, false, loader);
                if (!point.isAssignableFrom(type)) {
                    throw new IOException(name + " does not implement " + point.getName());
                } else if (!loader.equals(type.getClassLoader())) {
                    throw new IOException("the program already has a class " + name);
                }
                classes.add(type);
            }
        }
        // A copy over the jar changes it in place, and by then it is too late to read the old classes.
        preload(name -> classes.stream().anyMatch(type -> name.startsWith(type.getPackageName())));
        return List.copyOf(classes);
    }

    /** Lets go of the file. A run that is under way may still need any of its classes, so they are loaded first. */
    void close(boolean inUse) {
        try (loader) {
            preload(name -> inUse);
        } catch (IOException e) {
            System.getLogger(JarPlugin.class.getName()).log(System.Logger.Level.WARNING, path + " was not closed", e);
        }
    }

    private void preload(Predicate<String> wanted) {
        for (String name : classNames) {
            try {
                if (wanted.test(name)) {
                    loader.loadClass(name);
                }
            } catch (ClassNotFoundException | LinkageError | SecurityException unusable) {
                // A library's class may need what is not there. It is an error only if the plugin uses it.
            }
        }
    }

    private Map<String, Set<String>> declared() throws IOException {
        Map<String, Set<String>> services = new TreeMap<>();
        try (JarFile jar = new JarFile(path.toFile())) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().startsWith(SERVICES + OUR_PACKAGES)) {
                    new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .map(line -> line.replaceAll("\\uFEFF|#.*", "").strip())
                            .filter(line -> !line.isEmpty())
                            .forEach(providers(services, entry.getName().substring(SERVICES.length()))::add);
                } else if (entry.getName().equals("module-info.class")) {
                    ModuleDescriptor.read(jar.getInputStream(entry)).provides().stream()
                            .filter(provides -> provides.service().startsWith(OUR_PACKAGES))
                            .forEach(provides ->
                                    providers(services, provides.service()).addAll(provides.providers()));
                } else if (entry.getName().endsWith(".class")) {
                    classNames.add(entry.getName().replaceFirst("\\.class$", "").replace('/', '.'));
                }
            }
        } catch (java.util.zip.ZipException e) {
            throw new IOException("it is not a jar, or is damaged (" + e.getMessage() + ")", e);
        }
        return services;
    }

    private static Set<String> providers(Map<String, Set<String>> services, String service) {
        return services.computeIfAbsent(service, key -> new LinkedHashSet<>());
    }
}
