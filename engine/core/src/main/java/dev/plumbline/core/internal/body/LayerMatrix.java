package dev.plumbline.core.internal.body;

import dev.plumbline.core.Response;
import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.state.Longs;
import dev.plumbline.core.internal.state.State;
import dev.plumbline.core.internal.state.Table;

/** The response of each pair of layers, as two bit sets for each layer. */
public final class LayerMatrix {
    private final Longs ignoring;
    private final Longs touching;

    LayerMatrix(State state) {
        Table table = state.singleRow();
        ignoring = table.longs(Require.LAYERS);
        touching = table.longs(Require.LAYERS);
    }

    public Response get(int a, int b) {
        if (has(ignoring.values[a], b)) {
            return Response.IGNORE;
        }
        return has(touching.values[a], b) ? Response.TOUCH : Response.BLOCK;
    }

    public void set(int a, int b, Response response) {
        setBits(ignoring.values, a, b, response == Response.IGNORE);
        setBits(touching.values, a, b, response == Response.TOUCH);
    }

    /** The layers that a layer does not ignore. */
    public long seenBy(int layer) {
        return ~ignoring.values[layer];
    }

    public static boolean has(long layers, int layer) {
        return ((layers >>> layer) & 1) != 0;
    }

    private static void setBits(long[] rows, int a, int b, boolean on) {
        rows[a] = on ? rows[a] | (1L << b) : rows[a] & ~(1L << b);
        rows[b] = on ? rows[b] | (1L << a) : rows[b] & ~(1L << a);
    }
}
