package dev.plumbline.core.internal.group;

import dev.plumbline.core.ExitCause;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.Refs;
import dev.plumbline.core.internal.state.Table;
import java.util.HashMap;
import java.util.Map;

/** The named groups of bodies that are loaded and unloaded together, and the streaming that does it by distance. */
public final class Groups {
    public static final int NONE = Table.NONE;
    /** A group is unloaded this many times further out than it is loaded, so that the border does not flicker. */
    private static final double HYSTERESIS = 1.25;

    private static final int UNLOADED = 1;
    private static final int STREAMED = 1 << 1;
    private static final int STALE_BOUNDS = 1 << 2;

    private final Presence presence;
    private final Bodies bodies;
    private final Table table;
    private final Refs<String> names;
    private final Ints flags;
    private final Doubles bounds;
    /** These four hold a row plus one, so that zero is none. */
    private final Ints firstMembers;

    private final Ints groups;
    private final Ints nextMembers;
    private final Ints previousMembers;
    private final Ints followed;
    private final Doubles radius;

    private final Map<String, Integer> byName = new HashMap<>();
    private final Aabb box = new Aabb();
    private final Aabb part = new Aabb();
    private final Transform pose = new Transform();
    private final V3 position = new V3();

    public Groups(Bodies bodies, Presence presence) {
        this.bodies = bodies;
        this.presence = presence;
        table = bodies.state.table();
        names = table.refs();
        flags = table.ints(1);
        bounds = table.doubles(6);
        firstMembers = table.ints(1);
        groups = bodies.table.ints(1);
        nextMembers = bodies.table.ints(1);
        previousMembers = bodies.table.ints(1);
        Table streaming = bodies.state.singleRow();
        followed = streaming.ints(1);
        radius = streaming.doubles(1);
    }

    public int count() {
        return table.size();
    }

    public String name(int group) {
        return names.get(group);
    }

    public int find(String name) {
        return byName.getOrDefault(name, NONE);
    }

    public int add(String name, boolean loaded, boolean streamed) {
        int group = table.add();
        names.set(group, name);
        flags.values[group] = STALE_BOUNDS | (loaded ? 0 : UNLOADED) | (streamed ? STREAMED : 0);
        byName.put(name, group);
        return group;
    }

    /** Brings the index of names, which is no part of the state, in line with a state that has just been restored. */
    public void reindex() {
        byName.clear();
        for (int group = 0; group < count(); group++) {
            byName.put(name(group), group);
        }
    }

    public boolean isLoaded(int group) {
        return (flags.values[group] & UNLOADED) == 0;
    }

    public boolean isStreamed(int group) {
        return (flags.values[group] & STREAMED) != 0;
    }

    public void setLoaded(int group, boolean loaded) {
        if (isLoaded(group) == loaded) {
            return;
        }
        flags.values[group] ^= UNLOADED;
        for (int body = firstMember(group); body != NONE; body = nextMember(body)) {
            if (loaded) {
                presence.enter(body);
            } else {
                presence.leave(body, ExitCause.UNLOADED);
            }
        }
    }

    public int groupOf(int body) {
        return groups.values[body] - 1;
    }

    public int firstMember(int group) {
        return firstMembers.values[group] - 1;
    }

    public int nextMember(int body) {
        return nextMembers.values[body] - 1;
    }

    public int previousMember(int body) {
        return previousMembers.values[body] - 1;
    }

    public void join(int body, int group) {
        groups.values[body] = group + 1;
        nextMembers.values[body] = firstMembers.values[group];
        if (firstMember(group) != NONE) {
            previousMembers.values[firstMember(group)] = body + 1;
        }
        firstMembers.values[group] = body + 1;
        memberMoved(body);
    }

    /** Forgets a body that is being removed. */
    public void drop(int body) {
        if (followed.values[0] == body + 1) {
            follow(NONE, 0);
        }
        leave(body);
    }

    /** Takes a body out of its group, if it has one. */
    public void leave(int body) {
        if (groups.values[body] == 0) {
            return;
        }
        memberMoved(body);
        int previous = previousMembers.values[body] - 1;
        if (previous == NONE) {
            firstMembers.values[groups.values[body] - 1] = nextMembers.values[body];
        } else {
            nextMembers.values[previous] = nextMembers.values[body];
        }
        if (nextMember(body) != NONE) {
            previousMembers.values[nextMember(body)] = previous + 1;
        }
        groups.values[body] = 0;
        nextMembers.values[body] = 0;
        previousMembers.values[body] = 0;
    }

    public void memberMoved(int body) {
        if (groups.values[body] != 0) {
            flags.values[groups.values[body] - 1] |= STALE_BOUNDS;
        }
    }

    /** The body that streaming follows, or {@link #NONE}. */
    public int followed() {
        return followed.values[0] - 1;
    }

    public double radius() {
        return radius.values[0];
    }

    public void follow(int body, double distance) {
        followed.values[0] = body + 1;
        radius.values[0] = distance;
    }

    /** Loads the streamed groups that are near the followed body, and unloads those that are far from it. */
    public void stream() {
        int body = followed();
        if (body == NONE) {
            return;
        }
        bodies.position(body, position);
        for (int group = 0; group < count(); group++) {
            if (isStreamed(group)) {
                double reach = isLoaded(group) ? HYSTERESIS * radius.values[0] : radius.values[0];
                Aabb extent = bounds(group);
                setLoaded(group, !extent.isEmpty() && extent.distanceTo(position) <= reach);
            }
        }
    }

    private Aabb bounds(int group) {
        if ((flags.values[group] & STALE_BOUNDS) != 0) {
            flags.values[group] &= ~STALE_BOUNDS;
            box.clear();
            for (int body = firstMember(group); body != NONE; body = nextMember(body)) {
                box.include(bodies.shape(body).boundsAt(bodies.pose(body, pose), part));
            }
            box.store(bounds.values, 6 * group);
        }
        return box.load(bounds.values, 6 * group);
    }
}
