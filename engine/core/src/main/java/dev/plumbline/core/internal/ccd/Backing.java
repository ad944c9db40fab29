package dev.plumbline.core.internal.ccd;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.contact.Manifolds;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.state.IntList;
import dev.plumbline.core.internal.state.Marks;

/** Weighs a body together with what holds it against a push: all that is joined to it, or touches it from behind. */
final class Backing {
    /** A contact backs a body against a push if the cosine between them is above this. */
    private static final double MIN_COSINE = 0.5;

    /** Only the nearest bodies are weighed, so that a hit on a long chain or a large pile stays cheap. */
    private static final int MAX_BODIES = 32;

    private final Bodies bodies;
    private final Materials materials;
    private final Pairs pairs;
    private final Joints joints;
    private final Marks blocked;

    /** The bodies of the last weighing, the pushed one first. */
    final IntList weighed = new IntList();

    private final Marks seen = new Marks();
    private final Q4 rotation = new Q4();
    private final V3 contactNormal = new V3();

    /** {@code blocked} has the bodies that something immovable has stopped in this tick. */
    Backing(Dynamics dynamics, Pairs pairs, Joints joints, Marks blocked) {
        bodies = dynamics.bodies();
        materials = dynamics.materials();
        this.pairs = pairs;
        this.joints = joints;
        this.blocked = blocked;
    }

    /**
     * The inverse of the mass that resists when the pusher pushes a body against the normal, or with a sign of -1 along it.
     * It is 0 if something immovable holds the body.
     */
    double inverseMass(int body, int pusher, V3 normal, double sign) {
        if (blocked.has(body)) {
            return 0;
        }
        weighed.clear();
        seen.clear();
        seen.add(pusher);
        list(body);
        double mass = 0;
        for (int i = 0; i < weighed.size(); i++) {
            int member = weighed.get(i);
            if (!listJoined(member) || !listBehind(member, pusher, normal, sign)) {
                return 0;
            }
            mass += materials.mass(member);
        }
        // Inverting twice would round the inverse mass of a body that is alone.
        return weighed.size() == 1 ? materials.inverseMass(body) : 1 / mass;
    }

    /** Lists what is joined to a body, and says whether all of that can give way. */
    private boolean listJoined(int body) {
        for (int edge = joints.edges.first(body); edge != Edges.NONE; edge = joints.edges.next(edge)) {
            if (joints.isActive(Edges.row(edge))) {
                int other = joints.edges.other(edge);
                if (!joints.isDynamic(other)) {
                    return false;
                }
                list(other);
            }
        }
        return true;
    }

    /** Lists what touches a body from behind, and says whether all of that can give way. */
    private boolean listBehind(int body, int pusher, V3 normal, double sign) {
        for (int edge = pairs.edges.first(body); edge != Edges.NONE; edge = pairs.edges.next(edge)) {
            int other = pairs.edges.other(edge);
            if (other != pusher && facesAlong(Edges.row(edge), normal, Edges.side(edge) == 0 ? sign : -sign)) {
                if (bodies.type(other) != Bodies.DYNAMIC || blocked.has(other)) {
                    return false;
                }
                list(other);
            }
        }
        return true;
    }

    /** Whether a contact of the pair pushes its A along the normal, or with a sign of -1 against it. */
    private boolean facesAlong(int pair, V3 normal, double sign) {
        Manifolds manifolds = pairs.manifolds;
        bodies.rotation(pairs.edges.b(pair), rotation);
        for (int m = pairs.firstManifold(pair); m != Manifolds.NONE; m = manifolds.next(m)) {
            rotation.rotate(contactNormal.load(manifolds.data.values, Manifolds.at(m) + Manifolds.NORMAL));
            if (sign * contactNormal.dot(normal) > MIN_COSINE) {
                return true;
            }
        }
        return false;
    }

    private void list(int body) {
        if (weighed.size() < MAX_BODIES && seen.add(body)) {
            weighed.add(body);
        }
    }
}
