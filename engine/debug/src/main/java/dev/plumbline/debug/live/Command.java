package dev.plumbline.debug.live;

import dev.plumbline.scene.binary.Block;
import dev.plumbline.scene.binary.BytesIn;
import dev.plumbline.scene.binary.BytesOut;
import dev.plumbline.scene.binary.Damage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/**
 * All that a window can ask of a game. None of it changes the world, and a condition is data that is only ever parsed.
 *
 * @param steps how many steps to take, for a {@code STEP}
 * @param conditions all the breakpoints, for a {@code BREAKPOINTS}
 */
record Command(Kind kind, int steps, List<String> conditions) {
    static final int MAX_BREAKPOINTS = 32;
    static final int MAX_CONDITION_LENGTH = 1000;
    static final int MAX_STEPS = 100_000;

    /** The longest conditions fit, at three bytes a character. */
    private static final int MAX_BYTES = 1 << 17;

    /** The connection has the position in this list, so a new kind goes last. */
    enum Kind {
        PING,
        PAUSE,
        RESUME,
        STEP,
        BREAKPOINTS
    }

    static Command of(Kind kind) {
        return new Command(kind, 0, List.of());
    }

    @SuppressWarnings("EnumOrdinal") // As the kinds' comment says.
    void write(OutputStream out) throws IOException {
        BytesOut bytes = new BytesOut().whole(kind.ordinal()).whole(steps);
        Block.writePlain(bytes.list(conditions, bytes::text), out);
        out.flush();
    }

    static Command read(InputStream stream) throws IOException {
        BytesIn in = new BytesIn(Block.load(stream, MAX_BYTES).content());
        Command command =
                new Command(Kind.values()[in.below(Kind.values().length)], in.below(MAX_STEPS + 1), in.list(in::text));
        if (command.conditions.size() > MAX_BREAKPOINTS
                || command.conditions.stream().anyMatch(text -> text.length() > MAX_CONDITION_LENGTH)) {
            throw new Damage("its breakpoints are over the limits");
        }
        return command;
    }
}
