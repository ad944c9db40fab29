package dev.plumbline.core.internal.query;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Response;
import dev.plumbline.core.Ruling;
import dev.plumbline.core.Ruling.Rule;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.LayerMatrix;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query's filter, as data. */
public final class QueryFilter implements BodyFilter {
    public static final int NO_LAYER = -1;

    private static final long[] NONE = {};

    public int layer = NO_LAYER;
    public long mask = -1L;
    public long touchLayers;
    public Response sensors = Response.IGNORE;

    /** The orders of the ignored bodies, rising. */
    private long[] ignored = NONE;

    /** Their handles, since a restore lets another body have the same order. */
    private BodyId[] handles = new BodyId[0];

    private int ignoredCount;

    public void ignore(BodyId body, long order) {
        int found = Arrays.binarySearch(handles, 0, ignoredCount, body);
        if (found < 0) {
            if (ignoredCount == ignored.length) {
                ignored = Arrays.copyOf(ignored, 2 * ignoredCount + 2);
                handles = Arrays.copyOf(handles, ignored.length);
            }
            System.arraycopy(handles, ~found, handles, ~found + 1, ignoredCount - ~found);
            handles[~found] = body;
            System.arraycopy(ignored, ~found, ignored, ~found + 1, ignoredCount++ - ~found);
            ignored[~found] = order;
        }
    }

    public List<BodyId> ignoredBodies() {
        return List.of(Arrays.copyOf(handles, ignoredCount));
    }

    public void ignoreNone() {
        ignoredCount = 0;
    }

    @Override
    public long layers(Bodies bodies) {
        return layer == NO_LAYER ? mask : mask & bodies.matrix.seenBy(layer);
    }

    @Override
    public Response respond(Bodies bodies, int body) {
        int its = bodies.layer(body);
        if (exclusion(bodies, body, its) != null) {
            return Response.IGNORE;
        }
        Response response = layer == NO_LAYER ? Response.BLOCK : bodies.matrix.get(layer, its);
        if (response == Response.BLOCK && LayerMatrix.has(touchLayers, its)) {
            response = Response.TOUCH;
        }
        return bodies.is(body, Bodies.SENSOR) && sensors.compareTo(response) < 0 ? sensors : response;
    }

    private @Nullable Rule exclusion(Bodies bodies, int body, int its) {
        if (bodies.is(body, Bodies.NO_INNER_BODY)
                || (ignoredCount > 0
                        && Arrays.binarySearch(ignored, 0, ignoredCount, bodies.order(body)) >= 0
                        && Arrays.binarySearch(handles, 0, ignoredCount, bodies.ids.get(body)) >= 0)) {
            return Rule.IGNORED;
        } else if (!LayerMatrix.has(mask, its)) {
            return Rule.QUERY_MASK;
        }
        return layer != NO_LAYER && !LayerMatrix.has(bodies.mask(body), layer) ? Rule.BODY_MASK : null;
    }

    /** The answer of {@link #respond}, with the first rule that comes to it. */
    public Ruling ruling(Bodies bodies, int body) {
        int its = bodies.layer(body);
        Response response = respond(bodies, body);
        Rule rule = exclusion(bodies, body, its);
        if (rule == null && response == (layer == NO_LAYER ? Response.BLOCK : bodies.matrix.get(layer, its))) {
            rule = Rule.MATRIX;
        } else if (rule == null) {
            rule = response == Response.TOUCH && LayerMatrix.has(touchLayers, its) ? Rule.TOUCH_LAYER : Rule.SENSOR;
        }
        return new Ruling(response, rule);
    }
}
