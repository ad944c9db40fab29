package com.example.plumbline;

import dev.plumbline.inspectors.plugin.InspectorPanel;
import dev.plumbline.inspectors.plugin.PanelContext;
import dev.plumbline.scene.Frame;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;

/** Names the fastest body at the cursor, and selects it on a click. */
public final class FastestPanel implements InspectorPanel {
    @Override
    public String title() {
        return "Fastest";
    }

    @Override
    public Node create(PanelContext context) {
        Button button = new Button();
        button.setOnAction(event -> fastest(context).ifPresent(body -> context.select(List.of(body.id()))));
        context.onChange(() -> button.setText(fastest(context)
                .map(body -> String.format(Locale.ROOT, "%s at %.1f m/s", body.id(), speed(body)))
                .orElse("Nothing moves")));
        return button;
    }

    private static Optional<Frame.BodyState> fastest(PanelContext context) {
        return Optional.ofNullable(context.frame())
                .flatMap(
                        frame -> frame.bodies().values().stream().max(Comparator.comparingDouble(FastestPanel::speed)));
    }

    private static double speed(Frame.BodyState body) {
        return body.velocity().length();
    }
}
