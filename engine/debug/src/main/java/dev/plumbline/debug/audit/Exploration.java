package dev.plumbline.debug.audit;

import java.util.List;

/**
 * What a character found in a level.
 *
 * @param character its id
 * @param patches all ground that faces up, for painting
 * @param places how many places it stood at
 */
public record Exploration(String character, List<Finding> findings, List<Patch> patches, int places) {
    public Exploration {
        findings = List.copyOf(findings);
        patches = List.copyOf(patches);
    }
}
