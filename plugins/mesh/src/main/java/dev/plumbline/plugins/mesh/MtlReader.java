package dev.plumbline.plugins.mesh;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.ModelFolder;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the .mtl files that an OBJ file names, as far as the materials' colours, opacities and colour textures. */
final class MtlReader {
    private static final long MAX_BYTES = 16L << 20;

    /** Of a texture. The format has 13, and each costs a look at the rest of the line. */
    private static final int MOST_OPTIONS = 32;

    private static final Pattern ABSOLUTE = Pattern.compile("[A-Za-z]:/|/");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\.?\\d[\\d.eE+-]*");
    private static final Pattern NO_MATERIAL = Pattern.compile("(?i)|none|\\(null\\)|default|initialShadingGroup");
    private static final Set<String> OTHER_MAPS =
            Set.of("map_bump", "bump", "norm", "disp", "map_ks", "map_ns", "map_ke", "map_pr", "map_pm");

    /** What the materials have that a {@link Material} does not. */
    private final Set<String> unread = new TreeSet<>();

    private final ModelFolder folder;
    private final Set<String> libraries = new TreeSet<>();
    private final Set<Path> files = new HashSet<>();
    private final Map<String, Entry> entries = new HashMap<>();
    private boolean allRead = true;

    /** A material as its file gives it. Its texture is read only if a face has the material. */
    static final class Entry {
        Vec3 offset = Vec3.ZERO;
        Vec3 scale = new Vec3(1, 1, 1);
        private Vec3 colour = new Vec3(0.8, 0.8, 0.8);
        private double opacity = 1;
        private boolean hasDissolve;
        private boolean cutOut;
        private boolean clamped;
        private String picture = "";
        private @Nullable Material material;
    }

    MtlReader(ModelFolder folder) {
        this.folder = folder;
    }

    /** Reads what follows {@code mtllib}: several names, or as Blender writes it, one name with spaces. */
    void readAll(String names) {
        for (String name : names.split("(?i)(?<=\\.mtl)\\s+", -1)) {
            if (!name.isEmpty() && libraries.add(name)) {
                try {
                    read(local(name, ""));
                } catch (IOException e) {
                    allRead = false;
                    folder.fault("the file of materials", name, e);
                }
            }
        }
    }

    /** Many programs write the path on the artist's own machine. The file is then looked for by its name alone. */
    private static String local(String name, String base) {
        String path = name.replace('\\', '/').replaceFirst("^\"(.*)\"$", "$1");
        return base + (ABSOLUTE.matcher(path).lookingAt() ? path.substring(path.lastIndexOf('/') + 1) : path);
    }

    private void read(String name) throws IOException {
        Path file = folder.file(name);
        if (Files.size(file) > MAX_BYTES) {
            throw new IOException("it is larger than the limit of 16 MB");
        }
        if (!files.add(file)) {
            return;
        }
        Entry entry = new Entry();
        try (LineReader lines = new LineReader(Transfer.reading(file, new ObjImporter()))) {
            while (lines.advance()) {
                String keyword = lines.keyword();
                if (keyword.equals("newmtl")) {
                    entry = new Entry();
                    entries.put(lines.name(), entry);
                } else {
                    statement(keyword, lines, entry, name.substring(0, name.lastIndexOf('/') + 1));
                }
            }
        }
    }

    private void statement(String keyword, LineReader lines, Entry entry, String base) throws SceneException {
        switch (keyword) {
            case "kd" -> {
                double red = lines.value();
                entry.colour =
                        lines.wordsLeft() == 0 ? new Vec3(red, red, red) : new Vec3(red, lines.value(), lines.value());
            }
            case "d" -> {
                entry.opacity = lines.value();
                entry.hasDissolve = true;
            }
            // Programs disagree on which way Tr runs, so d wins.
            case "tr" -> entry.opacity = entry.hasDissolve ? entry.opacity : 1 - lines.value();
            case "map_d" -> entry.cutOut = true;
            case "map_kd" -> colourMap(lines, entry, base);
            default -> {
                if (OTHER_MAPS.contains(keyword)) {
                    unread.add("textures other than the base colour's");
                }
            }
        }
    }

    private static void colourMap(LineReader lines, Entry entry, String base) throws SceneException {
        for (int read = 0; read < MOST_OPTIONS && lines.name().startsWith("-") && lines.wordsLeft() > 1; read++) {
            switch (lines.keyword()) {
                case "-o" -> entry.offset = vector(lines, Vec3.ZERO);
                case "-s" -> entry.scale = vector(lines, new Vec3(1, 1, 1));
                case "-t", "-mm" -> vector(lines, Vec3.ZERO);
                case "-clamp" -> entry.clamped = lines.keyword().equals("on");
                default -> lines.word();
            }
        }
        entry.picture = lines.name().isEmpty() ? "" : local(lines.name(), base);
    }

    /** Up to three numbers, which are followed at least by a file's name. */
    private static Vec3 vector(LineReader lines, Vec3 defaults) throws SceneException {
        Vec3 read = defaults;
        for (int axis = 0;
                axis < 3
                        && lines.wordsLeft() > 1
                        && NUMBER.matcher(lines.name().split("\\s", 2)[0]).matches();
                axis++) {
            read = read.with(axis, lines.value());
        }
        return read;
    }

    /** Null if no file has it. That is a fault, unless the name is a program's word for none, or a file's fault says why. */
    @Nullable
    Entry entry(String name) {
        if (!entries.containsKey(name) && !NO_MATERIAL.matcher(name).matches() && !libraries.isEmpty() && allRead) {
            folder.fault("the material", name, new IOException("none of the model's .mtl files has it"));
        }
        return entries.get(name);
    }

    /** OBJ does not say which materials have two sides. Leaves and panes mostly do. */
    Material material(String name, Entry entry) {
        if (entry.material == null) {
            Material.Wrap wrap = entry.clamped ? Material.Wrap.CLAMP : Material.Wrap.REPEAT;
            boolean textured = !entry.picture.isEmpty();
            double opacity = Numbers.fraction(entry.opacity);
            entry.material = new Material(
                    name,
                    // Maya writes a black Kd beside a texture, and Blender a grey one. In both the texture replaces it.
                    textured ? new Vec3(1, 1, 1) : linear(entry.colour),
                    opacity,
                    opacity < 1 ? Material.Alpha.BLEND : entry.cutOut ? Material.Alpha.MASK : Material.Alpha.OPAQUE,
                    0.5,
                    opacity < 1 || entry.cutOut,
                    0,
                    1,
                    textured
                            ? new Material.ColourMap(entry.picture, folder.picture(entry.picture), wrap, wrap, false)
                            : null);
        }
        return entry.material;
    }

    /** OBJ's colours are taken as a screen shows them. */
    static Vec3 linear(Vec3 screen) {
        return screen.map(Numbers::fraction).map(Material::toLinear);
    }

    List<String> unread() {
        return List.copyOf(unread);
    }
}
