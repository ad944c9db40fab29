package dev.plumbline.inspectors.properties;

import static dev.plumbline.inspectors.form.Fields.present;

import dev.plumbline.inspectors.form.Fields;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.field.CharacterFields;
import dev.plumbline.scene.field.QueryFields;
import dev.plumbline.scene.field.SceneFields;
import java.util.List;
import java.util.Objects;

/** The forms of characters, instances and queries. */
final class ItemForms {
    private static final ShapeDef FIRST_QUERY_SHAPE = new ShapeDef.Sphere(0.5);
    /** In metres. */
    private static final double FIRST_QUERY_DISTANCE = 10;

    private ItemForms() {}

    static Form<SceneCharacter> character(SceneLists lists) {
        return new TableForm<>(CharacterFields.CHARACTER, lists)
                .leading("walkSpeed", "jumpSpeed", "layer", "mask", "innerBody", "mass")
                .form();
    }

    static Form<Instance> instance(SceneLists lists) {
        return new TableForm<>(SceneFields.INSTANCE, lists)
                .with(
                        "prefab",
                        Fields.name(
                                        "Prefab",
                                        "Choosing another replaces it where it stands.",
                                        () -> List.copyOf(
                                                lists.scene().prefabs().keySet()))
                                .of(Instance::prefab, Instance::withPrefab))
                .form();
    }

    static Form<SceneQuery> query(SceneLists lists) {
        return new TableForm<>(QueryFields.QUERY, lists)
                .leading("type", "attach", "layer", "mask", "touch")
                .via("type", SceneQuery::type, ItemForms::withType)
                .with("shape", present(SceneQuery::shape, SceneQuery::withShape, new ShapeForms(lists).convex()))
                .form();
    }

    /** Gives the query what its new type needs, and takes what a file could not hold. */
    private static SceneQuery withType(SceneQuery query, SceneQuery.Type type) {
        SceneQuery typed = type == SceneQuery.Type.RAY
                ? query.withShape(null).withRotation(Rotation.NONE)
                : query.withShape(Objects.requireNonNullElse(query.shape(), FIRST_QUERY_SHAPE));
        if (type == SceneQuery.Type.OVERLAP) {
            typed = typed.withDistance(0)
                    .withDirection(SceneQuery.of(query.id(), type).direction());
        } else if (query.type() == SceneQuery.Type.OVERLAP) {
            typed = typed.withDistance(FIRST_QUERY_DISTANCE);
        }
        return typed.withType(type);
    }
}
