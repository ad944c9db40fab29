package dev.plumbline.scene.edit;

import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** Makes an edit only if the scene stays valid. */
public final class Checked {
    /** With more changed things than this, one check of the whole scene is the cheaper. */
    private static final int MOST_CHECKED_ALONE = 64;

    private Checked() {}

    /**
     * The changed scene. Changing a few things costs the same however large the scene is.
     *
     * @throws Refusal with the first thing that would be wrong
     */
    public static Scene edit(Scene scene, UnaryOperator<Scene> change) {
        Scene edited = change.apply(scene);
        List<Problem> problems = problems(scene, edited);
        if (!problems.isEmpty()) {
            throw new Refusal(sentence(problems.get(0)));
        }
        return edited;
    }

    private static List<Problem> problems(Scene before, Scene edited) {
        List<Items.Changes<? extends Item>> changes = List.of(
                edited.bodies().changesSince(before.bodies()),
                edited.groups().changesSince(before.groups()),
                edited.joints().changesSince(before.joints()),
                edited.characters().changesSince(before.characters()),
                edited.queries().changesSince(before.queries()),
                edited.markers().changesSince(before.markers()));
        List<Item> touched = new ArrayList<>();
        changes.forEach(kind -> touched.addAll(kind.changed()));
        changes.forEach(kind -> touched.addAll(kind.added()));
        if (touched.size() > MOST_CHECKED_ALONE
                || changes.stream().anyMatch(kind -> !kind.removed().isEmpty())
                || !withoutItems(before).equals(withoutItems(edited))) {
            return Validator.check(edited);
        }
        return touched.stream()
                .flatMap(item -> Validator.check(edited, item).stream())
                .toList();
    }

    private static Scene withoutItems(Scene scene) {
        return scene.withBodies(Items.empty())
                .withGroups(Items.empty())
                .withJoints(Items.empty())
                .withCharacters(Items.empty())
                .withQueries(Items.empty())
                .withMarkers(Items.empty());
    }

    /** A cause such as "must not be negative" is about the key, which the field under it need not be. */
    private static String sentence(Problem problem) {
        String cause = problem.cause();
        String key = problem.key().replaceAll("\\[\\d+]", "");
        String subject = key.substring(key.lastIndexOf('.') + 1)
                .replaceAll("(?=\\p{Lu})", " ")
                .toLowerCase(Locale.ROOT);
        return Words.capital(cause.startsWith("must ") || cause.startsWith("is ") ? subject + " " + cause : cause)
                + ".";
    }
}
