package dev.plumbline.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Holds the exported API and the command line to config/api.txt: nothing listed there may go or change. Before a
 * release, {@code -Dplumbline.promise=true} adds what is new.
 */
class PromisesTest {
    private static final Path LISTING = Outcome.ROOT.resolve("config/api.txt");
    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");
    private static final Pattern COMMON_PACKAGE = Pattern.compile("java\\.(lang|util)\\.(?=[A-Z])|dev\\.plumbline\\.");

    private final Set<String> offered = new TreeSet<>();

    @Test
    void everythingThatWasPromisedIsStillThere() throws IOException, ClassNotFoundException {
        Outcome.commandWords().forEach(words -> offered.add("plumbline " + words));
        for (String module : List.of("engine/core", "engine/scene", "engine/debug", "inspectors", "plugins/navmesh")) {
            Path sources = Outcome.ROOT.resolve(module).resolve("src/main/java");
            for (Matcher export = EXPORT.matcher(Files.readString(sources.resolve("module-info.java")));
                    export.find(); ) {
                listPackage(export.group(1), sources);
            }
        }
        List<String> promised = Files.readAllLines(LISTING);
        assertThat(promised.stream().filter(line -> !offered.contains(line)))
                .as("promised in config/api.txt, and gone or changed")
                .isEmpty();
        if (Boolean.getBoolean("plumbline.promise")) {
            Files.writeString(LISTING, String.join("\n", offered) + "\n");
        }
        assertThat(Files.readAllLines(LISTING)).contains("core.World: void step()", "plumbline run --ticks");
    }

    private void listPackage(String name, Path sources) throws IOException, ClassNotFoundException {
        try (Stream<Path> files = Files.list(sources.resolve(name.replace('.', '/')))) {
            for (String file : files.map(path -> path.getFileName().toString()).toList()) {
                if (file.matches("\\w+\\.java")) {
                    listType(Class.forName(
                            name + "." + file.replace(".java", ""),
                            false,
                            getClass().getClassLoader()));
                }
            }
        }
    }

    private static boolean isOffered(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private void listType(Class<?> type) {
        if (!isOffered(type.getModifiers())) {
            return;
        }
        add(type, type.isInterface() ? "interface" : type.isEnum() ? "enum" : type.isRecord() ? "record" : "class");
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .filter(parent -> isOffered(parent.getModifiers())
                        && !Set.of(Object.class, Enum.class, Record.class).contains(parent))
                .forEach(parent -> add(type, "is a " + parent.getName()));
        for (Field field : type.getDeclaredFields()) {
            if (isOffered(field.getModifiers())) {
                add(type, prefix(field.getModifiers()) + field.getGenericType().getTypeName() + " " + field.getName());
            }
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (isOffered(constructor.getModifiers())) {
                add(
                        type,
                        "new(" + names(constructor.getParameterTypes()) + ")"
                                + thrown(constructor.getExceptionTypes()));
            }
        }
        for (Method method : type.getDeclaredMethods()) {
            boolean everyClassHasIt = Set.of("equals", "hashCode", "toString").contains(method.getName())
                    || (type.isEnum() && method.getName().startsWith("value"));
            if (isOffered(method.getModifiers()) && !method.isSynthetic() && !everyClassHasIt) {
                add(
                        type,
                        prefix(method.getModifiers()) + (method.isDefault() ? "default " : "")
                                + method.getGenericReturnType().getTypeName() + " " + method.getName() + "("
                                + names(method.getGenericParameterTypes()) + ")" + thrown(method.getExceptionTypes()));
            }
        }
        Stream.of(type.getDeclaredClasses()).forEach(this::listType);
    }

    private void add(Class<?> type, String member) {
        offered.add(COMMON_PACKAGE.matcher(type.getName() + ": " + member).replaceAll(""));
    }

    private static String prefix(int modifiers) {
        return Modifier.isStatic(modifiers) ? "static " : "";
    }

    private static String thrown(Class<?>[] exceptions) {
        return exceptions.length == 0 ? "" : " throws " + names(exceptions);
    }

    private static String names(Type[] types) {
        return Stream.of(types).map(Type::getTypeName).collect(Collectors.joining(", "));
    }
}
