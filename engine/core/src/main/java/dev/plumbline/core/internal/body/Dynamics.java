package dev.plumbline.core.internal.body;

/** The tables that say how bodies move, for the parts of a world that need most of them. */
public record Dynamics(
        Bodies bodies,
        WorldSettings settings,
        Materials materials,
        Motion motion,
        Impulses impulses,
        Forces forces,
        Presses presses,
        Displacements displacements) {
    public static Dynamics of(Bodies bodies, double tickRate) {
        WorldSettings settings = new WorldSettings(bodies.state, tickRate);
        Materials materials = new Materials(bodies);
        Motion motion = new Motion(bodies);
        return new Dynamics(
                bodies,
                settings,
                materials,
                motion,
                new Impulses(bodies, motion, materials),
                new Forces(bodies, motion),
                new Presses(),
                new Displacements(bodies, motion));
    }
}
