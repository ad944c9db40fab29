package dev.plumbline.editor.cli;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The exported Java API, a line for each thing that a caller or a plugin may rely on. */
final class ApiListing {
    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");
    private static final Pattern COMMON_PACKAGE = Pattern.compile("java\\.(lang|util)\\.(?=[A-Z])|dev\\.plumbline\\.");

    /** Plumbline alone implements these, so they may gain abstract methods. */
    private static final Set<String> OURS_TO_IMPLEMENT = Set.of("Tick", "PanelContext", "Loaded");

    /** Only the bundled modules can name this package, so only they can call a member that takes one of its types. */
    private static final String FOR_BUNDLED_MODULES = "dev.plumbline.plugins.bullet.binding.";

    private final Set<String> offered = new TreeSet<>();

    /** Of every module that the build has. */
    static Set<String> lines() throws IOException, ClassNotFoundException {
        ApiListing listing = new ApiListing();
        Matcher module =
                Pattern.compile("<module>(.*)</module>").matcher(Files.readString(Outcome.ROOT.resolve("pom.xml")));
        while (module.find()) {
            Path sources = Outcome.ROOT.resolve(module.group(1)).resolve("src/main/java");
            Path declaration = sources.resolve("module-info.java");
            Matcher export = EXPORT.matcher(Files.exists(declaration) ? Files.readString(declaration) : "");
            while (export.find()) {
                listing.listPackage(export.group(1), sources);
            }
        }
        return listing.offered;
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
        Stream.concat(
                        Stream.ofNullable(withHiddenParents(type).getLast().getSuperclass()),
                        Stream.of(type.getInterfaces()))
                .filter(parent -> isOffered(parent.getModifiers())
                        && !Set.of(Object.class, Enum.class, Record.class).contains(parent))
                .forEach(parent -> add(type, "is a " + parent.getName()));
        if (type.isInterface() && !type.isSealed() && !OURS_TO_IMPLEMENT.contains(type.getSimpleName())) {
            add(
                    type,
                    "is implemented with "
                            + Stream.of(type.getMethods())
                                    .filter(method -> Modifier.isAbstract(method.getModifiers()))
                                    .map(Method::getName)
                                    .sorted()
                                    .toList());
        }
        for (Field field : type.getDeclaredFields()) {
            if (isOffered(field.getModifiers())) {
                add(type, prefix(field.getModifiers()) + field.getGenericType().getTypeName() + " " + field.getName());
            }
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (isOffered(constructor.getModifiers())) {
                add(
                        type,
                        "new(" + names(constructor.getGenericParameterTypes()) + ")"
                                + thrown(constructor.getExceptionTypes()));
            }
        }
        for (Method method : withHiddenParents(type).stream()
                .flatMap(part -> Stream.of(part.getDeclaredMethods()))
                .toList()) {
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

    /** Callers see the public methods of a hidden parent as the class's own. */
    private static Deque<Class<?>> withHiddenParents(Class<?> type) {
        Deque<Class<?>> chain = new ArrayDeque<>();
        for (Class<?> part = type;
                part != null && (chain.isEmpty() || !isOffered(part.getModifiers()));
                part = part.getSuperclass()) {
            chain.add(part);
        }
        return chain;
    }

    private void add(Class<?> type, String member) {
        if (member.contains(FOR_BUNDLED_MODULES)) {
            return;
        }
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
