package dev.plumbline.scene.check;

import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.prefab.Expander;
import dev.plumbline.scene.text.Suggestions;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects problems by place. */
public final class Report {
    private static final int MOST_PROBLEMS = 10_000;

    private record Entry(Place place, String cause, int line) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Set<Place> unread = new HashSet<>();
    private final Suggestions suggestions = new Suggestions();

    /** Adds a broken rule, unless the value there is only a stand-in for one that could not be read. */
    public void add(Place place, String cause) {
        for (Place outer = place; outer != null; outer = outer.parent()) {
            if (unread.contains(outer)) {
                return;
            }
        }
        add(place, cause, 0);
    }

    /** Adds a problem whose line is known. */
    public void add(Place place, String cause, int line) {
        if (!isFull()) {
            entries.add(new Entry(place, cause, line));
        }
    }

    /** Notes that the value at a place could not be read, so that its stand-in raises no more problems. */
    public void markUnread(Place place) {
        if (!isFull()) {
            unread.add(place);
        }
    }

    /** Takes over the problems of a value that was read apart from its file. Their lines are found by their places. */
    public void addAll(Place value, Report other) {
        other.entries.forEach(entry -> add(value.then(entry.place), entry.cause, 0));
        other.unread.forEach(place -> markUnread(value.then(place)));
    }

    /** Reports an override of a part that an instance lacks, unless its prefab is wrong and has been reported. */
    public void unknownPart(Place place, Expander expander, Instance instance, String path) {
        if (!isFull() && expander.sizes().canExpand(instance.prefab())) {
            Iterable<String> paths = () -> expander.paths(instance.prefab()).iterator();
            add(
                    place,
                    "the prefab " + Words.quote(instance.prefab()) + " has no part " + Words.quote(path)
                            + suggest(path, paths));
        }
    }

    public boolean isUnread(Place place) {
        return unread.contains(place);
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    public boolean isFull() {
        return entries.size() >= MOST_PROBLEMS;
    }

    public String suggest(String typo, Iterable<String> candidates) {
        return isFull() ? "" : suggestions.suggest(typo, candidates);
    }

    public List<Place> placesWithoutLines() {
        return entries.stream()
                .filter(entry -> entry.line == 0)
                .map(Entry::place)
                .toList();
    }

    /** The entries of one of a scene's lists, such as "actions", that none of the problems is in. */
    public static <T> List<T> sound(List<T> entries, String key, List<Problem> problems) {
        Set<String> places = problems.stream()
                .map(problem -> problem.place().replaceFirst("\\..*", ""))
                .collect(Collectors.toSet());
        return IntStream.range(0, entries.size())
                .filter(i -> !places.contains(key + "[" + i + "]"))
                .mapToObj(entries::get)
                .toList();
    }

    public List<Problem> problems(Scene scene) {
        return problems(scene, place -> 0);
    }

    /** The problems by line, with the ids that the scene has at their places. */
    public List<Problem> problems(Scene scene, Function<Place, Integer> lines) {
        List<Problem> problems = new ArrayList<>();
        for (Entry entry : entries) {
            List<Object> steps = entry.place.steps();
            String id = null;
            int keyStart = 0;
            if (steps.size() >= 2 && steps.get(1) instanceof Integer position) {
                ItemKind<?> kind = ItemKind.withKey(steps.get(0).toString());
                List<? extends Item> items = kind == null ? null : kind.own(scene);
                if (items != null
                        && position < items.size()
                        && !items.get(position).id().isEmpty()) {
                    id = items.get(position).id();
                }
                keyStart = items != null || steps.get(0).equals("actions") ? 2 : 0;
            }
            if (steps.size() >= 4 && steps.get(0).equals("prefabs") && steps.get(3) instanceof Integer position) {
                id = idIn(
                        scene.prefabs().get(steps.get(1).toString()),
                        steps.get(2).toString(),
                        position);
                keyStart = 4;
            }
            int line = entry.line > 0 ? entry.line : lines.apply(entry.place);
            problems.add(new Problem(
                    Place.spell(steps), id, Place.spell(steps.subList(keyStart, steps.size())), entry.cause, line));
        }
        problems.sort(Comparator.comparingInt(Problem::line));
        if (isFull()) {
            problems.add(new Problem("", null, "", "only the first 10,000 problems are listed", 0));
        }
        return problems;
    }

    private static @Nullable String idIn(@Nullable Prefab prefab, String key, int position) {
        PartKind<?> kind = PartKind.withKey(key);
        List<? extends Item> items = prefab == null || kind == null ? List.of() : kind.items(prefab);
        return position < items.size() && !items.get(position).id().isEmpty()
                ? items.get(position).id()
                : null;
    }
}
