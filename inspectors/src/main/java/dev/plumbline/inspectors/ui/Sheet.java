package dev.plumbline.inspectors.ui;

import dev.plumbline.scene.text.Words;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Paint;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** A canvas that fills its place in a layout, and is painted in the theme's colours at most once a pulse. */
public final class Sheet {
    /** The colours that the stylesheet gives a sheet, as {@code .ink-text} and so on. */
    public enum Ink {
        TEXT,
        MUTED,
        LINE,
        BAND,
        PAPER,
        ACCENT,
        WASH,
        GOOD,
        WARNING
    }

    private final Canvas canvas = new Canvas();
    private final Map<Ink, Label> inks = new EnumMap<>(Ink.class);
    private final Pane pane;
    private boolean stale = true;

    public Sheet(Consumer<GraphicsContext> painter) {
        pane = new Pane(canvas) {
            @Override
            protected void layoutChildren() {
                if (stale || canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
                    stale = false;
                    canvas.setWidth(getWidth());
                    canvas.setHeight(getHeight());
                    GraphicsContext pen = canvas.getGraphicsContext2D();
                    pen.clearRect(0, 0, getWidth(), getHeight());
                    pen.save();
                    pen.setFont(font());
                    pen.setTextBaseline(VPos.CENTER);
                    painter.accept(pen);
                    pen.restore();
                }
            }
        };
        canvas.setManaged(false);

        pane.setFocusTraversable(true);
        pane.focusedProperty().addListener((property, was, focused) -> repaint());
        for (Ink ink : Ink.values()) {
            Label sample = Ui.label("", "ink-" + Words.of(ink));
            Ui.show(sample, false);
            sample.textFillProperty().addListener((property, was, fill) -> repaint());
            inks.put(ink, sample);
            pane.getChildren().add(sample);
        }
    }

    public Pane node() {
        return pane;
    }

    public double width() {
        return pane.getWidth();
    }

    public double height() {
        return pane.getHeight();
    }

    public void repaint() {
        stale = true;
        pane.requestLayout();
    }

    public Paint ink(Ink ink) {
        return sample(ink).getTextFill();
    }

    public void fill(Ink ink, double x, double y, double width, double height) {
        canvas.getGraphicsContext2D().setFill(ink(ink));
        canvas.getGraphicsContext2D().fillRect(x, y, width, height);
    }

    public double widthOf(String text) {
        Text measured = new Text(text);
        measured.setFont(font());
        return measured.getLayoutBounds().getWidth();
    }

    /** The text, with its middle left out if it is too wide: names that share a start often differ at the end. */
    public String fitted(String text, double width) {
        String shown = text;
        for (int kept = Math.min(text.length() - 1, (int) width / 3); kept > 0 && widthOf(shown) > width; kept--) {
            shown = text.substring(0, (kept + 1) / 2) + "…" + text.substring(text.length() - kept / 2);
        }
        return shown;
    }

    private Font font() {
        return sample(Ink.TEXT).getFont();
    }

    private Label sample(Ink ink) {
        return Objects.requireNonNull(inks.get(ink));
    }
}
