package dev.plumbline.core;

import dev.plumbline.core.internal.save.Attachments;
import dev.plumbline.core.internal.save.Handles;
import dev.plumbline.core.internal.save.SavedWorld;
import dev.plumbline.core.internal.shape.Geometry;
import java.util.List;
import java.util.function.Predicate;

/** Saves and loads a world, and sees to its handles and the game's objects, which the engine's parts know nothing of. */
final class WorldBytes {
    private static final Handles HANDLES = new Handles() {
        @Override
        public Parts of(BodyId body) {
            return new Parts(body.slot, body.serial, body.stamp, body.name());
        }

        @Override
        public Parts of(JointId joint) {
            return new Parts(joint.slot, joint.serial, joint.stamp, joint.name());
        }

        @Override
        public BodyId body(Parts parts) {
            return new BodyId(parts.index(), parts.serial(), parts.name(), parts.stamp());
        }

        @Override
        public JointId joint(Parts parts) {
            return new JointId(parts.index(), parts.serial(), parts.name(), parts.stamp());
        }

        @Override
        public Geometry geometry(Shape shape) {
            return shape.geometry;
        }
    };

    private WorldBytes() {}

    static byte[] save(World world) {
        List<BodyId> all = world.bodies();
        Attachments attachments = new Attachments(
                indices(all, body -> world.userData(body) != null),
                indices(all, body -> world.contactFilter(body) != null),
                indices(all, world::hasListener));
        try {
            return SavedWorld.write(world.physics, HANDLES, attachments);
        } catch (IllegalArgumentException e) {
            throw new IllegalStateException("The world cannot be saved: " + e.getMessage(), e);
        }
    }

    /** It builds another world first, so that a refusal at any point leaves this one alone. */
    static LoadReport load(World world, byte[] bytes) throws SavedWorldException {
        World loaded = new World();
        SavedWorld saved;
        try {
            saved = SavedWorld.read(bytes, loaded.physics, HANDLES);
        } catch (IllegalArgumentException e) {
            throw new SavedWorldException(e);
        }
        Attachments had = saved.attachments();
        for (BodyId body : ids(loaded, had.userData(), world::contains)) {
            loaded.setUserData(body, world.userData(body));
        }
        for (BodyId body : ids(loaded, had.contactFilters(), world::contains)) {
            loaded.setContactFilter(body, world.contactFilter(body));
        }
        world.restore(loaded.snapshot());
        return new LoadReport(
                saved.exact(),
                ids(world, had.userData(), body -> world.userData(body) == null),
                ids(world, had.contactFilters(), body -> world.contactFilter(body) == null),
                ids(world, had.listeners(), body -> !world.hasListener(body)));
    }

    private static List<Integer> indices(List<BodyId> bodies, Predicate<BodyId> wanted) {
        return bodies.stream().filter(wanted).map(BodyId::index).toList();
    }

    private static List<BodyId> ids(World world, List<Integer> indices, Predicate<BodyId> wanted) {
        return indices.stream().map(world.bodies.ids::get).filter(wanted).toList();
    }
}
