package dev.plumbline.core;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.group.Groups;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Bodies that are loaded and unloaded together. An unloaded body is out of the world, keeps its handle, and comes back
 * as it left.
 */
public final class Group {
    private final World world;
    private final Groups groups;
    private final Bodies bodies;
    private final String name;

    Group(World world, Groups groups, String name) {
        this.world = world;
        this.groups = groups;
        bodies = world.bodies;
        this.name = name;
    }

    public String name() {
        return name;
    }

    public boolean isLoaded() {
        return groups.isLoaded(row());
    }

    /** Whether the world's streaming loads and unloads it. */
    public boolean isStreamed() {
        return groups.isStreamed(row());
    }

    /** Brings its bodies into the world, where queries see them at once. */
    public void load() {
        groups.setLoaded(row(), true);
        if (world.watcher != null) {
            world.watcher.loaded(name, true);
        }
    }

    /** Takes its bodies out, wakes what touched them, and gives the next tick their exits. */
    public void unload() {
        groups.setLoaded(row(), false);
        if (world.watcher != null) {
            world.watcher.loaded(name, false);
        }
    }

    /** In the order that they were added. */
    public List<BodyId> bodies() {
        List<BodyId> members = new ArrayList<>();
        for (int body = groups.firstMember(row()); body != Groups.NONE; body = groups.nextMember(body)) {
            members.add(bodies.ids.get(body));
        }
        Collections.reverse(members);
        return Collections.unmodifiableList(members);
    }

    private int row() {
        int row = groups.find(name);
        if (row == Groups.NONE) {
            throw new IllegalStateException(
                    "group " + name + " is stale: the world was restored to before it was added");
        }
        return row;
    }
}
