package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.LayerMatrix;
import dev.plumbline.core.internal.character.MoverContact;
import dev.plumbline.core.internal.character.MoverContacts;
import dev.plumbline.core.internal.character.ObstacleFilter;
import dev.plumbline.core.internal.character.Skip;
import dev.plumbline.core.internal.character.Surroundings;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import org.jspecify.annotations.Nullable;

/**
 * The casts and contacts that the mover is built on, for a game with a controller of its own. It keeps a gap of {@link
 * #SKIN} to everything, sees both sides of a mesh, and passes sensors and whatever only touches. Each thread needs its own.
 */
@SuppressWarnings("exports")
public final class MoverProbe {
    /** In metres. */
    public static final double SKIN = Tolerances.SKIN;

    private final Bodies bodies;
    private final Convex shape;
    private final Surroundings around;
    private final MoverContact hit = new MoverContact();
    private final Q4 rotation = new Q4();
    private final V3 position = new V3();
    private final V3 direction = new V3();
    private int layer;
    private long mask = -1L;
    private @Nullable BodyId ignored;

    /** A probe of a convex shape. The positions that it takes are those of the shape's origin. */
    public MoverProbe(Space space, Shape shape) {
        bodies = Require.given("space", space).bodies;
        if (!(Require.given("shape", shape).geometry instanceof Convex convex)) {
            throw new IllegalArgumentException("shape must be convex, but is a mesh or a compound");
        }
        this.shape = convex;
        around = new Surroundings(bodies, new Filter());
    }

    public MoverProbe rotation(Quat newRotation) {
        Require.rotation("rotation", newRotation, rotation);
        return this;
    }

    /** From 0, the default, to 63. It is stopped by what would block a body of this layer and mask. */
    public MoverProbe layer(int newLayer) {
        layer = Require.layer("layer", newLayer);
        return this;
    }

    public MoverProbe mask(long newMask) {
        mask = newMask;
        return this;
    }

    /** Passes through one body, such as the controller's own, or with null through none. */
    public MoverProbe ignore(@Nullable BodyId body) {
        ignored = body;
        return this;
    }

    /** The share of a move, from 0 to 1, that it can make. What it already touches stops only a move further in. */
    public double cast(Vec3 from, Vec3 move) {
        position.set(Require.vector("from", from));
        double length = direction.set(Require.vector("move", move)).normalize();
        around.begin(shape, rotation, 0);
        return length == 0 ? 1 : around.cast(position, direction, length, Skip.NOTHING, hit) / length;
    }

    /** Replaces the planes with those of all that it touches or overlaps at a position. */
    public void gather(Vec3 at, MoverPlanes planes) {
        position.set(Require.vector("at", at));
        Require.given("planes", planes).clear();
        around.begin(shape, rotation, 0);
        MoverContacts contacts = around.touching(position, Skip.NOTHING);
        for (int i = 0; i < contacts.size(); i++) {
            planes.add(contacts.get(i), bodies.ids.get(contacts.get(i).body));
        }
    }

    private final class Filter implements ObstacleFilter {
        @Override
        public long layers() {
            return mask & bodies.matrix.seenBy(layer);
        }

        @Override
        public boolean blocks(int body) {
            return !bodies.is(body, Bodies.SENSOR)
                    && !bodies.ids.get(body).equals(ignored)
                    && LayerMatrix.has(mask, bodies.layer(body))
                    && LayerMatrix.has(bodies.mask(body), layer)
                    && bodies.matrix.get(layer, bodies.layer(body)) == Response.BLOCK;
        }

        @Override
        public boolean accepts(MoverContact contact) {
            return true;
        }
    }
}
