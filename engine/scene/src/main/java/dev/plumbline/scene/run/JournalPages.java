package dev.plumbline.scene.run;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.tap.Form;
import dev.plumbline.core.internal.tap.JournalReader;
import dev.plumbline.scene.Drawing;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.Note;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.shape.EngineShapes;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects what is written in a world's journal, from any thread, as one page for each tick. */
public class JournalPages implements JournalReader {
    /** The most values that are held, and the most notes and drawings of a tick. A paused game may draw for ever. */
    public static final int MOST = 10_000;

    /** In characters. */
    public static final int LONGEST_TEXT = 4_000;

    private static final int MOST_WARNINGS = 10;
    private static final int SHAPES_KEPT = 256;

    /** A guess at what one entry of a page takes. */
    private static final int ENTRY_BYTES = 96;

    private final Map<String, GameValue> values = new LinkedHashMap<>();
    private final List<Note> notes = new ArrayList<>();
    private final List<Drawing> drawings = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Map<Form, ShapeDef> shapes = new HashMap<>();

    /** A copy of the values that pages share. Null once it is out of date. */
    private @Nullable Map<String, GameValue> shared = Map.of();

    /** One tick's entries, with every value that is held at its end. Immutable. */
    public record Page(Map<String, GameValue> values, List<Note> notes, List<Drawing> drawings, List<String> warnings) {
        public static final Page BLANK = new Page(Map.of(), List.of(), List.of(), List.of());

        public void describe(Frame.Builder frame) {
            values.forEach(frame::value);
            notes.forEach(frame::note);
            drawings.forEach(frame::drawing);
            warnings.forEach(frame::warning);
        }

        public long bytes() {
            return (long) ENTRY_BYTES * (values.size() + notes.size() + drawings.size());
        }
    }

    /** Ends a page. Only its values go on to the next. */
    public final synchronized Page turn() {
        if (shared == null) {
            shared = Collections.unmodifiableMap(new LinkedHashMap<>(values));
        }
        if (shared.isEmpty() && notes.isEmpty() && drawings.isEmpty() && warnings.isEmpty()) {
            return Page.BLANK;
        }
        Page page = new Page(shared, List.copyOf(notes), List.copyOf(drawings), List.copyOf(warnings));
        notes.clear();
        drawings.clear();
        warnings.clear();
        return page;
    }

    /** Goes back to the values of an earlier page. */
    public final synchronized void holdAgain(Map<String, GameValue> earlier) {
        values.clear();
        values.putAll(earlier);
        shared = earlier;
    }

    @Override
    public final synchronized void value(String name, @Nullable Object value) {
        String key = fitted(name);
        if (value == null) {
            shared = values.remove(key) == null ? shared : null;
        } else if (values.containsKey(key) || hasRoom(values.size(), "values")) {
            GameValue now = GameValue.of(value instanceof String text ? fitted(text) : value);
            shared = now.equals(values.put(key, now)) ? shared : null;
        }
    }

    @Override
    public final synchronized void note(String text, @Nullable Vec3 position, boolean bookmark) {
        if (hasRoom(notes.size(), "notes in a tick")) {
            boolean placed = position == null || position.isFinite();
            notes.add(new Note(
                    fitted(placed ? text : text + " (at " + position + ")"), placed ? position : null, bookmark));
        }
    }

    @Override
    public final synchronized void line(String label, Vec3 from, Vec3 to, boolean arrow, int rgb) {
        if (canDraw(label, from) && canDraw(label, to)) {
            drawings.add(new Drawing.Line(fitted(label), from, to, arrow, rgb & 0xffffff));
        }
    }

    @Override
    public final synchronized void shape(String label, Form form, Vec3 position, Quat rotation, int rgb) {
        double square = rotation.x() * rotation.x()
                + rotation.y() * rotation.y()
                + rotation.z() * rotation.z()
                + rotation.w() * rotation.w();
        if (!(square > 1e-12 && square < 1e12)) {
            refused(label, rotation + " is no rotation");
        } else if (canDraw(label, position)) {
            if (shapes.size() == SHAPES_KEPT) {
                shapes.clear();
            }
            ShapeDef shape = shapes.computeIfAbsent(form, JournalPages::whole);
            drawings.add(new Drawing.Outline(fitted(label), shape, position, rotation.normalized(), rgb & 0xffffff));
        }
    }

    private static ShapeDef whole(Form form) {
        return EngineShapes.fromEngine(form, JournalPages::whole);
    }

    @Override
    public final synchronized void refused(String label, String cause) {
        warn((label.isEmpty() ? "a drawing" : "the drawing " + Words.name(label)) + " was left out: " + cause);
    }

    /** A scene's ticks have no other numbers. */
    @Override
    public void renumbered() {}

    private boolean canDraw(String label, Vec3 place) {
        if (!place.isFinite()) {
            refused(label, place + " is no place");
            return false;
        }
        return hasRoom(drawings.size(), "drawings in a tick");
    }

    private boolean hasRoom(int size, String what) {
        if (size >= MOST) {
            warnings.add("the journal keeps " + MOST + " " + what + ", and left out the rest");
        }
        return size < MOST;
    }

    private String fitted(String text) {
        if (text.length() <= LONGEST_TEXT) {
            return text;
        }
        int end = Character.isLowSurrogate(text.charAt(LONGEST_TEXT)) ? LONGEST_TEXT - 1 : LONGEST_TEXT;
        warnings.add("the journal keeps " + LONGEST_TEXT + " characters of a text, and left out the rest");
        return text.substring(0, end) + "…";
    }

    private void warn(String text) {
        warnings.add(warnings.size() < MOST_WARNINGS ? text : "more drawings were left out");
    }
}
