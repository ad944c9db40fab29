package dev.plumbline.inspectors.form;

import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.ui.TextEntry;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The forms of single values. */
public final class Controls {
    private Controls() {}

    public static Form<Double> number(Unit unit) {
        return sink -> new NumberField("", unit, sink).input();
    }

    public static Form<Integer> count() {
        return number(Unit.COUNT).of(Integer::doubleValue, (old, value) -> whole(value));
    }

    /** Several numbers side by side, each named by a letter. */
    public static Form<List<Double>> numbers(Unit unit, String... letters) {
        return sink -> {
            HBox box = Ui.styled(new HBox(), "vector");
            List<Input<List<Double>>> parts = new ArrayList<>();
            for (String letter : letters) {
                int index = parts.size();
                Form<Double> field = part -> new NumberField(letter, unit, part).input();
                Input<List<Double>> part = field.<List<Double>>of(
                                all -> all.get(index), (all, value) -> ItemList.replaced(all, index, value))
                        .create(sink);
                part.node().setPrefWidth(1);
                part.node().setMinWidth(0);
                HBox.setHgrow(part.node(), Priority.ALWAYS);
                box.getChildren().add(part.node());
                parts.add(part);
            }
            return new Input<>(box, values -> parts.forEach(part -> part.show().accept(values)));
        };
    }

    /** A labelled row of X, Y and Z, with the unit after the label. */
    public static Form<Vec3> vector(String label, String help, Unit unit) {
        return Rows.row(
                label,
                unit.symbol(),
                help,
                numbers(unit, "X", "Y", "Z")
                        .of(v -> List.of(v.x(), v.y(), v.z()), (old, v) -> new Vec3(v.get(0), v.get(1), v.get(2))));
    }

    public static Form<Boolean> flag() {
        return sink -> {
            CheckBox box = new CheckBox();
            ObjectProperty<List<Boolean>> shown = new SimpleObjectProperty<>(List.of(false));
            Runnable show = () -> {
                boolean mixed = Input.mixed(shown.get());
                box.setIndeterminate(mixed);
                box.setSelected(!mixed && shown.get().get(0));
                box.setText(mixed ? Input.MIXED : "");
            };
            box.setOnAction(event -> {
                boolean on = box.isSelected();
                sink.commit(old -> on);
                show.run();
            });
            return new Input<>(box, values -> {
                shown.set(values);
                show.run();
            });
        };
    }

    public static Form<String> text(String prompt) {
        return sink -> {
            TextEntry entry = new TextEntry(typed -> sink.commit(old -> typed), sink::cancel);
            entry.field().setPrefColumnCount(1);
            return new Input<>(entry.field(), values -> {
                boolean mixed = Input.mixed(values);
                entry.show(mixed ? "" : values.get(0), mixed ? Input.MIXED : prompt);
            });
        };
    }

    /** JSON, over several lines. */
    public static Form<String> json(String prompt) {
        return sink -> new CodeArea(prompt, sink).input();
    }

    public static <E extends Enum<E>> Form<E> choice(Class<E> type) {
        return choice(() -> List.of(type.getEnumConstants()), value -> Words.capital(Words.of(value)));
    }

    public static <V> Form<V> choice(Supplier<List<V>> options, Function<V, String> name) {
        return sink -> chooser(options, name, option -> sink.commit(old -> option));
    }

    /** The bare drop-down list, also for a choice outside the document, such as which character a panel shows. */
    public static <V> Input<V> chooser(Supplier<List<V>> options, Function<V, String> name, Consumer<V> choose) {
        ObjectProperty<List<V>> shown = new SimpleObjectProperty<>(List.of());
        Picker<V> picker = new Picker<>(options, name, option -> tick(shown.get(), option::equals), choose, false);
        return new Input<>(picker.button(), values -> {
            shown.set(values);
            picker.show(name.apply(values.get(0)), Input.mixed(values));
        });
    }

    /** Any number of names out of a list. Ticking one leaves the others of each thing as they were. */
    public static Form<List<String>> names(Supplier<List<String>> options, Function<List<String>, String> summary) {
        return sink -> {
            ObjectProperty<List<List<String>>> shown = new SimpleObjectProperty<>(List.of());
            Function<String, Picker.Tick> tick = option -> tick(shown.get(), names -> names.contains(option));
            Picker<String> picker = new Picker<>(
                    options,
                    option -> option,
                    tick,
                    option -> {
                        boolean add = tick.apply(option) != Picker.Tick.YES;
                        sink.commit(old -> with(old, option, add));
                    },
                    true);
            picker.addShortcut("All", () -> sink.commit(old -> options.get()));
            picker.addShortcut("None", () -> sink.commit(old -> List.of()));
            return new Input<>(picker.button(), values -> {
                shown.set(values);
                picker.show(summary.apply(values.get(0)), Input.mixed(values));
            });
        };
    }

    public static int whole(double value) {
        if (value != Math.rint(value) || Math.abs(value) > Integer.MAX_VALUE) {
            throw new Refusal("This must be a whole number, up to " + Integer.MAX_VALUE + ".");
        }
        return (int) value;
    }

    private static List<String> with(List<String> names, String name, boolean present) {
        List<String> next = new ArrayList<>(names);
        if (!present) {
            next.removeIf(name::equals);
        } else if (!next.contains(name)) {
            next.add(name);
        }
        return next;
    }

    private static <V> Picker.Tick tick(List<V> values, Predicate<V> chosen) {
        long count = values.stream().filter(chosen).count();
        return count == 0 ? Picker.Tick.NO : count == values.size() ? Picker.Tick.YES : Picker.Tick.SOME;
    }
}
