package dev.plumbline.editor.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.plumbline.editor.document.Preferences;
import dev.plumbline.inspectors.Panels;
import dev.plumbline.inspectors.ui.Ui;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;

/** The light and the dark theme. */
final class Themes {
    private Themes() {}

    static List<String> stylesheets() {
        return List.of(
                Panels.stylesheet(),
                Objects.requireNonNull(Themes.class.getResource("editor.css")).toExternalForm());
    }

    /** Applies the remembered theme, and gives the switch that makes it the light one. */
    static BooleanProperty follow(Node root, Preferences preferences) {
        BooleanProperty light = preferences.remember("theme.light", new SimpleBooleanProperty());
        light.addListener((property, before, now) -> apply(root, now));
        apply(root, light.get());
        return light;
    }

    private static void apply(Node root, boolean light) {
        Application.setUserAgentStylesheet((light ? new PrimerLight() : new PrimerDark()).getUserAgentStylesheet());
        Ui.mark(root, "light", light);
    }
}
