package dev.plumbline.debug.recording;

import dev.plumbline.core.Phase;
import dev.plumbline.core.TickProfile;
import dev.plumbline.scene.Drawing;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.Note;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Timings;
import dev.plumbline.scene.binary.BytesIn;
import dev.plumbline.scene.binary.Damage;
import dev.plumbline.scene.run.JournalPages;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Writes and reads the rows of a tick's values, notes, drawings and timings. */
public final class JournalRows {
    private static final Phase[] PHASES = Phase.values();
    private static final int NUMBER = 0;
    private static final int TEXT = 1;
    private static final int TRUTH = 2;
    private static final int SHAPES_KEPT = 256;

    private final TickWriter tick;

    /** A mesh that is drawn in every tick is spelled once. */
    private final IdentityHashMap<ShapeDef, String> spelled = new IdentityHashMap<>();

    JournalRows(TickWriter tick) {
        this.tick = tick;
    }

    void frame(Frame frame) {
        page(new JournalPages.Page(frame.values(), frame.notes(), frame.drawings(), List.of()));
        frame.confirmedTick().ifPresent(this::confirmed);
        Timings timings = frame.timings();
        if (timings != null) {
            Rows row = counts(timings.awakeBodies(), timings.pairs(), timings.contacts());
            for (Phase phase : PHASES) {
                row.whole(timings.nanos().getOrDefault(phase, 0L));
            }
        }
    }

    public void page(JournalPages.Page page) {
        if (!page.equals(JournalPages.Page.BLANK)) {
            page.values().forEach(this::value);
            page.notes().forEach(this::note);
            page.drawings().forEach(this::drawing);
            page.warnings().forEach(tick::warning);
        }
    }

    public void confirmed(int gameTick) {
        tick.rows.row(RowKind.CONFIRMED).whole(gameTick);
    }

    /** Those of the step that has just ended. It allocates nothing. */
    public void timings(TickProfile profile) {
        Rows row = counts(profile.awakeBodies(), profile.pairs(), profile.contacts());
        for (Phase phase : PHASES) {
            row.whole(profile.nanos(phase));
        }
    }

    private Rows counts(int awakeBodies, int pairs, int contacts) {
        return tick.rows.row(RowKind.TIMINGS).whole(awakeBodies).whole(pairs).whole(contacts);
    }

    private void value(String name, GameValue value) {
        Rows row = tick.rows.row(RowKind.VALUE).about(name);
        if (value instanceof GameValue.Numeric number) {
            row.whole(NUMBER).number(number.value());
        } else if (value instanceof GameValue.Text text) {
            row.whole(TEXT).text(text.value());
        } else {
            row.whole(TRUTH).flag(((GameValue.Truth) value).value());
        }
    }

    private void note(Note note) {
        Rows row = tick.rows.row(RowKind.NOTE);
        row.about(note.text()).optional(note.position(), row::vector).flag(note.bookmark());
    }

    private void drawing(Drawing drawing) {
        if (drawing instanceof Drawing.Line line) {
            tick.rows
                    .row(RowKind.LINE)
                    .about(line.label())
                    .vector(line.from())
                    .vector(line.to())
                    .flag(line.arrow())
                    .whole(line.rgb());
            return;
        }
        Drawing.Outline outline = (Drawing.Outline) drawing;
        if (spelled.size() == SHAPES_KEPT) {
            spelled.clear();
        }
        tick.rows
                .row(RowKind.OUTLINE)
                .about(outline.label())
                .text(spelled.computeIfAbsent(outline.shape(), SceneFiles::shapeToJson))
                .vector(outline.position())
                .quat(outline.rotation())
                .whole(outline.rgb());
    }

    static GameValue value(Row in) throws Damage {
        return switch (in.below(TRUTH + 1)) {
            case NUMBER -> new GameValue.Numeric(in.number());
            case TEXT -> new GameValue.Text(in.text());
            default -> new GameValue.Truth(in.flag());
        };
    }

    static Note note(Row in) throws Damage {
        return new Note(in.text(), in.optional(in::vector), in.flag());
    }

    static Drawing line(Row in) throws Damage {
        return new Drawing.Line(in.text(), in.vector(), in.vector(), in.flag(), rgb(in));
    }

    static Drawing outline(Row in, BytesIn.Read<ShapeDef> shape) throws Damage {
        return new Drawing.Outline(in.text(), shape.read(), in.vector(), in.quat(), rgb(in));
    }

    private static int rgb(Row in) throws Damage {
        return in.below(1 << 24);
    }

    static Timings timings(Row in) throws Damage {
        int awakeBodies = in.below(Integer.MAX_VALUE);
        int pairs = in.below(Integer.MAX_VALUE);
        int contacts = in.below(Integer.MAX_VALUE);
        Map<Phase, Long> nanos = new EnumMap<>(Phase.class);
        for (int i = 0; i < PHASES.length && in.hasMore(); i++) {
            nanos.put(PHASES[i], Math.max(0, in.whole()));
        }
        return new Timings(nanos, awakeBodies, pairs, contacts);
    }
}
