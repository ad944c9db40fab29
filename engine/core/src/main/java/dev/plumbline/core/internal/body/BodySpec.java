package dev.plumbline.core.internal.body;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Combine;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Geometry;
import org.jspecify.annotations.Nullable;

/** What a new body starts as. The public definition checks each value before it is stored here. */
public final class BodySpec {
    public final Geometry geometry;
    public final V3 position = new V3();
    public final Q4 rotation = new Q4();
    public final V3 velocity = new V3();
    public final V3 angularVelocity = new V3();
    public final V3 spin = new V3();
    public String name = "";
    public BodyType type = BodyType.STATIC;
    public int flags;
    public int layer;
    public long mask = -1L;
    public @Nullable String group;
    public @Nullable Object userData;
    public double density = 1000;
    /** Zero if the mass follows from the density. */
    public double mass;
    /** Null if it is the shape's. */
    public @Nullable V3 centre;

    public double friction = 0.6;
    public double restitution;
    public double rollingResistance;
    public @Nullable Combine frictionCombine;
    public @Nullable Combine restitutionCombine;
    public double linearDamping;
    public double angularDamping = 0.05;
    public double gravityScale = 1;

    public BodySpec(Geometry geometry) {
        this.geometry = geometry;
    }

    public void setFlag(int flag, boolean on) {
        flags = on ? flags | flag : flags & ~flag;
    }
}
