package dev.plumbline.core;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.group.Groups;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bodies that are loaded and unloaded together. An unloaded body is out of the world, keeps its handle, and comes back
 * as it left.
 */
@SuppressWarnings("exports")
public final class Group {
    private final World world;
    private final Groups groups;
    private final Bodies bodies;
    private final String name;
    private final boolean streamed;

    Group(World world, Groups groups, String name) {
        this.world = world;
        this.groups = groups;
        bodies = world.bodies;
        this.name = name;
        streamed = groups.isStreamed(groups.find(name));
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
        world.checkUnlocked();
        groups.setLoaded(row(), true);
        if (world.watcher != null) {
            world.watcher.called(calls -> calls.loaded(name, true));
        }
    }

    /** Takes its bodies out, wakes what touched them, and gives the next tick their exits. */
    public void unload() {
        world.checkUnlocked();
        groups.setLoaded(row(), false);
        if (world.watcher != null) {
            world.watcher.called(calls -> calls.loaded(name, false));
        }
    }

    /** In the order that they were added. */
    public List<BodyId> bodies() {
        List<BodyId> members = new ArrayList<>();
        for (int body = groups.firstMember(row()); body != Groups.NONE; body = groups.nextMember(body)) {
            members.add(bodies.ids.get(body));
        }
        Collections.sort(members);
        return Collections.unmodifiableList(members);
    }

    /** A group is what its world, its name and its kind say: it has no other settings. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Group that
                && world == that.world
                && name.equals(that.name)
                && streamed == that.streamed;
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    private int row() {
        int row = groups.find(name);
        if (row == Groups.NONE || groups.isStreamed(row) != streamed) {
            throw new IllegalStateException(
                    "group " + name + " is stale: the world was restored to before it was added");
        }
        return row;
    }
}
