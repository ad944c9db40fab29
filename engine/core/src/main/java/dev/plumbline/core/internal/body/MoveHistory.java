package dev.plumbline.core.internal.body;

import dev.plumbline.core.BodyId;
import java.util.Arrays;

/** Where the bodies that moved in a tick were before it. Nothing in a run depends on it, so it is no part of the state. */
public final class MoveHistory {
    private final Bodies bodies;
    /** Each body's place in the open list. A stale one is known by the handle there. */
    private int[] places = new int[0];

    private Entries open = new Entries();
    private Entries closed = new Entries();

    /** A list of bodies, each with a pose. */
    public static final class Entries {
        public int size;
        public BodyId[] ids = new BodyId[0];
        public double[] poses = new double[0];
        public boolean[] teleported = new boolean[0];
        /** The slot of each handle while the list is open, which spares reading the handles. */
        private int[] slots = new int[0];
    }

    MoveHistory(Bodies bodies) {
        this.bodies = bodies;
    }

    /** Those of the last tick. */
    public Entries last() {
        return closed;
    }

    /** Call it before a body is given a new pose. Only the first call since the last tick counts. */
    @SuppressWarnings("ReferenceEquality") // A living body has one handle object, and storing it again costs a barrier.
    public void note(int body) {
        if (places.length <= body) {
            places = Arrays.copyOf(places, 2 * bodies.table.size());
        }
        BodyId id = bodies.ids.get(body);
        Entries list = open;
        if (places[body] < list.size && list.ids[places[body]] == id) {
            return;
        }
        if (list.size == list.ids.length) {
            list.ids = Arrays.copyOf(list.ids, 2 * list.size + 16);
            list.poses = Arrays.copyOf(list.poses, Bodies.POSE * list.ids.length);
            list.teleported = new boolean[list.ids.length];
            list.slots = Arrays.copyOf(list.slots, list.ids.length);
        }
        if (list.ids[list.size] != id) {
            list.ids[list.size] = id;
        }
        System.arraycopy(bodies.poses.values, Bodies.POSE * body, list.poses, Bodies.POSE * list.size, Bodies.POSE);
        list.slots[list.size] = body;
        places[body] = list.size++;
    }

    /** Call it before the solver's displacements are applied. */
    public void noteAwake(Motion motion) {
        for (int i = 0; i < motion.awake.size(); i++) {
            note(motion.awake.get(i));
        }
    }

    /** Ends the tick, and leaves out the bodies that have left the world or are where they were. */
    @SuppressWarnings("ReferenceEquality") // A living body has one handle object.
    public void close(Motion motion) {
        Entries list = open;
        int kept = 0;
        for (int i = 0; i < list.size; i++) {
            int body = list.slots[i];
            if (bodies.ids.find(body) == list.ids[i] && bodies.is(body, Bodies.PRESENT) && hasLeft(body, i)) {
                if (kept != i) {
                    list.ids[kept] = list.ids[i];
                    System.arraycopy(list.poses, Bodies.POSE * i, list.poses, Bodies.POSE * kept, Bodies.POSE);
                }
                list.teleported[kept++] = motion.has(body, Motion.TELEPORTED);
            }
        }
        list.size = kept;
        open = closed;
        open.size = 0;
        closed = list;
    }

    void forget() {
        open.size = 0;
        closed.size = 0;
    }

    private boolean hasLeft(int body, int place) {
        for (int i = 0; i < Bodies.POSE; i++) {
            if (bodies.poses.values[Bodies.POSE * body + i] != open.poses[Bodies.POSE * place + i]) {
                return true;
            }
        }
        return false;
    }
}
