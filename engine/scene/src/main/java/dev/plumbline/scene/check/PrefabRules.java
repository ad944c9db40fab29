package dev.plumbline.scene.check;

import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Prefab;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.prefab.Expander;
import dev.plumbline.scene.prefab.PrefabSizes;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The rules for prefabs and their instances. A prefab is checked once where it is written, placed or not. */
final class PrefabRules {
    private static final Place PREFABS = Place.ROOT.key("prefabs");
    private static final int MOST_NAMED = 8;

    private final Scene scene;
    private final Report report;
    private final Names names;
    private final ShapeRules shapes;

    /** Whether the prefabs are known to be right, so that what is wrong with an overridden part is the override. */
    private boolean sound = true;

    PrefabRules(Scene scene, Report report, Names names, ShapeRules shapes) {
        this.scene = scene;
        this.report = report;
        this.names = names;
        this.shapes = shapes;
    }

    void checkPrefabs() {
        if (scene.prefabs().isEmpty()) {
            return;
        }
        PrefabSizes sizes = names.expander().sizes();
        sizes.cycles().forEach(this::cycle);
        scene.prefabs().forEach((name, prefab) -> {
            if (name.isEmpty()) {
                report.add(PREFABS.key(name), "a prefab's name must not be empty");
            }
            PrefabSizes.Size size = sizes.of(name);
            // Only the innermost prefab that passes a limit is named, since all that hold it pass it too.
            if (size != null && size.excess() != null && !holdsExcess(prefab.instances())) {
                report.add(PREFABS.key(name), "once expanded, it has " + size.excess());
            }
            PartKind.ALL.forEach(kind -> list(PREFABS.key(name), prefab, kind));
        });
        sound = report.isEmpty();
        scene.prefabs().forEach((name, prefab) -> {
            for (int i = 0; i < prefab.instances().size(); i++) {
                instance(
                        PREFABS.key(name).key("instances").index(i),
                        prefab.instances().get(i));
            }
        });
    }

    /** The limits of the expanded scene. */
    void checkSize() {
        String excess =
                scene.instances().isEmpty() ? null : names.expander().sizes().excessOf(scene.own());
        if (excess != null && !holdsExcess(scene.instances())) {
            report.add(Place.ROOT.key("instances"), "once expanded, there are " + excess);
        }
    }

    private boolean holdsExcess(List<Instance> instances) {
        return instances.stream()
                .map(instance -> names.expander().sizes().of(instance.prefab()))
                .anyMatch(size -> size != null && size.excess() != null);
    }

    private void cycle(PrefabSizes.Cycle cycle) {
        List<String> chain = cycle.prefabs();
        String first = Words.quote(chain.get(0));
        String through =
                chain.stream().skip(1).limit(MOST_NAMED).map(Words::quote).collect(Collectors.joining(", "));
        report.add(
                PREFABS.key(chain.get(chain.size() - 1))
                        .key("instances")
                        .index(cycle.instance())
                        .key("prefab"),
                "the prefab " + first + " holds itself" + (through.isEmpty() ? "" : ", through " + through)
                        + (chain.size() > MOST_NAMED + 1 ? " and more" : ""));
    }

    private void list(Place place, Prefab prefab, PartKind<?> kind) {
        ItemRules rules = rulesIn(prefab);
        for (int i = 0; i < kind.items(prefab).size() && !report.isFull(); i++) {
            Item item = kind.items(prefab).get(i);
            Place at = place.key(kind.key()).index(i);
            rules.check(at, item);
            PartKind<?> first = PartKind.ALL.stream()
                    .filter(other -> other.items(prefab).has(item.id()))
                    .findFirst()
                    .orElseThrow();
            int position = first.items(prefab).positionOf(item.id());
            Instance holder = names.expander().holderOf(prefab, item.id());
            if (holder != null) {
                report.add(at.key("id"), duplicate(item, "a part of " + Words.quote(holder.id())));
            } else if (!item.id().isEmpty() && !(position == i && first.equals(kind))) {
                report.add(at.key("id"), duplicate(item, first.key() + "[" + position + "]"));
            }
        }
    }

    static String duplicate(Item item, String other) {
        return "duplicate id " + Words.quote(item.id()) + ": " + other + " has it too";
    }

    /** What an instance's table does not say: its prefab, and its overrides. */
    void instance(Place place, Instance instance) {
        Prefab prefab = scene.prefabs().get(instance.prefab());
        if (prefab == null) {
            if (!instance.prefab().isEmpty() && !report.isUnread(PREFABS)) {
                report.add(
                        place.key("prefab"),
                        "unknown prefab " + Words.quote(instance.prefab())
                                + report.suggest(
                                        instance.prefab(), scene.prefabs().keySet()));
            }
            return;
        }
        for (Map.Entry<String, PartOverride> entry : instance.overrides().entrySet()) {
            Place at = place.key("overrides").key(entry.getKey());
            Expander.Part part = names.expander().part(instance, entry.getKey());
            if (part == null) {
                report.unknownPart(at, names.expander(), instance, entry.getKey());
            } else if (!entry.getValue().fits(part.defined())) {
                report.add(
                        at,
                        "the override is of "
                                + ItemKind.of(entry.getValue().values()).one() + ", but the part is "
                                + ItemKind.of(part.defined()).one());
            } else if (sound) {
                rulesIn(Objects.requireNonNull(scene.prefabs().get(part.holder().prefab())))
                        .check(at, part.local());
            }
        }
    }

    private ItemRules rulesIn(Prefab prefab) {
        return new ItemRules(report, new FieldRules(report, names.in(prefab), shapes), shapes);
    }
}
