package dev.plumbline.scene.edit;

import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Validator;
import dev.plumbline.scene.check.Report;
import dev.plumbline.scene.check.SceneRules;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.parent.Parents;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.UnaryOperator;

/** The check that every edit of a document passes, so that none saves to a file which cannot be opened. */
public final class EditGate {
    private EditGate() {}

    /** Makes a change, and {@link #check checks} it. */
    public static Scene apply(Scene scene, UnaryOperator<Scene> change) {
        return check(scene, Parents.follow(scene, change.apply(scene)));
    }

    /**
     * Returns {@code edited} if it is valid, given that {@code before} was. An edit that only adds or changes items is
     * checked without looking at the other bodies, so a drag stays quick in a large scene.
     *
     * @throws Refusal with the first thing that would be wrong
     */
    public static Scene check(Scene before, Scene edited) {
        List<Item> touched = new ArrayList<>();
        boolean local = withoutItems(before).equals(withoutItems(edited));
        if (!local && Validator.check(edited).isEmpty()) {
            return edited;
        }
        for (ItemKind<?> kind : ItemKind.ALL) {
            local &= collectChanges(kind, before, edited, touched);
        }
        List<Problem> problems = local ? problemsOf(edited, touched) : Validator.check(edited);
        if (problems.isEmpty()) {
            return edited;
        }
        Problem first = problems.get(0);
        boolean obvious = first.id() == null
                || (touched.size() == 1 && touched.get(0).id().equals(first.id()));
        throw new Refusal((obvious ? Words.capital(phrase(first)) : first.id() + ": " + phrase(first)) + ".");
    }

    /** A problem as a clause for people. A cause such as "must not be negative" gets its key as a subject. */
    static String phrase(Problem problem) {
        String cause = problem.cause();
        String key = problem.key().replaceAll("\\[\\d+]", "");
        return cause.startsWith("must ") || cause.startsWith("is ")
                ? Words.ofKey(key.substring(key.lastIndexOf('.') + 1)) + " " + cause
                : cause;
    }

    /** Returns whether the items that it adds to {@code touched} are the whole change: none went, and no id repeats. */
    private static <T extends Item> boolean collectChanges(
            ItemKind<T> kind, Scene before, Scene edited, List<Item> touched) {
        Items.Changes<T> changes = kind.items(edited).changesSince(kind.items(before));
        touched.addAll(changes.changed());
        touched.addAll(changes.added());
        int newIds = new HashSet<>(changes.added().stream().map(Item::id).toList()).size();
        return changes.removed().isEmpty()
                && kind.items(edited).size() == kind.items(before).size() + newIds;
    }

    /** The problems of these items of the scene, and of what refers to them. */
    static List<Problem> problemsOf(Scene scene, Collection<Item> items) {
        Report report = new Report();
        new SceneRules(scene, report)
                .checkSome(new LinkedHashSet<>(items.stream().map(Item::id).toList()));
        return report.problems(scene);
    }

    private static Scene withoutItems(Scene scene) {
        Scene rest = scene.withOwn(Prefab.EMPTY);
        for (ItemKind<?> kind : ItemKind.ALL) {
            rest = kind.withItems(rest, Items.empty());
        }
        return rest;
    }
}
