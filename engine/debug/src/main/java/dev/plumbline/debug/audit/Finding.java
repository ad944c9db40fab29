package dev.plumbline.debug.audit;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.AcceptedFinding;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One fault of a level.
 *
 * @param kind a fixed word for programs, such as {@code escape}
 * @param text a sentence with names and numbers
 * @param ids the culprits
 * @param fix the obvious repair, if there is one
 * @param witness the inputs that show it; every escape has them
 * @param alsoAt the other places that it stands for. Accepting it at one of them accepts it
 */
public record Finding(
        String kind,
        String text,
        Vec3 position,
        List<String> ids,
        @Nullable Fix fix,
        @Nullable Witness witness,
        List<Vec3> alsoAt) {
    /** An acceptance covers a finding of its kind up to this many metres away, so that it outlives small edits. */
    private static final double ACCEPTED_WITHIN = 0.5;

    /** A repair, with a few words for its button. */
    public record Fix(String label, UnaryOperator<Scene> edit) {}

    public Finding {
        ids = List.copyOf(ids);
        alsoAt = List.copyOf(alsoAt);
    }

    /** One that stands for no other place. */
    public Finding(
            String kind, String text, Vec3 position, List<String> ids, @Nullable Fix fix, @Nullable Witness witness) {
        this(kind, text, position, ids, fix, witness, List.of());
    }

    /** One with no fix and no witness. */
    public static Finding of(String kind, String text, Vec3 position, List<String> ids) {
        return new Finding(kind, text, position, ids, null, null);
    }

    public Finding withFix(String label, UnaryOperator<Scene> edit) {
        return new Finding(kind, text, position, ids, new Fix(label, edit), witness, alsoAt);
    }

    public Finding withWitness(Witness witness) {
        return new Finding(kind, text, position, ids, fix, witness, alsoAt);
    }

    public Finding withAlsoAt(List<Vec3> places) {
        return new Finding(kind, text, position, ids, fix, witness, places);
    }

    public boolean isAcceptedIn(Scene scene) {
        return scene.accepted().stream().anyMatch(this::isCoveredBy);
    }

    /** The scene in which this finding is accepted, or is no longer. */
    public Scene setAccepted(Scene scene, boolean accepted) {
        Stream<AcceptedFinding> others = scene.accepted().stream().filter(each -> !isCoveredBy(each));
        Stream<AcceptedFinding> own =
                places().map(place -> new AcceptedFinding(kind, Rounding.toDecimals(place, 2), text));
        return scene.withAccepted(
                Stream.concat(others, accepted ? own : Stream.empty()).toList());
    }

    private Stream<Vec3> places() {
        return Stream.concat(Stream.of(position), alsoAt.stream());
    }

    private boolean isCoveredBy(AcceptedFinding accepted) {
        return accepted.kind().equals(kind)
                && places().anyMatch(place -> accepted.position().distanceTo(place) <= ACCEPTED_WITHIN);
    }
}
