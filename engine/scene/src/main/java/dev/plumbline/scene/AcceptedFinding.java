package dev.plumbline.scene;

import dev.plumbline.core.Vec3;

/**
 * A finding of the audit that the designer means. It is known by its kind and place, so it outlives a rename, and the
 * finding comes back if the fault moves.
 *
 * @param note for whoever reads the file; it may be empty
 */
public record AcceptedFinding(String kind, Vec3 position, String note) {}
