package dev.plumbline.inspectors.properties;

import static dev.plumbline.inspectors.form.Fields.flag;
import static dev.plumbline.inspectors.form.Rows.column;

import dev.plumbline.inspectors.form.Form;
import dev.plumbline.scene.Action.Change;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.Table;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The form of a set action: a box to tick for each of a body's keys, and then the row that the body's own form has. */
final class SetForm {
    private final SceneLists lists;
    private final TableForm<Body> bodyForm;

    private SetForm(SceneLists lists) {
        this.lists = lists;
        bodyForm = BodyForms.table(lists);
    }

    static TableForm<Change> of(Table<Change> table, SceneLists lists) {
        SetForm set = new SetForm(lists);
        TableForm<Change> form = new TableForm<>(table, lists);
        BodyFields.SET_BY_OVERRIDE.forEach(key -> form.with(key, set.key(BodyFields.BODY.field(key))));
        return form;
    }

    private Form<Change> key(Field<Body, ?> field) {
        String key = field.key();
        Form<Body> row = key.equals("mass")
                ? bodyForm.<Double>row(key).of(body -> Objects.requireNonNull(body.mass()), Body::withMass)
                : bodyForm.only(key);
        String name = field.key().equals("path") ? "path" : field.label().toLowerCase(Locale.ROOT);
        return column(
                flag("Set " + name, field.help(), set -> set.sets(key), (set, on) -> ticked(set, key, on)),
                row.<Change>of(
                                set -> (Body) set.others().applyTo(target(set)),
                                (set, body) -> set.withOthers(
                                        new PartOverride(set.others().keys(), body)))
                        .when(set -> set.sets(key)));
    }

    /** A key starts at the value that the target has in the document. */
    private Change ticked(Change set, String key, boolean on) {
        if (!on) {
            return set.withOthers(set.others().without(List.of(key)));
        }
        Body target = target(set);
        Body values = key.equals("mass") ? target.withMass(BodyForms.mass(lists, target)) : target;
        return set.withOthers(set.others().then(new PartOverride(List.of(key), values)));
    }

    private Body target(Change set) {
        return Ids.find(lists.scene(), set.target()) instanceof Body body ? body : BodyFields.BODY.blank();
    }
}
