package dev.plumbline.debug.rules;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.geometry.CharacterSolid;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A dynamic body that starts inside something, and will be thrown out of it. */
final class Overlapping implements Rule {
    @Override
    public void check(StartLayout layout, Consumer<Finding> found) {
        Scene scene = layout.scene();
        for (Body body : layout.solids(BodyType.DYNAMIC)) {

            Predicate<Body> solid = other -> layout.collide(body, other);
            for (StartLayout.BodyHit met :
                    layout.overlaps(Leaves.inWorld(scene, body), StartLayout.RESTING_DEPTH, solid)) {
                Body other = met.body();
                boolean toldByOther = other.type() == BodyType.DYNAMIC
                        && scene.bodies().positionOf(other.id())
                                > scene.bodies().positionOf(body.id());
                if (!toldByOther && !Duplicates.same(scene, body, other)) {
                    Vec3 out = met.normal().times(met.depth());
                    boolean frees = layout.overlaps(layout.leavesMoved(body, out), StartLayout.RESTING_DEPTH, solid)
                            .isEmpty();
                    found.accept(Repair.offer(
                            finding(body.id(), met),
                            frees
                                    ? Repair.of(
                                            "Move " + body.id() + " out",
                                            body.withPosition(Rounding.toDecimals(
                                                    body.position().plus(out), 4)))
                                    : null));
                }
            }
        }
        for (SceneCharacter character : scene.characters()) {
            layout.overlaps(
                            List.of(CharacterSolid.of(character)),
                            2 * StartLayout.RESTING_DEPTH,
                            body -> body.type() == BodyType.DYNAMIC && layout.collide(character, body))
                    .forEach(met -> found.accept(finding(character.id(), met)));
        }
    }

    private static Finding finding(String id, StartLayout.BodyHit met) {
        String other = met.body().id();
        return Finding.of(
                "overlapping",
                id + " starts " + Words.length(met.depth()) + " inside " + other,
                met.point(),
                List.of(id, other));
    }
}
