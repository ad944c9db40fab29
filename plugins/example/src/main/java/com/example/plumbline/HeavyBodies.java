package com.example.plumbline;

import dev.plumbline.debug.audit.AuditRule;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Scene;
import java.util.List;

/** A house rule: no body is given more than a tonne. */
public final class HeavyBodies implements AuditRule {
    private static final double MOST_KILOGRAMS = 1000;

    @Override
    public List<Finding> check(Scene scene) {
        return scene.bodies().stream()
                .filter(body -> body.mass() != null && body.mass() > MOST_KILOGRAMS)
                .map(body -> Finding.of("heavy", body.id() + " is over a tonne", body.position(), List.of(body.id()))
                        .withFix("Make it a tonne", now -> now.with(body.withMass(MOST_KILOGRAMS))))
                .toList();
    }
}
