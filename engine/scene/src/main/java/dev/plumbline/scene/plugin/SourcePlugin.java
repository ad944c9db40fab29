package dev.plumbline.scene.plugin;

import dev.plumbline.scene.io.TextFiles;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles one Java source file in memory, and loads its public class. */
final class SourcePlugin {
    private SourcePlugin() {}

    /** Returns no classes if there are compile errors, which it adds to the problems. */
    static List<Class<?>> load(Path path, Set<PluginProblem> problems) throws IOException, ClassNotFoundException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new IOException("this Java runtime has no compiler; run Plumbline with a JDK");
        }
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        MemoryLoader loader = new MemoryLoader();
        try (JavaFileManager files = loader.storing(compiler.getStandardFileManager(null, null, null))) {
            compiler.getTask(new StringWriter(), files, diagnostics, options(), null, List.of(source(path)))
                    .call();
        }
        for (Diagnostic<?> found : diagnostics.getDiagnostics()) {
            if (found.getKind() == Diagnostic.Kind.ERROR) {
                String cause = found.getMessage(Locale.ROOT)
                        .replaceAll("\\s*\\R\\s*", "; ")
                        .replaceAll(" +", " ");
                problems.add(new PluginProblem(
                        String.valueOf(path.getFileName()), (int) Math.max(0, found.getLineNumber()), cause));
            }
        }
        if (!problems.isEmpty()) {
            return List.of();
        }
        for (String name : loader.compiled.keySet()) {
            Class<?> type = loader.loadClass(name);
            if (type.getEnclosingClass() == null && Modifier.isPublic(type.getModifiers()) && isPlugin(type)) {
                return List.of(type);
            }
        }
        throw new IOException("it has no public class that implements an extension point, such as Behaviour");
    }

    private static boolean isPlugin(@Nullable Class<?> type) {
        return type != null
                && (isPlugin(type.getSuperclass())
                        || Arrays.stream(type.getInterfaces())
                                .anyMatch(point -> point.getName().startsWith("dev.plumbline.")));
    }

    private static List<String> options() {
        // An empty entry would stand for the working folder, which may be a scene's.
        String classPath = Stream.of("jdk.module.path", "java.class.path")
                .map(property -> System.getProperty(property, ""))
                .flatMap(Pattern.compile(File.pathSeparator)::splitAsStream)
                .filter(entry -> !entry.isEmpty())
                .collect(Collectors.joining(File.pathSeparator));
        return List.of("-proc:none", "-implicit:none", "-g", "-classpath", classPath);
    }

    private static JavaFileObject source(Path path) throws IOException {
        StringWriter text = new StringWriter();
        TextFiles.decode(Files.readAllBytes(path)).transferTo(text);
        return new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text.toString();
            }

            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.endsWith("-info");
            }
        };
    }

    private static final class MemoryLoader extends ClassLoader {
        final Map<String, ByteArrayOutputStream> compiled = new TreeMap<>();

        MemoryLoader() {
            super(Plugins.class.getClassLoader());
        }

        JavaFileManager storing(JavaFileManager standard) {
            return new ForwardingJavaFileManager<>(standard) {
                @Override
                public JavaFileObject getJavaFileForOutput(
                        Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                    return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                        @Override
                        public OutputStream openOutputStream() {
                            return compiled.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                        }
                    };
                }
            };
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            ByteArrayOutputStream bytes = compiled.get(name);
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes.toByteArray(), 0, bytes.size());
        }
    }
}
