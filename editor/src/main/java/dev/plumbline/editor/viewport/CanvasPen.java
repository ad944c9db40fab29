package dev.plumbline.editor.viewport;

import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Pen;
import dev.plumbline.editor.viewport.sketch.Stroke;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Draws one picture on a canvas. */
final class CanvasPen implements Pen {
    private static final double DASH = 5;
    private static final double GAP = 4;
    private static final double LABEL_HEIGHT = 18;
    private static final double PADDING = 5;
    private static final int LONGEST_LABEL = 100;
    /** Half the width of what a label stands beside. */
    private static final double MARK = 6;

    /** Labels that are not urgent cover at most this share of the view. */
    private static final double MOST_COVERED = 0.04;

    private final boolean light;
    private final Canvas canvas;
    private final GraphicsContext graphics;
    private final Text measure = new Text();
    private final List<Label> labels = new ArrayList<>();

    private record Label(Pixel beside, String text, int colour, boolean urgent) {}

    /** Clears the canvas, and gives it the camera's size. */
    CanvasPen(Canvas canvas, Camera camera, boolean light) {
        this.light = light;
        this.canvas = canvas;
        canvas.setWidth(camera.width());
        canvas.setHeight(camera.height());
        graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, camera.width(), camera.height());
        graphics.setLineCap(StrokeLineCap.BUTT);
        graphics.setFont(Font.font(11));
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        measure.setFont(graphics.getFont());
    }

    @Override
    public void line(Pixel from, Pixel to, Stroke stroke) {
        use(stroke);
        double length = from.distanceTo(to);
        double dx = (to.x() - from.x()) / length;
        double dy = (to.y() - from.y()) / length;
        // JavaFX draws a plain line with a shader, and a dashed one through a mask as large as its box.
        double piece = stroke.dashed() ? DASH : length;
        for (double start = 0; start < length; start += piece + GAP) {
            double end = Math.min(length, start + piece);
            graphics.strokeLine(from.x() + dx * start, from.y() + dy * start, from.x() + dx * end, from.y() + dy * end);
        }
    }

    private void use(Stroke stroke) {
        graphics.setStroke(Ink.paint(stroke.colour()));
        graphics.setLineWidth(stroke.width());
    }

    @Override
    public void fill(List<Pixel> polygon, int colour) {
        graphics.setFill(Ink.paint(colour));
        graphics.fillPolygon(
                polygon.stream().mapToDouble(Pixel::x).toArray(),
                polygon.stream().mapToDouble(Pixel::y).toArray(),
                polygon.size());
    }

    @Override
    public void disc(Pixel centre, double radius, int colour) {
        graphics.setFill(Ink.paint(colour));
        graphics.fillOval(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    }

    @Override
    public void ring(Pixel centre, double radius, Stroke stroke) {
        use(stroke);
        graphics.strokeOval(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    }

    @Override
    public void plate(Pixel corner, double width, double height) {
        graphics.setFill(Ink.paint(Ink.faded(light ? Ink.WHITE : Ink.DARK, 0.82)));
        graphics.fillRoundRect(corner.x(), corner.y(), width, height, 7, 7);
    }

    @Override
    public void text(Pixel centre, String text, int colour) {
        Color pale = Ink.paint(colour);
        // The inks are made for a dark plate. On a light one they keep their hue and are darkened.
        graphics.setFill(light ? pale.deriveColor(0, 1.8, Math.min(1, 0.36 / pale.getBrightness()), 1) : pale);
        graphics.fillText(text, centre.x(), centre.y());
    }

    @Override
    public void label(Pixel beside, String text, int colour, boolean urgent) {
        labels.add(new Label(beside, shortened(text), colour, urgent));
    }

    @Override
    public void caption(Pixel end, String text) {
        String shown = shortened(text);
        double width = widthOf(shown);
        plate(end.plus(-width, -LABEL_HEIGHT / 2), width, LABEL_HEIGHT);
        text(end.plus(-width / 2, 0), shown, Ink.WHITE);
    }

    private static String shortened(String text) {
        String line = text.replaceAll("\\R", " ");
        return line.length() > LONGEST_LABEL ? line.substring(0, LONGEST_LABEL) + "…" : line;
    }

    private double widthOf(String text) {
        measure.setText(text);
        return Math.ceil(measure.getLayoutBounds().getWidth()) + 2 * PADDING;
    }

    /**
     * Draws the labels, over all else and the urgent ones first. Each takes the best free corner around its place.
     *
     * @param covered the parts of the canvas that controls lie over
     */
    void finish(List<Rectangle2D> covered) {
        labels.sort(Comparator.comparing(label -> !label.urgent()));
        List<Rectangle2D> taken = new ArrayList<>();
        double room = MOST_COVERED * canvas.getWidth() * canvas.getHeight();
        for (Label label : labels) {
            double width = widthOf(label.text());
            if (!label.urgent()
                    && taken.stream()
                                    .mapToDouble(place -> place.getWidth() * LABEL_HEIGHT)
                                    .sum()
                            > room) {
                break;
            }
            List<Rectangle2D> places = IntStream.range(0, 4)
                    .mapToObj(corner -> clearOf(covered, place(label.beside(), width, corner)))
                    .toList();
            places.stream()
                    .filter(place -> taken.stream().noneMatch(place::intersects))
                    .min(Comparator.comparing(this::hidesAMark))
                    .or(() -> Optional.of(places.get(0)).filter(place -> label.urgent()))
                    .ifPresent(place -> {
                        taken.add(place);
                        Pixel corner = new Pixel(place.getMinX(), place.getMinY());
                        plate(corner, width, LABEL_HEIGHT);
                        text(
                                corner.plus(width / 2, LABEL_HEIGHT / 2),
                                label.text(),
                                Ink.mixed(label.colour(), Ink.WHITE, 0.3));
                    });
        }
    }

    /** Moves it towards the middle of the view until it is out from under them. */
    private Rectangle2D clearOf(List<Rectangle2D> covered, Rectangle2D wanted) {
        Rectangle2D place = wanted;
        for (Rectangle2D cover : covered) {
            if (cover.intersects(place)) {
                boolean high = cover.getMinY() < canvas.getHeight() / 2;
                double y = high ? cover.getMaxY() + 2 : cover.getMinY() - 2 - LABEL_HEIGHT;
                place = new Rectangle2D(place.getMinX(), Math.rint(y), place.getWidth(), LABEL_HEIGHT);
            }
        }
        return place;
    }

    private boolean hidesAMark(Rectangle2D place) {
        return labels.stream()
                .map(Label::beside)
                .anyMatch(mark -> place.intersects(mark.x() - MARK, mark.y() - MARK, 2 * MARK, 2 * MARK));
    }

    private Rectangle2D place(Pixel beside, double width, int corner) {
        double x = beside.x() + (corner < 2 ? 9 : -9 - width);
        double y = beside.y() + (corner % 2 == 0 ? -7 - LABEL_HEIGHT : 7);
        return new Rectangle2D(
                Math.rint(Math.max(2, Math.min(canvas.getWidth() - width - 2, x))),
                Math.rint(Math.max(2, Math.min(canvas.getHeight() - LABEL_HEIGHT - 2, y))),
                width,
                LABEL_HEIGHT);
    }
}
