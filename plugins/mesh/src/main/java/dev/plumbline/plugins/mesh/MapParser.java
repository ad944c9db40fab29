package dev.plumbline.plugins.mesh;

import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.HalfSpace;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads a map's entities. Each face shows its own dialect, so the file needs no header and may mix them. */
final class MapParser {
    /** The work on a brush grows with the square of its faces. TrenchBroom's finest ball has fewer. */
    private static final int MAX_FACES = 2048;

    private static final int MAX_PATCH_SIDE = 255;
    private static final int COUNT_FIRST_CHARACTERS = 4_000_000;

    /** How many numbers place a texture, before any flags: in Quake's form, and after the two axes of Valve's. */
    private static final int QUAKE_NUMBERS = 5;

    private static final int VALVE_NUMBERS = 3;

    private final Transfer transfer;
    private final LimitCounter limits = new LimitCounter();
    private final MapTokens tokens;

    /** False in a pass that only counts. */
    private final boolean keeps;

    private final double scale;
    private final Map<List<Object>, MapContents> known = new HashMap<>();

    private MapParser(Transfer transfer, MapTokens tokens, boolean keeps) {
        this.transfer = transfer;

        this.tokens = tokens;
        this.keeps = keeps;
        this.scale = transfer.number(MapImporter.SCALE.name());
    }

    /** A large map is first only counted, so that too much is refused before it fills the memory. */
    static List<MapEntity> read(Transfer transfer) throws IOException {
        MapTokens tokens = new MapTokens(transfer);
        if (tokens.length() > COUNT_FIRST_CHARACTERS) {
            new MapParser(transfer, tokens, false).entities();
            tokens.rewind();
        }
        return new MapParser(transfer, tokens, true).entities();
    }

    private <T> void keep(List<T> list, T read) {
        if (keeps) {
            list.add(read);
        }
    }

    private List<MapEntity> entities() throws SceneException {
        // Doom 3 starts with "Version 2".
        if (tokens.peek() == 'V' && !(tokens.word().equals("Version") && tokens.number() > 0)) {
            throw tokens.error("it is not a Quake map, which starts with {");
        }
        List<MapEntity> entities = new ArrayList<>();
        while (tokens.peek() != MapTokens.END) {
            tokens.expect(
                    '{', limits.counted(ImportLimit.OBJECTS) == 0 ? "to start a Quake map" : "to start an entity");
            keep(entities, entity());
        }
        return entities;
    }

    private MapEntity entity() throws SceneException {
        limits.count(ImportLimit.OBJECTS, 1, tokens);
        MapEntity entity = new MapEntity(
                tokens.line(), new LinkedHashMap<>(), new HashMap<>(), new ArrayList<>(), new ArrayList<>());
        while (!tokens.take('}')) {
            if (tokens.peek() == '"') {
                key(entity);
            } else if (tokens.take('{')) {
                limits.count(ImportLimit.OBJECTS, 1, tokens);
                primitive(entity);
            } else {
                throw tokens.unexpected("a key in quotes, a brush, or } to end the entity of line " + entity.line());
            }
        }
        return entity;
    }

    private void key(MapEntity entity) throws SceneException {
        int line = tokens.line();
        String key = tokens.quoted();
        if (tokens.peek() != '"' || tokens.line() != line) {
            throw transfer.error(line, "the key " + Texts.excerpt(key) + " needs a value in quotes on its line");
        }
        String value = tokens.quoted();
        if (tokens.line() != line && Character.isLetter(tokens.peek())) {
            throw transfer.error(line, "the value of " + Texts.excerpt(key) + " lacks its closing quote");
        }
        String old = entity.keys().put(key, value);
        Integer oldLine = entity.keyLines().put(key, line);
        if (old != null && !old.equals(value)) {
            transfer.lost(null, "the key " + Texts.excerpt(key) + " of line " + oldLine + ", which is given again");
        }
    }

    private void primitive(MapEntity entity) throws SceneException {
        int line = tokens.line();
        if (!Character.isLetter(tokens.peek())) {
            keep(entity.brushes(), brush(line, ""));
            return;
        }
        String kind = tokens.word();
        tokens.expect('{', "after " + Texts.excerpt(kind));
        switch (kind) {
            case "brushDef", "brushDef2", "brushDef3" -> keep(entity.brushes(), brush(line, kind));
            case "patchDef2", "patchDef3" -> keep(entity.patches(), patch(line));
            default -> {
                skipBlock();
                transfer.lost(null, "the " + Texts.excerpt(kind) + " of line " + line + ", which is no brush or patch");
            }
        }
        tokens.expect('}', "to end what line " + line + " starts");
    }

    private void skipBlock() throws SceneException {
        for (int depth = 1; depth > 0; ) {
            if (tokens.peek() == MapTokens.END) {
                throw tokens.unexpected("}");
            }
            depth += tokens.peek() == '{' ? 1 : tokens.peek() == '}' ? -1 : 0;
            tokens.word();
        }
    }

    /** @param kind the word before its faces, or empty if it has none */
    private MapEntity.Brush brush(int line, String kind) throws SceneException {
        boolean byEquation = kind.equals("brushDef2") || kind.equals("brushDef3");
        List<HalfSpace> planes = new ArrayList<>();
        MapContents contents = MapContents.BLANK;
        for (int faces = 0; !tokens.take('}'); faces++) {
            if (faces == MAX_FACES) {
                throw transfer.error(
                        line, String.format(Locale.ROOT, "the brush has more faces than the limit of %,d", MAX_FACES));
            } else if (tokens.peek() != '(') {
                throw tokens.unexpected("a face, or } to end the brush of line " + line);
            }
            int faceLine = tokens.line();
            HalfSpace plane = byEquation ? equation() : throughPoints();
            if (Double.isFinite(plane.offset()) && plane.normal().length() > 0.5) {
                planes.add(plane);
            } else {
                transfer.lost(null, "the face of line " + faceLine + ", whose points give no plane");
            }
            if (!kind.isEmpty()) {
                tokens.expect('(', "to start the texture's matrix");
                numbers(3);
                numbers(3);
                tokens.expect(')', "to end the texture's matrix");
            }
            String texture = tokens.texture();
            contents = contents.and(contents(texture, flags(kind.isEmpty() ? QUAKE_NUMBERS : 0)));
        }
        // Finding the corners takes far longer than reading, so a brush counts as the most that its planes could have.
        if (planes.stream().anyMatch(plane -> plane.normal().abs().maxComponent() < 1)) {
            limits.count(
                    ImportLimit.HULL_POINTS, Math.max(0, 2 * planes.size() - 4), cause -> transfer.error(line, cause));
        }
        return new MapEntity.Brush(line, planes, planes.isEmpty() ? MapContents.SOLID : contents, byEquation);
    }

    private MapContents contents(String texture, int flags) {
        return known.computeIfAbsent(List.of(texture, flags), key -> MapContents.of(texture, flags));
    }

    /** Three points run clockwise when they are seen from outside. */
    private HalfSpace throughPoints() throws SceneException {
        Vec3 a = point(numbers(3));
        Vec3 b = point(numbers(3));
        Vec3 c = point(numbers(3));
        Vec3 normal = a.minus(b).normalized().cross(c.minus(b).normalized());
        Vec3 unit = normal.length() < 1e-10 ? Vec3.ZERO : normal.normalized();
        return new HalfSpace(unit, unit.dot(b));
    }

    private HalfSpace equation() throws SceneException {
        double[] abcd = numbers(4);
        Vec3 normal = MeshOptions.Z_UP_TO_Y_UP.apply(Vec3.at(abcd, 0));
        return new HalfSpace(normal.normalized(), -abcd[3] * scale / normal.length());
    }

    /** Passes the rest of a face, and returns its content flags. Editors write words such as -1.#IND among its numbers. */
    private int flags(int usualNumbers) throws SceneException {
        List<String> words = new ArrayList<>();
        int before = usualNumbers;
        int line = tokens.line();
        while ("(){}\"".indexOf(tokens.peek()) < 0 && tokens.peek() != MapTokens.END) {
            if (tokens.line() != line && Character.isLetter(tokens.peek())) {
                break;
            } else if (tokens.take(']')) {
                words.clear();
                before = VALVE_NUMBERS;
            } else {
                words.add(tokens.word());
            }
        }
        // Contents, surface flags and a value come together. Hexen 2 has one number there, which means nothing.
        return words.size() >= before + 3 && words.get(before).matches("-?\\d{1,10}")
                ? (int) Long.parseLong(words.get(before))
                : 0;
    }

    private MapEntity.Patch patch(int line) throws SceneException {
        String texture = tokens.texture();
        tokens.expect('(', "to start the patch's size");
        int rows = side();
        int columns = side();
        while (!tokens.take(')')) {
            tokens.number();
        }
        limits.count(ImportLimit.TRIANGLES, MapPatch.mostTriangles(rows, columns), tokens);
        List<List<Vec3>> grid = new ArrayList<>();
        tokens.expect('(', "to start the patch's rows");
        for (int i = 0; i < rows; i++) {
            List<Vec3> row = new ArrayList<>();
            tokens.expect('(', "to start row " + (i + 1) + " of " + rows);
            for (int k = 0; k < columns; k++) {
                row.add(point(numbers(5)));
            }
            tokens.expect(')', "after the row's " + columns + " points");
            grid.add(row);
        }
        tokens.expect(')', "after the patch's " + rows + " rows");
        tokens.expect('}', "to end the patch of line " + line);
        return new MapEntity.Patch(line, grid, contents(texture, 0));
    }

    private int side() throws SceneException {
        double points = tokens.number();
        if (points < 3 || points > MAX_PATCH_SIDE || points % 2 != 1) {
            throw tokens.error("a patch must have an odd number of points each way, from 3 to " + MAX_PATCH_SIDE);
        }
        return (int) points;
    }

    private double[] numbers(int count) throws SceneException {
        if (!tokens.take('(')) {
            throw tokens.unexpected("( and " + count + " numbers");
        }
        double[] numbers = new double[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = tokens.number();
        }
        if (!tokens.take(')')) {
            throw tokens.unexpected(") after " + count + " numbers");
        }
        return numbers;
    }

    private Vec3 point(double[] xyz) throws SceneException {
        Vec3 metres = Vec3.at(xyz, 0).times(scale);
        LimitCounter.requireInRange(metres, tokens);
        return MeshOptions.Z_UP_TO_Y_UP.apply(metres);
    }
}
