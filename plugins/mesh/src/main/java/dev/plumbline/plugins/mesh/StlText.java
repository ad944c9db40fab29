package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.ImportLimit;
import dev.plumbline.plugins.support.LimitCounter;
import dev.plumbline.plugins.support.Texts;
import dev.plumbline.plugins.support.UniqueNames;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads the solids of a text STL file. A first pass only counts, so that too much is refused unread. */
final class StlText {
    private StlText() {}

    static Map<String, ShapeDef.Mesh> read(Transfer transfer, LimitCounter limits) throws IOException {

        count(transfer, limits);
        Map<String, ShapeDef.Mesh> solids = new LinkedHashMap<>();
        UniqueNames names = new UniqueNames("-");
        String unnamed = transfer.baseName();
        try (LineReader lines = new LineReader(transfer)) {
            while (lines.advance()) {
                String keyword = lines.keyword();
                if (keyword.equals("solid")) {

                    String name = lines.name();
                    solids.put(names.take(name.isEmpty() ? unnamed : name), solid(lines));
                } else if (!keyword.isEmpty()) {
                    throw lines.error("expected \"solid\", but found " + Texts.excerpt(keyword));
                }
            }
        }
        return solids;
    }

    private static void count(Transfer transfer, LimitCounter limits) throws IOException {
        try (LineReader lines = new LineReader(transfer)) {
            while (lines.advance()) {
                switch (lines.keyword()) {
                    case "endloop" -> limits.count(ImportLimit.TRIANGLES, 1, lines);
                    case "solid" -> limits.count(ImportLimit.OBJECTS, 1, lines);
                    default -> {}
                }
            }
        }
    }

    private static ShapeDef.Mesh solid(LineReader lines) throws IOException {
        Facets facets = new Facets();
        int corners = 0;
        while (lines.advance()) {
            String keyword = lines.keyword();
            switch (keyword) {
                case "", "facet", "outer", "endfacet" -> {}
                case "vertex" -> {
                    requireCorners(++corners <= 3, corners, lines);
                    facets.addCorner(lines.coordinate(), lines.coordinate(), lines.coordinate());
                }
                case "endloop" -> {
                    requireCorners(corners == 3, corners, lines);

                    corners = 0;
                }
                case "endsolid", "end" -> {
                    requireCorners(corners == 0, corners, lines);
                    return facets.mesh();
                }
                default -> throw lines.error(Texts.excerpt(keyword) + " is not a word of STL");
            }
            for (String word = lines.keyword(); !word.isEmpty(); word = lines.keyword()) {
                if (word.equals("vertex")) {
                    throw lines.error("each vertex needs a line of its own");
                }
            }
        }
        throw lines.error("the file ends before \"endsolid\", so it may have been cut short");
    }

    private static void requireCorners(boolean right, int found, LineReader lines) throws SceneException {
        if (!right) {
            throw lines.error("a facet needs three vertices and then \"endloop\", and this has " + found);
        }
    }
}
