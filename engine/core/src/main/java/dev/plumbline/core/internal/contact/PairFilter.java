package dev.plumbline.core.internal.contact;

import dev.plumbline.core.CharacterType;
import dev.plumbline.core.PairRuling;
import dev.plumbline.core.PairRuling.Rule;
import dev.plumbline.core.Response;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Exemptions;
import dev.plumbline.core.internal.body.LayerMatrix;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.shape.Convex;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Decides how two bodies deal with each other, before any geometry is tested. The broad phase, characters and swept moves
 * all ask here, and {@link #ruling} reports those same answers. Any number of threads may ask at once.
 */
public final class PairFilter {
    private final Bodies bodies;
    private final Joints joints;

    public PairFilter(Bodies bodies, Joints joints) {
        this.bodies = bodies;
        this.joints = joints;
    }

    /** The kind of pair, one of those in {@link Pairs}, that two different bodies make for the solver and for events. */
    public int kind(int a, int b) {
        Response response = byFilters(a, b);
        if (response == Response.IGNORE || hides(a, b) || hides(b, a) || bodies.hierarchy.relates(a, b)) {
            return Pairs.IGNORED;
        } else if (hasSensor(a, b)) {
            return isSensed(a, b) ? Pairs.SENSOR : Pairs.IGNORED;
        } else if (response == Response.TOUCH) {
            return areStatic(a, b) ? Pairs.IGNORED : Pairs.TOUCH;
        }
        return hasDynamic(a, b) && !joints.join(a, b) ? Pairs.BLOCKING : Pairs.IGNORED;
    }

    /** Whether a character's own casts stop at a body. */
    public boolean blocksCharacter(int character, int body) {
        return body != character && !bodies.is(body, Bodies.SENSOR) && byFilters(character, body) == Response.BLOCK;
    }

    /** Whether a body is of the only kind that can stop an axis character. */
    public static boolean isStaticConvex(Bodies bodies, int body) {
        return bodies.type(body) == Bodies.STATIC && bodies.shape(body) instanceof Convex;
    }

    /** What a body is to the swept move of another, whatever their types. */
    public Response toSweptMove(int moved, int body) {
        int unseen = bodies.is(moved, Bodies.CHARACTER) ? Bodies.SENSOR : Bodies.SENSOR | Bodies.NO_INNER_BODY;
        return bodies.is(body, unseen) || bodies.hierarchy.relates(moved, body) || joints.join(moved, body)
                ? Response.IGNORE
                : byFilters(moved, body);
    }

    /** The answers above for two different bodies, with their reasons. A type is null for a body that is no character. */
    public PairRuling ruling(int a, @Nullable CharacterType typeA, int b, @Nullable CharacterType typeB) {
        boolean loaded = areLoaded(a, b);
        return new PairRuling(
                loaded && isStopped(a, typeA, b),
                loaded && isStopped(b, typeB, a),
                loaded && kind(a, b) != Pairs.IGNORED,
                Arrays.stream(Rule.values())
                        .filter(rule -> limits(rule, a, typeA, b, typeB))
                        .toList());
    }

    private boolean isStopped(int body, @Nullable CharacterType type, int by) {
        if (type == CharacterType.MOVER) {
            return blocksCharacter(body, by);
        } else if (type == CharacterType.AXIS) {
            return blocksCharacter(body, by) && isStaticConvex(bodies, by);
        }
        return bodies.type(body) == Bodies.DYNAMIC && kind(body, by) == Pairs.BLOCKING;
    }

    private boolean limits(Rule rule, int a, @Nullable CharacterType typeA, int b, @Nullable CharacterType typeB) {
        Response matrix = bodies.matrix.get(bodies.layer(a), bodies.layer(b));
        boolean sensor = hasSensor(a, b);
        // Rules about blocking take nothing from a pair that only raises events.
        boolean solid = !sensor && matrix != Response.TOUCH;
        return switch (rule) {
            case UNLOADED -> isUnloaded(a) || isUnloaded(b);
            case DISABLED -> bodies.is(a, Bodies.DISABLED) || bodies.is(b, Bodies.DISABLED);
            case IGNORED_PAIR -> bodies.exemptions.exempts(a, b, Exemptions.IGNORED);
            case CONTACT_FILTER -> bodies.exemptions.exempts(a, b, Exemptions.FILTERED);
            case PARENT -> bodies.hierarchy.relates(a, b);
            case FIRST_MASK -> !accepts(a, b);
            case SECOND_MASK -> !accepts(b, a);
            case MATRIX -> matrix == Response.IGNORE || (matrix == Response.TOUCH && !sensor);
            case SENSOR -> sensor;
            case NOT_SENSED -> sensor && !isSensed(a, b);
            case JOINED -> solid && joints.join(a, b);
            case NO_INNER_BODY -> hides(a, b) || hides(b, a);
            case NO_DYNAMIC -> solid ? !hasDynamic(a, b) : !sensor && areStatic(a, b);
            case AXIS_CHARACTER ->
                solid
                        && ((typeA == CharacterType.AXIS && !isStaticConvex(bodies, b))
                                || (typeB == CharacterType.AXIS && !isStaticConvex(bodies, a)));
        };
    }

    /** What their masks, the matrix and any exemption of this one pair say. */
    private Response byFilters(int a, int b) {
        return accepts(a, b) && accepts(b, a) && !bodies.exemptions.exempts(a, b)
                ? bodies.matrix.get(bodies.layer(a), bodies.layer(b))
                : Response.IGNORE;
    }

    private boolean accepts(int body, int other) {
        return LayerMatrix.has(bodies.mask(body), bodies.layer(other));
    }

    /** Whether a character's lack of an inner body hides it from another body. */
    private boolean hides(int character, int from) {
        return bodies.is(character, Bodies.NO_INNER_BODY)
                && (bodies.is(from, Bodies.SENSOR)
                        || (bodies.type(from) == Bodies.DYNAMIC && !bodies.is(from, Bodies.CHARACTER)));
    }

    private boolean hasSensor(int a, int b) {
        return bodies.is(a, Bodies.SENSOR) || bodies.is(b, Bodies.SENSOR);
    }

    /** Of a pair with a sensor: whether the other is something that a sensor reports. */
    private boolean isSensed(int a, int b) {
        int other = bodies.is(a, Bodies.SENSOR) ? b : a;
        return !bodies.is(other, Bodies.SENSOR) && bodies.type(other) != Bodies.STATIC;
    }

    private boolean hasDynamic(int a, int b) {
        return isDynamicOrCharacter(a) || isDynamicOrCharacter(b);
    }

    private boolean isDynamicOrCharacter(int body) {
        return bodies.type(body) == Bodies.DYNAMIC || bodies.is(body, Bodies.CHARACTER);
    }

    private boolean areStatic(int a, int b) {
        return bodies.type(a) == Bodies.STATIC && bodies.type(b) == Bodies.STATIC;
    }

    private boolean isUnloaded(int body) {
        return !bodies.is(body, Bodies.PRESENT | Bodies.DISABLED);
    }

    private boolean areLoaded(int a, int b) {
        return bodies.is(a, Bodies.PRESENT) && bodies.is(b, Bodies.PRESENT);
    }
}
