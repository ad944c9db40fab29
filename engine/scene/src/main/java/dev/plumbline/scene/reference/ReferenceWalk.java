package dev.plumbline.scene.reference;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.condition.Parser;
import dev.plumbline.scene.reference.Reference.Holder;
import dev.plumbline.scene.reference.Reference.Section;
import dev.plumbline.scene.reference.Reference.Strength;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Shows each reference to a visitor, and rebuilds its holder with the visitor's answer: the id to name from now on, or
 * null if the thing is gone. A holder that loses a required reference is left out. What does not change stays the same
 * object, so that the copy shares it.
 */
final class ReferenceWalk {
    private final Function<Reference, @Nullable String> visitor;

    ReferenceWalk(Function<Reference, @Nullable String> visitor) {
        this.visitor = visitor;
    }

    Scene scene(Scene scene, Iterable<Section> sections) {
        Scene result = scene;
        for (Section section : sections) {
            result = section(result, section);
        }
        return result;
    }

    private Scene section(Scene scene, Section section) {
        return switch (section) {
            case BODIES -> scene.withBodies(items(section, scene.bodies(), Entry::body));
            case JOINTS -> scene.withJoints(items(section, scene.joints(), Entry::joint));
            case QUERIES -> scene.withQueries(items(section, scene.queries(), Entry::query));
            case MARKERS -> scene.withMarkers(items(section, scene.markers(), Entry::marker));
            case BEHAVIOURS -> scene.withBehaviours(items(section, scene.behaviours(), Entry::behaviour));
            case STREAMING -> streaming(scene);
            case ACTIONS -> scene.withActions(actions(scene.actions()));
            case CHECKS -> scene.withChecks(entries(section, scene.checks(), Check::name, Entry::check));
            case IMPORTS -> scene.withImports(entries(section, scene.imports(), ImportedFile::file, Entry::imported));
        };
    }

    List<Action> actions(List<Action> actions) {
        return entries(Section.ACTIONS, actions, action -> "tick " + action.tick(), Entry::action);
    }

    private Scene streaming(Scene scene) {
        Streaming streaming = scene.streaming();
        if (streaming == null) {
            return scene;
        }
        Entry entry = new Entry(new Holder(Section.STREAMING, 0, "streaming"));
        String follow = entry.required("follow", streaming.follow());
        return entry.broken
                ? References.withoutStreaming(scene)
                : scene.withStreaming(new Streaming(follow, streaming.radius()));
    }

    private <T extends Item> Items<T> items(Section section, Items<T> items, BiFunction<Entry, T, T> walk) {
        List<T> walked = entries(section, items, Item::id, walk);
        return walked.equals(items) ? items : Items.of(walked);
    }

    private <T> List<T> entries(Section section, List<T> list, Function<T, String> name, BiFunction<Entry, T, T> walk) {
        List<T> kept = new ArrayList<>(list.size());
        for (int i = 0; i < list.size(); i++) {
            T before = list.get(i);
            Entry entry = new Entry(new Holder(section, i, name.apply(before)));
            T after = walk.apply(entry, before);
            if (!entry.broken) {
                kept.add(after.equals(before) ? before : after);
            }
        }
        return kept;
    }

    /** The walk through one holder. */
    private final class Entry {
        private final Holder holder;

        /** Whether a required reference names something that is gone. */
        private boolean broken;

        Entry(Holder holder) {
            this.holder = holder;
        }

        Body body(Body body) {
            return body.group() == null ? body : body.withGroup(required("group", body.group()));
        }

        Marker marker(Marker marker) {
            return marker.group() == null ? marker : marker.withGroup(required("group", marker.group()));
        }

        Joint joint(Joint joint) {
            return joint.withA(required("a", joint.a())).withB(joint.b() == null ? null : required("b", joint.b()));
        }

        SceneQuery query(SceneQuery query) {
            return query.withAttach(query.attach() == null ? null : required("attach", query.attach()))
                    .withIgnore(query.ignore().stream()
                            .map(id -> optional("ignore", id))
                            .filter(id -> !id.isEmpty())
                            .toList());
        }

        SceneBehaviour behaviour(SceneBehaviour use) {
            SettingReferences.forEachUndeclaredText(use, (key, text) -> visit(key, text, Strength.POSSIBLE));
            return SettingReferences.withIds(use, this::optional);
        }

        Action action(Action action) {
            Action.Effect effect = action.effect();
            Action.Effect walked = effect instanceof Action.Add add ? new Action.Add(body(add.body())) : effect;
            return action.withEffect(walked.withTarget(required("target", effect.target())));
        }

        Check check(Check check) {
            return new Check(
                    check.name(),
                    check.kind(),
                    condition(check.condition()),
                    check.ticks(),
                    check.actions().stream().map(this::action).toList());
        }

        private String condition(String text) {
            try {
                return Parser.renamed(text, id -> required("condition", id));
            } catch (ConditionException malformed) {
                // The validator reports it. Until it is mended, there is no telling which words are ids.
                return text;
            }
        }

        ImportedFile imported(ImportedFile file) {
            List<ImportedFile.Part> parts = file.parts().stream()
                    .map(part -> new ImportedFile.Part(
                            part.name(), optional("parts", part.id()), part.position(), part.rotation()))
                    .toList();
            return new ImportedFile(file.file(), file.format(), file.options(), parts);
        }

        String required(String key, String id) {
            String answer = visit(key, id, Strength.REQUIRED);
            broken |= answer == null;
            return answer == null ? id : answer;
        }

        /** An empty id names nothing. */
        private String optional(String key, String id) {
            return id.isEmpty() ? id : Objects.requireNonNullElse(visit(key, id, Strength.OPTIONAL), "");
        }

        private @Nullable String visit(String key, String id, Strength strength) {
            return visitor.apply(new Reference(holder, key, id, strength));
        }
    }
}
