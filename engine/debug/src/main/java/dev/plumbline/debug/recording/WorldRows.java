package dev.plumbline.debug.recording;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Events;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.scene.run.FrameParts;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes bodies and events, the bulk of a tick, straight from a world and with no garbage. The rows are those that
 * {@link TickWriter} makes of a frame.
 */
public final class WorldRows {
    private final World world;
    private final Tap tap;
    private final Names names;
    private final TickWriter tick;
    private final ObjIntConsumer<Events> eventWriter = this::event;
    private final double[] numbers = new double[Tap.MOTION];
    private final Texts.@Nullable Text[] layers = new Texts.Text[Long.SIZE];

    /** By each body's index, which a later body may take over. */
    private @Nullable Named[] bodies = new Named[16];

    private record Named(BodyId body, Texts.Text id) {}

    /** What the recording calls the world's parts. No answer for a body or a layer may change. */
    public interface Names {
        String body(BodyId body);

        String layer(int layer);

        /** A bit for each layer that has a name so far. */
        long namedLayers();
    }

    public WorldRows(World world, Names names, TickWriter tick) {
        this.world = world;
        this.names = names;
        this.tick = tick;
        tap = Tap.of(world);
    }

    public void body(BodyId body) {
        tap.readMotion(body, numbers);
        long mask = world.mask(body);
        Rows out = tick.rows
                .row(RowKind.BODY)
                .about(id(body))
                .numbers(numbers, Tap.MOTION)
                .flag(world.isAsleep(body))
                .choice(world.type(body))
                .text(layer(world.layer(body)))
                .flag(mask != -1L);
        if (mask != -1L) {
            long named = mask & names.namedLayers();
            out.whole(Long.bitCount(named));
            for (; named != 0; named &= named - 1) {
                out.text(layer(Long.numberOfTrailingZeros(named)));
            }
        }
    }

    public void events() {
        tap.eachEvent(eventWriter);
    }

    private void event(Events events, int i) {
        EventKind kind = events.kind(i);
        tap.readPush(events, i, numbers);
        Rows out = tick.rows
                .row(RowKind.EVENT)
                .about(id(events.a(i)))
                .about(id(events.b(i)))
                .choice(kind)
                .choice(FrameParts.meeting(events, i))
                .numbers(numbers, 5)
                .flag(kind == EventKind.EXIT);
        if (kind == EventKind.EXIT) {
            out.choice(events.cause(i));
        }
        int points = events.pointCount(i);
        out.whole(points);
        for (int point = 0; point < points; point++) {
            tap.readPoint(events, i, point, numbers);
            out.numbers(numbers, 3);
        }
        if (FrameParts.hasArrival(events, i)) {
            tick.arrival(events.speed(i), events.childA(i), events.childB(i), events.triangle(i));
        }
    }

    private Texts.Text id(BodyId body) {
        if (body.index() >= bodies.length) {
            bodies = Arrays.copyOf(bodies, 2 * body.index());
        }
        Named named = bodies[body.index()];
        if (named == null || !Objects.equals(named.body, body)) {
            named = new Named(body, new Texts.Text(names.body(body)));
            bodies[body.index()] = named;
        }
        return named.id;
    }

    private Texts.Text layer(int layer) {
        Texts.Text text = layers[layer];
        if (text == null) {
            text = new Texts.Text(names.layer(layer));
            layers[layer] = text;
        }
        return text;
    }
}
