package dev.plumbline.scene.reference;

import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.behaviour.Behaviour;
import dev.plumbline.scene.behaviour.Behaviours;
import dev.plumbline.scene.behaviour.Setting;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.SettingsJson;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** The settings of behaviours that name things of the scene. */
final class SettingReferences {
    private static final Set<Setting.Kind> IDS =
            EnumSet.of(Setting.Kind.BODY, Setting.Kind.CHARACTER, Setting.Kind.GROUP, Setting.Kind.MARKERS);

    private SettingReferences() {}

    /** A copy that names what the function gives for each setting's name and id. An empty answer drops the id. */
    static SceneBehaviour withIds(SceneBehaviour use, BinaryOperator<String> ids) {
        return changed(use, IDS, ids);
    }

    static SceneBehaviour withLayers(SceneBehaviour use, UnaryOperator<String> layers) {
        return changed(use, Set.of(Setting.Kind.LAYER), (key, layer) -> layers.apply(layer));
    }

    /** Visits each text, with its setting's name, in the settings that are not declared to name an id or a layer. */
    static void forEachUndeclaredText(SceneBehaviour use, BiConsumer<String, String> visitor) {
        Map<String, String> members = SettingsJson.members(use.settings());
        if (use.settings() != null && !SettingsJson.isObject(use.settings())) {
            members.put("settings", use.settings().text());
        }
        declared(use, IDS).forEach(setting -> members.remove(setting.name()));
        declared(use, Set.of(Setting.Kind.LAYER)).forEach(setting -> members.remove(setting.name()));
        members.forEach((key, json) -> JsonText.texts(json).forEach(text -> visitor.accept(key, text)));
    }

    private static List<Setting<?>> declared(SceneBehaviour use, Set<Setting.Kind> kinds) {
        Behaviour behaviour = Behaviours.find(use.use());
        return behaviour == null
                ? List.of()
                : behaviour.settings().stream()
                        .filter(setting -> kinds.contains(setting.kind()))
                        .toList();
    }

    private static SceneBehaviour changed(SceneBehaviour use, Set<Setting.Kind> kinds, BinaryOperator<String> names) {
        SceneBehaviour changed = use;
        for (Setting<?> setting : declared(use, kinds)) {
            changed = changed(changed, setting, name -> names.apply(setting.name(), name));
        }
        return changed;
    }

    private static SceneBehaviour changed(SceneBehaviour use, Setting<?> setting, UnaryOperator<String> renamed) {
        try {
            if (setting.kind() == Setting.Kind.MARKERS) {
                Setting<List<String>> list = Setting.markers(setting.name(), "");
                List<String> next = list.read(use).stream()
                        .map(renamed)
                        .filter(id -> !id.isEmpty())
                        .toList();
                return next.equals(list.read(use)) ? use : list.write(use, next);
            }
            Setting<String> one = Setting.text(setting.name(), "", "");
            String id = one.read(use);
            String next = id.isEmpty() ? id : renamed.apply(id);
            return next.equals(id) ? use : one.write(use, next);
        } catch (IllegalArgumentException ofAnotherKind) {
            return use;
        }
    }
}
