package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Exemptions;
import org.jspecify.annotations.Nullable;

/** The calls of a {@link World} that decide and tell how two bodies deal with each other. */
abstract sealed class WorldPairs extends WorldMotion permits WorldJoints {
    WorldPairs(double tickRate) {
        super(tickRate);
        BodyContact contact = new BodyContact(bodies, physics.contactFilters.question);
        physics.contactFilters.asking = filter -> filter.blocks(contact);
    }

    /** What happens when two bodies or characters meet, and why. It needs no tick, and they may be anywhere. */
    public PairRuling ruling(BodyId first, BodyId second) {
        int a = slot(first);
        int b = otherSlot(first, second);
        return physics.filter.ruling(a, physics.characters.type(a), b, physics.characters.type(b));
    }

    /**
     * Makes two bodies or characters pass through each other with no events, whatever their layers say, or takes that back.
     * It ends when either is removed.
     */
    public void setIgnored(BodyId first, BodyId second, boolean ignored) {
        int a = slotToChange(first);
        int b = otherSlot(first, second);
        if (isIgnored(first, second) == ignored) {
            return;
        }
        if (ignored) {
            bodies.exemptions.add(a, b, Exemptions.IGNORED);
        } else {
            bodies.exemptions.remove(a, b, Exemptions.IGNORED);
        }
        // Looking again from scenery would wake all that rests on it.
        filterChanged(bodies.type(a) >= bodies.type(b) ? a : b);
        if (watcher != null) {
            watcher.called(calls -> calls.ignored(first, second, ignored));
        }
    }

    public boolean isIgnored(BodyId first, BodyId second) {
        return bodies.exemptions.exempts(slot(first), otherSlot(first, second), Exemptions.IGNORED);
    }

    /**
     * Lets a filter judge a body's contacts, or with null, none. It is asked about blocking pairs of which one is dynamic,
     * while either is awake or moved: {@linkplain #wake wake} a sleeper for which its answer has changed. A snapshot holds
     * the same filter, and not a copy. The hash and saved worlds leave it out.
     */
    public void setContactFilter(BodyId body, @Nullable ContactFilter filter) {
        physics.contactFilters.set(slotToChange(body), filter);
        if (watcher != null && filter != null) {
            watcher.called(calls -> calls.callbackSet(body));
        }
    }

    public @Nullable ContactFilter contactFilter(BodyId body) {
        return physics.contactFilters.get(slot(body));
    }

    private int otherSlot(BodyId first, BodyId second) {
        if (slot(second) == first.slot) {
            throw Require.refusal("second", "another body than the first", second);
        }
        return second.slot;
    }
}
