package dev.plumbline.editor.exchange;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.edit.Copies;
import dev.plumbline.scene.edit.Deletion;
import dev.plumbline.scene.edit.IdAllocator;
import dev.plumbline.scene.edit.Moves;
import dev.plumbline.scene.edit.Poses;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Brings a file's things into a scene, for the first time or again. The file owns their shapes and where they stand
 * among one another. The scene owns all the rest: names, layers, groups, moves and deletions.
 */
final class Imports {
    private final Scene file;
    private final Map<String, ImportedFile.Part> known = new LinkedHashMap<>();
    /** The id in the scene of each of the file's things. */
    private final Map<String, String> ids = new HashMap<>();

    private final List<Loss> notes = new ArrayList<>();
    private Scene scene;

    /** @param ids the file's things that are in the scene now */
    record Merged(Scene scene, List<String> ids, List<Loss> notes) {}

    private Imports(Scene scene, ImportedFile source, Scene file) {
        this.scene = scene;
        this.file = file;
        source.parts().forEach(part -> known.put(part.name(), part));
    }

    /**
     * @param source one of the scene's imports, or a new one with no parts
     * @param file what the importer has just made of it
     */
    static Merged merged(Scene scene, ImportedFile source, Scene file) {
        return new Imports(scene, source, file).merge(source);
    }

    private Merged merge(ImportedFile source) {
        Scene before = scene;
        List<Item> items = Poses.all(file).toList();
        Pose shift = commonShift();
        List<Body> neighbours = Poses.bodies(
                scene, known.values().stream().map(ImportedFile.Part::id).toList());
        dropVanished();
        IdAllocator names = new IdAllocator(scene);
        for (Item item : items) {
            ImportedFile.Part part = known.get(item.id());
            ids.put(item.id(), part != null ? part.id() : names.fresh(item.id()));
        }
        update(items.stream().filter(item -> known.containsKey(item.id())).toList());
        add(items.stream().filter(item -> !known.containsKey(item.id())).toList(), shift, neighbours);
        noteWhatIsNoThing(before);

        List<ImportedFile.Part> parts = items.stream()
                .map(item -> {
                    Pose pose = Poses.of(file, item);
                    return new ImportedFile.Part(
                            item.id(), idOf(item.id()), pose.position(), Rotation.of(pose.rotation()));
                })
                .toList();
        List<ImportedFile> imports = new ArrayList<>(scene.imports());
        int place = before.imports().indexOf(source);
        ImportedFile record = new ImportedFile(source.file(), source.format(), source.options(), parts);
        if (place < 0) {
            imports.add(record);
        } else {
            imports.set(place, record);
        }
        List<String> present = parts.stream()
                .map(ImportedFile.Part::id)
                .filter(id -> scene.find(id) != null)
                .toList();
        return new Merged(scene.withImports(imports), present, notes);
    }

    private String idOf(String name) {
        return ids.getOrDefault(name, name);
    }

    /** How the user has moved a thing since the file last placed it. */
    private Pose shiftOf(ImportedFile.Part part) {
        Pose placed = new Pose(part.position(), part.rotation().quat());
        return Poses.of(scene, part.id()).times(placed.inverse());
    }

    /** The move that more than half of the things have had, which new ones are to follow. */
    private Pose commonShift() {
        List<Pose> shifts = known.values().stream()
                .filter(part -> scene.find(part.id()) != null)
                .map(this::shiftOf)
                .toList();
        // Boyer and Moore's majority vote, since two shifts can only be compared within a tolerance.
        Pose leader = Pose.IDENTITY;
        int lead = 0;
        for (Pose shift : shifts) {
            leader = lead == 0 ? shift : leader;
            lead += isSame(leader, shift) ? 1 : -1;
        }
        Pose candidate = leader;
        return 2 * shifts.stream().filter(shift -> isSame(candidate, shift)).count() > shifts.size()
                ? candidate
                : Pose.IDENTITY;
    }

    private static boolean isSame(Pose a, Pose b) {
        return a.position().distanceTo(b.position()) < 1e-3
                && Math.abs(a.rotation().times(b.rotation().inverse()).w()) > 1 - 1e-9;
    }

    private void dropVanished() {
        List<String> gone = known.values().stream()
                .filter(part -> file.find(part.name()) == null && scene.find(part.id()) != null)
                .map(ImportedFile.Part::id)
                .toList();
        if (!gone.isEmpty()) {
            Deletion deletion = Deletion.of(scene, gone);
            gone.forEach(id -> notes.add(new Loss(Loss.Kind.LOST, id, "deleted, since the file no longer has it")));
            deletion.consequences()
                    .forEach(text -> notes.add(new Loss(Loss.Kind.LOST, null, text.replace(" will be ", " "))));
            scene = deletion.scene();
        }
    }

    private void update(List<Item> items) {
        Map<String, Pose> motions = new LinkedHashMap<>();
        List<Body> reshaped = new ArrayList<>();
        for (Item item : items) {
            ImportedFile.Part part = Objects.requireNonNull(known.get(item.id()));
            Item present = scene.find(part.id());
            if (present == null) {
                continue;
            }
            Pose now = Poses.of(file, item);
            if (!now.position().equals(part.position())
                    || !isSame(now, new Pose(part.position(), part.rotation().quat()))) {
                Pose wanted = shiftOf(part).times(now);
                motions.put(part.id(), wanted.times(Poses.of(scene, present).inverse()));
            }
            if (item instanceof Body art && present instanceof Body body) {
                ShapeDef shape = Shapes.expand(file, art.shape());
                if (body.type() == BodyType.DYNAMIC
                        && Leaves.of(shape, Pose.IDENTITY).hasMesh()) {
                    notes.add(
                            new Loss(Loss.Kind.ROUGH, body.id(), "it keeps its shape, since a mesh cannot be dynamic"));
                } else {
                    reshaped.add(body.withShape(shape)
                            .withProperties(body.properties() != null ? body.properties() : art.properties()));
                }
            }
        }
        scene = Moves.moved(Poses.withAll(scene, reshaped), motions);
    }

    private void add(List<Item> items, Pose shift, List<Body> neighbours) {
        Set<String> arriving = items.stream().map(item -> idOf(item.id())).collect(Collectors.toSet());
        List<Item> ready = new ArrayList<>();
        for (Item item : items) {
            Item linked = linked(item.withId(idOf(item.id())));
            if (needs(linked).allMatch(id -> arriving.contains(id) || scene.find(id) != null)) {
                ready.add(linked);
            } else {
                notes.add(new Loss(Loss.Kind.LOST, item.id(), "left out, since a body that it needs was deleted"));
            }
        }
        if (ready.isEmpty()) {
            return;
        }
        Set<String> groups = Stream.concat(
                        Poses.only(Body.class, ready).stream().map(Body::group),
                        file.markers().stream().map(marker -> marker.group()))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        Scene part = Scene.empty()
                .withLayers(file.layers())
                .withMatrix(file.matrix())
                .withShapes(file.shapes())
                .withGroups(Items.of(file.groups().stream()
                        .filter(group -> known.isEmpty() || groups.contains(group.id()))
                        .toList()));
        var pasted = Copies.pasted(scene, Poses.withAll(part, ready));
        scene = Moves.moved(pasted.scene(), pasted.ids(), shift);
        List<Body> bodies = Poses.bodies(scene, pasted.ids());
        bodies = following(bodies, neighbours, Body::layer, Body::withLayer, "default");
        bodies = following(bodies, neighbours, Body::reference, Body::withReference, false);
        bodies = following(
                bodies,
                neighbours,
                body -> Optional.ofNullable(body.group()),
                (body, group) -> body.withGroup(group.orElse(null)),
                Optional.<String>empty());
        scene = Poses.withAll(scene, bodies);
    }

    /** New bodies for which the file sets no value take the one that all the earlier bodies share, if they do. */
    private static <V> List<Body> following(
            List<Body> bodies, List<Body> earlier, Function<Body, V> get, BiFunction<Body, V, Body> set, V unset) {
        List<V> values = earlier.stream().map(get).distinct().limit(2).toList();
        return bodies.stream()
                .map(body ->
                        values.size() == 1 && get.apply(body).equals(unset) ? set.apply(body, values.get(0)) : body)
                .toList();
    }

    private Item linked(Item item) {
        if (item instanceof Joint joint) {
            return joint.withA(idOf(joint.a())).withB(orNull(joint.b()));
        } else if (item instanceof SceneQuery query) {
            return query.withAttach(orNull(query.attach()))
                    .withIgnore(query.ignore().stream().map(this::idOf).toList());
        }
        return item;
    }

    private @Nullable String orNull(@Nullable String name) {
        return name == null ? null : idOf(name);
    }

    private static Stream<String> needs(Item item) {
        if (item instanceof Joint joint) {
            return Stream.concat(Stream.of(joint.a()), Stream.ofNullable(joint.b()));
        }
        return item instanceof SceneQuery query
                ? Stream.concat(Stream.ofNullable(query.attach()), query.ignore().stream())
                : Stream.empty();
    }

    private void noteWhatIsNoThing(Scene before) {
        boolean ownSettings =
                !file.settings().equals(Settings.defaults()) && !file.settings().equals(before.settings());
        if (ownSettings
                || file.streaming() != null
                || !file.actions().isEmpty()
                || !file.checks().isEmpty()
                || !file.behaviours().isEmpty()) {
            notes.add(new Loss(
                    Loss.Kind.LOST,
                    null,
                    "the file's settings, streaming, actions, behaviours and checks, which only a new scene takes"));
        }
        file.matrix().entries().stream()
                .filter(cell -> scene.layerNames().containsAll(List.of(cell.a(), cell.b()))
                        && scene.matrix().get(cell.a(), cell.b()) != cell.response())
                .forEach(cell -> notes.add(new Loss(
                        Loss.Kind.ROUGH,
                        null,
                        "the layers " + cell.a() + " and " + cell.b() + " keep the scene's rule, not the file's")));
    }
}
