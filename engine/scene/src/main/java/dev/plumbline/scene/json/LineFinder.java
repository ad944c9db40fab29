package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.plumbline.scene.check.Place;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the lines of some places in a second pass over a file, so that reading a good file keeps no lines at all. */
final class LineFinder {
    private final Map<Object, LineFinder> inner = new HashMap<>();
    private int line;

    LineFinder(List<Place> places) {
        places.forEach(this::node);
    }

    private LineFinder node(Place place) {
        Place parent = place.parent();
        return parent == null
                ? this
                : node(parent).inner.computeIfAbsent(place.step(), step -> new LineFinder(List.of()));
    }

    /** Walks the value at the parser's current token. */
    void scan(JsonParser parser) throws IOException {
        line = line > 0 ? line : parser.currentTokenLocation().getLineNr();
        if (inner.isEmpty() || !parser.currentToken().isStructStart()) {
            parser.skipChildren();
            return;
        }
        for (int index = 0; !parser.nextToken().isStructEnd(); index++) {
            boolean keyed = parser.currentToken() == JsonToken.FIELD_NAME;
            LineFinder wanted = inner.get(keyed ? parser.currentName() : (Object) index);
            // Of a repeated key, the first is the one that was read.
            boolean first = wanted != null && wanted.line == 0;
            if (wanted != null && first) {
                wanted.line = parser.currentTokenLocation().getLineNr();
            }
            if (keyed) {
                parser.nextToken();
            }
            if (wanted != null && first) {
                wanted.scan(parser);
            } else {
                parser.skipChildren();
            }
        }
    }

    /** The line of a place, or of what is around it if the file leaves it out. */
    int lineOf(Place place) {
        int found = node(place).line;
        Place parent = place.parent();
        return found > 0 || parent == null ? found : lineOf(parent);
    }
}
