package dev.plumbline.debug.explore;

import dev.plumbline.debug.audit.Access;
import dev.plumbline.debug.audit.Patch;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says of each surveyed square what the character can do with it, and why. */
final class GroundClassifier {
    private GroundClassifier() {}

    static List<Patch> of(AuditLevel level, PlaceGraph graph, List<GroundSample> spots) {
        boolean[] onFoot = graph.reached(link -> !link.isJump());
        // Most squares share their sentence with many others.
        Map<String, String> sentences = new HashMap<>();
        List<Patch> patches = new ArrayList<>();
        for (GroundSample spot : spots) {
            ReachedPlace place = graph.atOrBeside(spot.feet(), spot.fits() ? 1 : PlaceGraph.BESIDE);
            Access access = judge(level, spot, place, place != null && onFoot[place.index]);
            String why = sentences.computeIfAbsent(why(level, spot, place, access), same -> same);
            patches.add(new Patch(spot.point(), spot.normal(), spot.tile().span() * level.cell, access, why));
        }
        return patches;
    }

    private static Access judge(AuditLevel level, GroundSample spot, @Nullable ReachedPlace place, boolean onFoot) {
        if (!spot.walkable()) {
            return Access.TOO_STEEP;
        }
        if (spot.headroom() < level.crouched) {
            return Access.TOO_LOW;
        }
        return place == null ? Access.UNREACHABLE : onFoot ? Access.ON_FOOT : Access.BY_JUMPING;
    }

    private static String why(AuditLevel level, GroundSample spot, @Nullable ReachedPlace place, Access access) {
        String hero = Words.name(level.hero.id());
        String body = Words.name(spot.body());
        String how = (spot.headroom() < level.hero.height() ? ", crouched under " + Words.length(spot.headroom()) : "")
                + (place != null && place.loose ? ", if something moves or is pushed aside" : "");
        return switch (access) {
            case ON_FOOT -> hero + " gets here on foot" + how;
            case BY_JUMPING -> hero + " gets here only with a jump" + how;
            case TOO_STEEP ->
                body + " slopes at " + Words.degrees(slope(level, spot)) + ", and maxSlope is "
                        + Words.degrees(level.hero.maxSlope());
            case TOO_LOW ->
                "there is " + Words.length(spot.headroom()) + " of room above " + body + ", and " + hero + " is "
                        + Words.length(level.crouched) + " high when crouched";
            case UNREACHABLE ->
                spot.fits()
                        ? "no walk, jump or fall takes " + hero + " to this part of " + body
                        : "this part of " + body + " is too tight for " + hero + ", which is "
                                + Words.length(2 * level.hero.radius()) + " wide";
        };
    }

    private static double slope(AuditLevel level, GroundSample spot) {
        return StrictMath.toDegrees(StrictMath.acos(Math.min(1, spot.normal().dot(level.up))));
    }
}
