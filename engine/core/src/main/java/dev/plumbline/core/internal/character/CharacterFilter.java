package dev.plumbline.core.internal.character;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.contact.PairFilter;
import dev.plumbline.core.internal.math.V3;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What is in the way of the character that is being updated: what its body blocks with, unless its listener objects. */
final class CharacterFilter implements ObstacleFilter {
    private final Bodies bodies;
    private final PairFilter filter;

    private final SurfaceMotion surfaces;
    private final Trace trace;
    private final Map<BodyId, Predicate<MoverContact>> listeners = new HashMap<>();
    private int self;
    private @Nullable Predicate<MoverContact> listener;

    CharacterFilter(Bodies bodies, PairFilter filter, SurfaceMotion surfaces, Trace trace) {
        this.trace = trace;
        this.bodies = bodies;
        this.filter = filter;

        this.surfaces = surfaces;
    }

    void listen(BodyId character, @Nullable Predicate<MoverContact> newListener) {
        if (newListener == null) {
            listeners.remove(character);
        } else {
            listeners.put(character, newListener);
        }
    }

    /** From now on it answers for this character. */
    void begin(int body) {
        self = body;
        listener = listeners.isEmpty() ? null : listeners.get(bodies.ids.get(self));
    }

    @Override
    public long layers() {
        return bodies.layersSeenBy(self);
    }

    @Override
    public boolean blocks(int body) {
        return filter.blocksCharacter(self, body);
    }

    @Override
    public boolean accepts(MoverContact contact) {
        if (listener == null) {
            return true;
        }
        surfaces.velocity(contact.body, contact.point, contact.velocity);
        return listener.test(contact);
    }

    @Override
    public void passed(MoverContact contact, V3 up) {
        trace.reject(contact, up);
    }
}
