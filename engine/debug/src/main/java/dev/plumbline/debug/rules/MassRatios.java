package dev.plumbline.debug.rules;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Shapes;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;

/** A dynamic body that rests on, or is joined to, one so much lighter that an iterative solver lets it sink or sag. */
final class MassRatios implements Rule {
    private static final double MOST = 100;

    /** In metres: how far under a body its support may be. */
    private static final double REACH = 0.05;

    @Override
    public void check(StartLayout layout, Consumer<Finding> found) {
        Scene scene = layout.scene();
        for (Body heavy : layout.solids(BodyType.DYNAMIC)) {
            layout
                    .overlaps(
                            layout.leavesMoved(heavy, layout.up().times(-REACH)),
                            0,
                            light -> layout.collide(heavy, light) && isExtreme(scene, heavy, light))
                    .stream()
                    .filter(met -> met.normal().dot(layout.up()) > 0.5)
                    .forEach(met -> found.accept(finding(scene, heavy, met.body(), "rests on", met.point())));
        }
        for (Joint joint : scene.joints()) {
            Body a = scene.bodies().find(joint.a());
            Body b = joint.b() == null ? null : scene.bodies().find(joint.b());
            if (a != null && b != null && (isExtreme(scene, a, b) || isExtreme(scene, b, a))) {
                boolean aHeavier = mass(scene, a) > mass(scene, b);
                found.accept(finding(
                        scene,
                        aHeavier ? a : b,
                        aHeavier ? b : a,
                        "is joined to",
                        Objects.requireNonNullElse(joint.anchor(), a.position())));
            }
        }
    }

    private static boolean isExtreme(Scene scene, Body heavy, Body light) {
        return heavy.type() == BodyType.DYNAMIC
                && light.type() == BodyType.DYNAMIC
                && mass(scene, heavy) > MOST * mass(scene, light);
    }

    private static double mass(Scene scene, Body body) {
        Double mass = body.mass();
        return mass != null
                ? mass
                : body.density() * Shapes.build(scene, body.shape()).volume();
    }

    private static Finding finding(Scene scene, Body heavy, Body light, String how, Vec3 at) {
        String text = String.format(
                Locale.ROOT,
                "%s %s %s, and is %,.0f times as heavy",
                heavy.id(),
                how,
                light.id(),
                mass(scene, heavy) / mass(scene, light));
        return Finding.of("mass-ratio", text, at, List.of(heavy.id(), light.id()));
    }
}
