package dev.plumbline.debug.recording;

import dev.plumbline.debug.TickGap;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.binary.Block;
import dev.plumbline.scene.binary.BytesIn;
import dev.plumbline.scene.binary.Damage;
import dev.plumbline.scene.binary.SceneBytes;
import dev.plumbline.scene.binary.Signature;
import dev.plumbline.scene.edit.ModelPaths;
import dev.plumbline.scene.io.FileErrors;
import dev.plumbline.scene.io.FilePaths;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a recording's ticks in any order. It keeps only where each begins in the file. */
public final class RecordingReader implements Closeable {
    /** How the part of the file that can be read ends. */
    public enum Ending {
        COMPLETE,
        CUT_SHORT,
        DAMAGED
    }

    /** The last bytes that were read are kept, to notice a file that is being written anew. */
    private static final int TAIL = 16;

    private final Path path;
    private final Source source;
    private final TickNumbers ticks;
    private final boolean ofGame;
    private final int version;
    private final GameTickLog gameTicks = new GameTickLog();
    private final Catalogue catalogue;
    private final BitSet whole = new BitSet();
    private long[] offsets = new long[1024];
    private long scanned;
    private byte[] tail = new byte[0];
    private Ending ending = Ending.CUT_SHORT;
    private String damage = "";

    private int decoded = -1;
    private long hash;
    private int gameTick;
    private final List<String> texts = new ArrayList<>();
    private List<long[]> rows = List.of();

    private RecordingReader(Path path, Source source) throws IOException {
        this.path = path;
        this.source = source;
        version = Format.SIGNATURE.require(source, path.toString());
        BytesIn head = new BytesIn(Block.read(source));
        if (head.whole() != Format.HEAD) {
            throw new Damage("it does not begin with a scene");
        }
        ticks = new TickNumbers(head.below(TickNumbers.LIMIT));
        ofGame = head.flag();
        Path folder = FilePaths.folderOf(path);
        catalogue = new Catalogue(
                ModelPaths.ofModels(SceneBytes.read(head), model -> FilePaths.resolved(model, folder)), ofGame);
        scanned = source.offset();
        scan();
        if (ticks.count() == 0) {
            throw ending == Ending.DAMAGED ? new Damage(damage) : new EOFException();
        }
        // A game may do in code what a scene cannot say, but its shapes must still be ones that can be built.
        for (Problem problem : Validator.check(scene())) {
            if (!ofGame || problem.place().contains("shape")) {
                throw new Damage("its scene is not valid: " + problem);
            }
        }
    }

    /** Whether a file begins as a recording does. A pipe is never taken for one, since looking would use it up. */
    public static boolean recognises(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Format.SIGNATURE.begins(in.readNBytes(Signature.LENGTH));
        } catch (IOException unreadable) {
            return false;
        }
    }

    public static RecordingReader open(Path path) throws SceneException {
        return open(path, path);
    }

    /** Opens a recording that stands for another file, which errors name and whose folder the models' paths start from. */
    public static RecordingReader open(Path stored, Path path) throws SceneException {
        try {
            if (Files.exists(stored) && !Files.isRegularFile(stored)) {
                throw new SceneException(
                        path.toString(),
                        0,
                        Files.isDirectory(path) ? "it is a folder" : "a recording must be a plain file");
            }
            Source source = new Source(stored);
            try {
                return new RecordingReader(path, source);
            } catch (IOException | RuntimeException | Error e) {
                source.close();
                throw e;
            }
        } catch (EOFException e) {
            throw new SceneException(path.toString(), 0, "the file is cut short before its first whole tick");
        } catch (Damage e) {
            throw new SceneException(path.toString(), 0, "it is damaged: " + e.getMessage());
        } catch (OutOfMemoryError e) {
            throw FileErrors.tooLargeForMemory(path);
        } catch (IOException e) {
            throw FileErrors.unreadable(path, e);
        }
    }

    public Scene scene() {
        return catalogue.scene();
    }

    /** The scene before anything was added to it. */
    public Scene firstScene() {
        return catalogue.first;
    }

    public int version() {
        return version;
    }

    public boolean ofGame() {
        return ofGame;
    }

    public int firstTick() {
        return ticks.first();
    }

    public int lastTick() {
        return ticks.last();
    }

    public List<TickGap> gaps() {
        return ticks.gaps();
    }

    public GameTickLog gameTicks() {
        return gameTicks;
    }

    public Ending ending() {
        return ending;
    }

    /** Why it ends where it does, or nothing if it is complete. */
    public String warning() {
        return switch (ending) {
            case COMPLETE -> "";
            case CUT_SHORT -> path + ": it was cut short or is still being written, and opens up to tick " + lastTick();
            case DAMAGED -> path + ": it is damaged after tick " + lastTick() + ", and opens up to there: " + damage;
        };
    }

    /** Takes in what has been written since. */
    public void refresh() throws SceneException {
        try {
            if (!Arrays.equals(tail, source.at(scanned - TAIL).readNBytes(TAIL))) {
                throw new SceneException(path.toString(), 0, "another recording has taken its place; open it again");
            } else if (ending == Ending.CUT_SHORT) {
                scan();
            }
        } catch (IOException e) {
            throw FileErrors.unreadable(path, e);
        }
    }

    public Frame frame(int tick) {
        return read(tick, reader -> reader.frame(scene(), tick, version == 1 ? tick : gameTick, hash, rows));
    }

    /** Null unless a game made the recording. */
    public @Nullable GameState game(int tick) {
        return ofGame ? read(tick, reader -> reader.game(rows)) : null;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    private interface Part<T> {
        T of(TickReader reader) throws Damage;
    }

    private <T> T read(int tick, Part<T> part) {
        try {
            decode(ticks.placeOf(tick));
            return part.of(new TickReader(catalogue.bodies, catalogue.joints, texts));
        } catch (IOException e) {
            decoded = -1;
            throw unreadable(tick, e);
        }
    }

    /** For a tick whose checksums are right, and whose contents make no sense. */
    public UncheckedIOException unreadable(int tick, Exception cause) {
        return new UncheckedIOException(
                new SceneException(path.toString(), 0, "tick " + tick + " cannot be read: " + cause.getMessage()));
    }

    private void decode(int wanted) throws IOException {
        int start = whole.previousSetBit(wanted);
        for (int i = decoded >= start && decoded <= wanted ? decoded + 1 : start; i <= wanted; i++) {
            BytesIn in = new BytesIn(Block.read(source.at(offsets[i])));
            if (in.whole() == Format.WHOLE_TICK) {
                rows = List.of();
                texts.clear();
            }
            hash = in.bits();
            gameTick = gameTick(in);
            texts.addAll(in.list(in::text));
            rows = RowDelta.read(rows, in);
            decoded = i;
        }
    }

    /** Reads the number that follows a tick's hash. Version 1 has none, and counts as the recording does. */
    private int gameTick(BytesIn in) throws Damage {
        return version == 1 ? ticks.next() : (int) in.bits();
    }

    private void scan() throws IOException {
        try {
            source.at(scanned);
            while (ending != Ending.COMPLETE) {
                take(Block.load(source));
                scanned = source.offset();
            }
        } catch (EOFException e) {
            ending = Ending.CUT_SHORT;
        } catch (Damage e) {
            ending = Ending.DAMAGED;
            damage = String.valueOf(e.getMessage());
        }
        tail = source.at(scanned - TAIL).readNBytes(TAIL);
    }

    private void take(Block block) throws Damage {
        BytesIn in = new BytesIn(block.content());
        int kind = in.whole();
        if (kind == Format.END) {
            ending = Ending.COMPLETE;
        } else if (kind == Format.ADDITIONS) {
            catalogue.add(ticks.next(), SceneBytes.read(in));
        } else if (kind == Format.NUMBERED_ADDITIONS) {
            catalogue.addNumbered(ticks.next(), in);
        } else if (kind == Format.GAP) {
            ticks.skip(in.whole());
        } else if (block.isPlain()
                && (kind == Format.WHOLE_TICK || (kind == Format.CHANGED_TICK && !ticks.isAfterSkip()))) {
            int count = ticks.count();
            if (count == offsets.length) {
                offsets = Arrays.copyOf(offsets, 2 * count);
            }
            in.bits();
            gameTicks.add(ticks.next(), gameTick(in));
            whole.set(count, kind == Format.WHOLE_TICK);
            offsets[count] = scanned;
            ticks.add();
        } else {
            throw new Damage("a block is of no kind that belongs there");
        }
    }
}
