package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.tap.Facts;
import dev.plumbline.core.internal.tap.Form;
import dev.plumbline.core.internal.tap.JournalReader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where a game says what it did and thought, for a recording to keep beside what the engine did.
 *
 * <pre>{@code
 * Journal journal = world.journal();
 * journal.value("ammo", ammo);
 * journal.note("landing rejected", player);
 * journal.arrow("aim", muzzle, target, 0xff8800);
 * }</pre>
 *
 * <p>While nothing records, a value, note or drawing returns at once and allocates nothing, so a game can ship with the
 * calls in. Any thread may make them. They never throw, and they change no result, hash or snapshot.
 *
 * <p>An entry belongs to the tick of the last step before it. One that is made during a step, or after a restore, belongs
 * to the tick of the step that ends next. A drawing lasts for its tick. Colours are {@code 0xRRGGBB}, places are in world
 * space, and a label may be empty.
 */
@SuppressWarnings("exports")
public final class Journal {
    private static final JournalReader[] NOBODY = {};

    /** Recordings count ticks in 32 bits. At 60 a second this is over a year, and leaves four weeks to count on. */
    private static final long LAST_TICK = 2_000_000_000;

    private final World world;
    private final Facts.@Nullable OfLayer[] layers = new Facts.OfLayer[Require.LAYERS];
    private volatile JournalReader[] readers = NOBODY;

    /** The game's number of a tick, less the world's. A restore leaves it alone. */
    private long tickOffset;

    /** The last tick that no rollback will undo, or {@link Long#MIN_VALUE} if the game has not said. */
    volatile long confirmed = Long.MIN_VALUE;

    Journal(World world) {
        this.world = world;
    }

    /** Whether entries are being kept. Ask before work that is only for the journal, such as joining a note's text. */
    public boolean isRecording() {
        return readers.length > 0;
    }

    /** Gives a name a number, which it has until it is given another. NaN and the infinities are kept as they are. */
    public void value(String name, double value) {
        for (JournalReader reader : readers) {
            reader.value(String.valueOf(name), value);
        }
    }

    /** Gives a name a truth. */
    public void value(String name, boolean value) {
        for (JournalReader reader : readers) {
            reader.value(String.valueOf(name), value);
        }
    }

    /** Gives a name a text, such as the state of an enemy. The text is copied, so its builder can be used again. */
    public void value(String name, @Nullable CharSequence value) {
        for (JournalReader reader : readers) {
            reader.value(String.valueOf(name), String.valueOf(value));
        }
    }

    /** Takes a name's value away, as when the enemy that it was about has gone. */
    public void forget(String name) {
        for (JournalReader reader : readers) {
            reader.value(String.valueOf(name), null);
        }
    }

    /** Adds a line to the tick's log. */
    public void note(CharSequence text) {
        add(text, null, false);
    }

    /** The same, about a place. */
    public void note(CharSequence text, Vec3 position) {
        add(text, position, false);
    }

    public void note(CharSequence text, double x, double y, double z) {
        if (isRecording()) {
            add(text, new Vec3(x, y, z), false);
        }
    }

    /** The same, about the place where a body is now, which it reads as a query does. A removed body gives no place. */
    public void note(CharSequence text, BodyId body) {
        if (isRecording()) {
            add(text, placeOf(body), false);
        }
    }

    /** Adds a note that is also a bookmark on the timeline, for a moment that somebody will want to go straight to. */
    public void bookmark(CharSequence text) {
        add(text, null, true);
    }

    public void bookmark(CharSequence text, Vec3 position) {
        add(text, position, true);
    }

    public void bookmark(CharSequence text, double x, double y, double z) {
        if (isRecording()) {
            add(text, new Vec3(x, y, z), true);
        }
    }

    public void bookmark(CharSequence text, BodyId body) {
        if (isRecording()) {
            add(text, placeOf(body), true);
        }
    }

    /** Draws a line. One that ends where it begins is a dot. */
    public void line(String label, Vec3 from, Vec3 to, int rgb) {
        draw(label, from, to, false, rgb);
    }

    public void line(String label, double x, double y, double z, double toX, double toY, double toZ, int rgb) {
        if (isRecording()) {
            draw(label, new Vec3(x, y, z), new Vec3(toX, toY, toZ), false, rgb);
        }
    }

    /** Draws a line with a head at its end. */
    public void arrow(String label, Vec3 from, Vec3 to, int rgb) {
        draw(label, from, to, true, rgb);
    }

    public void arrow(String label, double x, double y, double z, double toX, double toY, double toZ, int rgb) {
        if (isRecording()) {
            draw(label, new Vec3(x, y, z), new Vec3(toX, toY, toZ), true, rgb);
        }
    }

    /** Draws the outline of a sphere, such as the reach of a blast. One of radius 0 is a dot. */
    public void sphere(String label, Vec3 centre, double radius, int rgb) {
        if (!isRecording()) {
            return;
        }
        if (radius == 0) {
            line(label, centre, centre, rgb);
            return;
        }
        try {
            shape(label, Shape.sphere(radius), centre, Quat.IDENTITY, rgb);
        } catch (IllegalArgumentException e) {
            refuse(label, String.valueOf(e.getMessage()));
        }
    }

    public void sphere(String label, double x, double y, double z, double radius, int rgb) {
        if (isRecording()) {
            sphere(label, new Vec3(x, y, z), radius, rgb);
        }
    }

    /** Draws the outline of any shape. */
    public void shape(String label, Shape shape, Vec3 position, Quat rotation, int rgb) {
        if (isRecording() && given(label, shape) && given(label, position) && given(label, rotation)) {
            for (JournalReader reader : readers) {
                reader.shape(String.valueOf(label), new Form(shape.geometry), position, rotation, rgb);
            }
        }
    }

    /**
     * Gives a layer the name and the colour that recordings show it in. It holds whether or not anything records, so call
     * it as the world is set up. A world that is made from a scene has those of the scene.
     *
     * @throws IllegalArgumentException if the layer is not from 0 to 63, or the name is empty
     */
    public void nameLayer(int layer, String name, int rgb) {
        name(layer, name, rgb & 0xffffff);
    }

    /** The same, and the editor chooses the colour. */
    public void nameLayer(int layer, String name) {
        name(layer, name, -1);
    }

    /** The game's number for the tick that the world is at. It is {@link World#tick} until {@link #setTick} is called. */
    public long tick() {
        return world.tick() + tickOffset;
    }

    /**
     * Says that the world is now at this tick of the game, as for a peer that joins late. Steps count on from it, and a
     * restore goes back by as many ticks as the world does. Call it on the thread that changes the world, between steps.
     *
     * @throws IllegalArgumentException if it is not from 0 to 2,000,000,000
     */
    public void setTick(long gameTick) {
        if (gameTick < 0 || gameTick > LAST_TICK) {
            throw Require.refusal("gameTick", "from 0 to " + LAST_TICK, gameTick);
        }
        tickOffset = gameTick - world.tick();
        for (JournalReader reader : readers) {
            reader.renumbered();
        }
    }

    /**
     * Says that every input up to this tick of the game has arrived, so that no rollback will undo it. A comparison of
     * recordings then leaves out the ticks at the end that were only predicted.
     */
    public void confirmTick(long gameTick) {
        confirmed = gameTick;
    }

    synchronized void addReader(JournalReader reader) {
        JournalReader[] more = Arrays.copyOf(readers, readers.length + 1);
        more[more.length - 1] = reader;
        readers = more;
    }

    synchronized void removeReader(JournalReader reader) {
        readers = Arrays.stream(readers).filter(other -> !other.equals(reader)).toArray(JournalReader[]::new);
    }

    synchronized Facts.@Nullable OfLayer layer(int layer) {
        return layers[layer];
    }

    private synchronized void name(int layer, String name, int rgb) {
        if (Require.given("name", name).isEmpty()) {
            throw Require.refusal("name", "at least one character long", "empty");
        }
        layers[Require.layer("layer", layer)] = new Facts.OfLayer(name, rgb);
    }

    private @Nullable Vec3 placeOf(@Nullable BodyId body) {
        return body != null && world.contains(body) ? world.position(body) : null;
    }

    private void add(CharSequence text, @Nullable Vec3 position, boolean bookmark) {
        for (JournalReader reader : readers) {
            reader.note(String.valueOf(text), position, bookmark);
        }
    }

    private void draw(String label, Vec3 from, Vec3 to, boolean arrow, int rgb) {
        if (isRecording() && given(label, from) && given(label, to)) {
            for (JournalReader reader : readers) {
                reader.line(String.valueOf(label), from, to, arrow, rgb);
            }
        }
    }

    /** A call that threw only while it was recorded would make the debugger the cause of a crash. */
    private boolean given(String label, @Nullable Object argument) {
        if (argument == null) {
            refuse(label, "an argument is null");
        }
        return argument != null;
    }

    private void refuse(String label, String cause) {
        for (JournalReader reader : readers) {
            reader.refused(String.valueOf(label), cause);
        }
    }
}
