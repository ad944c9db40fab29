package dev.plumbline.inspectors.properties;

import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Fields;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.inspectors.form.Sink;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.behaviour.Behaviour;
import dev.plumbline.scene.behaviour.Behaviours;
import dev.plumbline.scene.behaviour.Setting;
import dev.plumbline.scene.field.SceneFields;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The fields of behaviours, which their scripts declare. */
final class BehaviourForms {
    private final SceneLists lists;
    private final Sink<SceneBehaviour> sink;
    private final VBox box = Ui.fields();
    private final List<Input<SceneBehaviour>> fields = new ArrayList<>();
    private @Nullable Behaviour script;

    private BehaviourForms(SceneLists lists, Sink<SceneBehaviour> sink) {
        this.lists = lists;
        this.sink = sink;
    }

    static Form<SceneBehaviour> behaviour(SceneLists lists) {
        Form<SceneBehaviour> declared = sink -> {
            BehaviourForms forms = new BehaviourForms(lists, sink);
            return new Input<>(forms.box, forms::show);
        };
        Supplier<List<String>> installed =
                () -> Behaviours.installed().stream().map(Behaviour::name).toList();
        Form<SceneBehaviour> script = Fields.name(
                        "Script", "An installed script. Choosing another clears the settings.", installed)
                .of(SceneBehaviour::use, (use, name) -> use.withUse(name).withSettings(null));
        return new TableForm<>(SceneFields.BEHAVIOUR, lists)
                .with("use", script)
                .with("settings", Rows.column(problems(lists), declared, Rows.folded("Settings as JSON", json())))
                .form();
    }

    private static Form<SceneBehaviour> problems(SceneLists lists) {
        return sink -> {
            Label label = Ui.named(Ui.problem(), "behaviour-problems");
            return new Input<>(
                    label,
                    uses -> label.setText(Behaviours.problems(lists.scene(), uses.get(0)).stream()
                            .map(problem -> Words.capital(problem) + (problem.endsWith("?") ? "" : "."))
                            .collect(Collectors.joining("\n"))));
        };
    }

    private static Form<SceneBehaviour> json() {
        return Rows.explained("Settings", Controls.json("Any JSON for the script"))
                .of(use -> Objects.toString(use.settings(), ""), (use, text) -> use.withSettings(TableForm.json(text)));
    }

    private void show(List<SceneBehaviour> uses) {
        String name = uses.get(0).use();
        Behaviour now = uses.stream().allMatch(use -> use.use().equals(name)) ? Behaviours.find(name) : null;
        if (!Objects.equals(now, script)) {
            script = now;
            fields.clear();
            box.getChildren().clear();
            if (now != null) {
                if (!now.description().isEmpty()) {
                    box.getChildren().add(Ui.note(now.description()));
                }
                now.settings().forEach(setting -> fields.add(field(setting).create(sink)));
                fields.forEach(field -> box.getChildren().add(field.node()));
            }
        }
        fields.forEach(field -> field.show().accept(uses));
    }

    private Form<SceneBehaviour> field(Setting<?> setting) {
        String label = Words.capital(
                setting.name().replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT));
        String help = setting.description();
        return switch (setting.kind()) {
            case NUMBER -> bound(setting, Rows.row(label, help, Controls.number(Unit.NONE)));
            case FLAG -> bound(setting, Rows.row(label, help, Controls.flag()));
            case VECTOR -> BehaviourForms.<Vec3>bound(setting, Controls.vector(label, help, Unit.NONE));
            case TEXT -> bound(setting, Rows.row(label, help, Controls.text("")));
            case BODY -> bound(setting, name(label, help, () -> lists.names(ValueType.Target.BODY_OR_CHARACTER)));
            case CHARACTER ->
                bound(
                        setting,
                        name(label, help, () -> SceneLists.ids(lists.scene().characters())));
            case GROUP ->
                bound(
                        setting,
                        name(label, help, () -> SceneLists.ids(lists.scene().groups())));
            case LAYER -> bound(setting, name(label, help, lists::layers));
            case MARKERS ->
                bound(
                        setting,
                        Rows.row(
                                label,
                                help + " The order is that in which they are ticked.",
                                Controls.names(
                                        () -> SceneLists.ids(lists.scene().markers()), SceneLists::summarize)));
        };
    }

    private static Form<String> name(String label, String help, Supplier<List<String>> options) {
        return Fields.nameOrNone(
                label, "none", help, options, name -> name, (old, name) -> Objects.requireNonNullElse(name, ""));
    }

    @SuppressWarnings("unchecked") // A setting's kind fixes its type.
    private static <V> Form<SceneBehaviour> bound(Setting<?> untyped, Form<V> form) {
        Setting<V> setting = (Setting<V>) untyped;
        return form.of(
                use -> {
                    try {
                        return setting.read(use);
                    } catch (IllegalArgumentException shownAmongTheProblems) {
                        return setting.defaultValue();
                    }
                },
                setting::write);
    }
}
