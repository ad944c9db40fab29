package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.character.MoverContact;
import dev.plumbline.core.internal.character.MoverContacts;
import dev.plumbline.core.internal.character.PlaneSolver;
import dev.plumbline.core.internal.character.Surroundings;
import dev.plumbline.core.internal.math.V3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The planes around a mover, from {@link MoverProbe#gather} or from the game, and the moves that they allow. */
@SuppressWarnings("exports")
public final class MoverPlanes {
    private final MoverContacts contacts = new MoverContacts();
    private final List<@Nullable BodyId> owners = new ArrayList<>();
    private final PlaneSolver solver = new PlaneSolver();
    private final V3 wanted = new V3();
    private final V3 answer = new V3();

    /** An empty set. */
    public MoverPlanes() {}

    public int size() {
        return contacts.size();
    }

    /** Of unit length, towards the mover. */
    public Vec3 normal(int index) {
        return contact(index).normal.toVec3();
    }

    /** How far the mover is from it, in metres, and negative if they overlap. */
    public double gap(int index) {
        return contact(index).gap;
    }

    /** Where the body is nearest to the mover, or zero for a plane that the game added. */
    public Vec3 point(int index) {
        return contact(index).point.toVec3();
    }

    /** Null for a plane that the game added. */
    public @Nullable BodyId body(int index) {
        return owners.get(index);
    }

    public void clear() {
        contacts.clear();
        owners.clear();
    }

    /** Adds a plane of the game's own, such as an upright wall in place of a steep slope. */
    public void add(Vec3 normal, double gap) {
        Require.direction("normal", normal, answer);
        Require.number("gap", gap);
        MoverContact contact = contacts.add();
        contact.normal.set(answer);
        contact.point.zero();
        contact.gap = gap;
        owners.add(null);
    }

    void add(MoverContact contact, BodyId body) {
        contacts.add().set(contact);
        owners.add(body);
    }

    /**
     * The move nearest to the wanted one that ends at least the skin's width from every plane. If the mover is squeezed
     * so that there is none, it is the nearest that goes no further into any.
     */
    public Vec3 solve(Vec3 move) {
        wanted.set(Require.vector("move", move));
        if (!solve(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, 1)) {
            solve(Double.POSITIVE_INFINITY, 0, 1);
        }
        return answer.toVec3();
    }

    /** The velocity nearest to the given one that leads into none of the planes that the mover touches. */
    public Vec3 clip(Vec3 velocity) {
        wanted.set(Require.vector("velocity", velocity));
        solve(Surroundings.TOUCHING, 0, 0);
        return answer.toVec3();
    }

    private boolean solve(double reach, double mostPush, double gapWeight) {
        solver.clear();
        for (int i = 0; i < size(); i++) {
            MoverContact contact = contacts.get(i);
            if (contact.gap <= reach) {
                solver.add(contact.normal, Math.min(mostPush, gapWeight * (Tolerances.SKIN - contact.gap)));
            }
        }
        return solver.solve(wanted, answer);
    }

    private MoverContact contact(int index) {
        return contacts.get(Objects.checkIndex(index, size()));
    }
}
