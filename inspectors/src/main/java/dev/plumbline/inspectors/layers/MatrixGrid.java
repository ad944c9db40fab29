package dev.plumbline.inspectors.layers;

import dev.plumbline.core.Response;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.inspectors.ui.Sheet;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Scene;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** The drawing of the matrix. Its names stay in view while it scrolls, and a cross leads from a cell to both. */
final class MatrixGrid {
    /** In pixels. */
    static final double CELL = 22;

    private static final double WIDEST_ROW_NAME = 96;
    private static final double TALLEST_COLUMN_NAME = 64;
    private static final int FEWEST_ROWS_IN_VIEW = 6;
    /** Room beside a name for the layer's colour. */
    private static final double MARGIN = 14;

    /** A cell, by its places among the rows and the columns. */
    record Cell(int row, int column) {}

    private final Sheet sheet = new Sheet(this::paint);
    private final ScrollBar across = new ScrollBar();
    private final ScrollBar down = new ScrollBar();
    private final BorderPane box = new BorderPane(sheet.node(), null, down, across, null);
    private Scene scene = Scene.empty();
    private FilterMatrix now = FilterMatrix.ALL_BLOCK;
    private List<String> rows = List.of();
    private List<String> columns = List.of();
    private Cell cursor = new Cell(0, 0);
    private double left;
    private double top;

    MatrixGrid() {
        down.setOrientation(Orientation.VERTICAL);
        sheet.node().setMinWidth(0);
        sheet.node().setPrefSize(1, 1);
        for (ScrollBar bar : List.of(across, down)) {
            bar.setUnitIncrement(1);
            bar.valueProperty().addListener((property, was, value) -> sheet.repaint());
        }
        sheet.node().setOnScroll(event -> {
            scrollTo(across, across.getValue() - event.getDeltaX() / CELL);
            scrollTo(down, down.getValue() - event.getDeltaY() / CELL);
            event.consume();
        });
    }

    Region node() {
        return box;
    }

    Region cells() {
        return sheet.node();
    }

    /** A cell that differs in {@code atCursor} gets a mark. */
    void show(Scene shown, FilterMatrix atCursor, List<String> shownRows) {
        now = atCursor;
        scene = shown;
        rows = shownRows;
        columns = shown.layerNames();
        sheet.node()
                .setMinHeight(TALLEST_COLUMN_NAME + MARGIN + Math.min(columns.size(), FEWEST_ROWS_IN_VIEW) * CELL + 1);
        point(cursor);
    }

    /** The two layers of the cell under the cursor, or none if no row is shown. */
    List<String> pair() {
        return rows.isEmpty() ? List.of() : List.of(rows.get(cursor.row()), columns.get(cursor.column()));
    }

    void point(Cell cell) {
        cursor = new Cell(
                Math.max(0, Math.min(cell.row(), rows.size() - 1)),
                Math.max(0, Math.min(cell.column(), columns.size() - 1)));
        sheet.repaint();
    }

    /** Moves the cursor, and scrolls to keep it in view. */
    void step(int rowsDown, int columnsAcross) {
        point(new Cell(cursor.row() + rowsDown, cursor.column() + columnsAcross));
        scrollTo(down, Math.min(cursor.row(), Math.max(first(down), cursor.row() - fitting(sheet.height() - top) + 1)));
        scrollTo(
                across,
                Math.min(
                        cursor.column(), Math.max(first(across), cursor.column() - fitting(sheet.width() - left) + 1)));
    }

    @Nullable
    Cell at(double x, double y) {
        int row = first(down) + (int) ((y - top) / CELL);
        int column = first(across) + (int) ((x - left) / CELL);
        return x < left || y < top || row >= rows.size() || column >= columns.size() ? null : new Cell(row, column);
    }

    private void paint(GraphicsContext pen) {
        double widest =
                Math.ceil(columns.stream().mapToDouble(sheet::widthOf).max().orElse(0));
        double room = Math.max(sheet.width(), sheet.height()) / 5;
        left = Math.floor(Math.min(widest, Math.max(WIDEST_ROW_NAME, room))) + MARGIN;
        top = Math.floor(Math.min(widest, Math.max(TALLEST_COLUMN_NAME, sheet.height() / 5))) + MARGIN;
        fit(across, columns.size(), sheet.width() - left);
        fit(down, rows.size(), sheet.height() - top);
        int lastRow = Math.min(rows.size(), first(down) + fitting(sheet.height() - top) + 1);
        int lastColumn = Math.min(columns.size(), first(across) + fitting(sheet.width() - left) + 1);
        if (!rows.isEmpty() && (cells().isFocused() || cells().isHover())) {
            paintCross(x(lastColumn), y(lastRow));
        }
        pen.setTextAlign(TextAlignment.RIGHT);
        for (int row = first(down); row < lastRow; row++) {
            paintName(pen, rows.get(row), left - MARGIN, left - 10, y(row) + CELL / 2, left - 6);
            sheet.fill(Sheet.Ink.LINE, left, y(row + 1), x(lastColumn) - left, 1);
            for (int column = first(across); column < lastColumn; column++) {
                paintSign(
                        pen,
                        scene.matrix().get(rows.get(row), columns.get(column)),
                        x(column) + CELL / 2,
                        y(row) + CELL / 2);
                if (now.get(rows.get(row), columns.get(column))
                        != scene.matrix().get(rows.get(row), columns.get(column))) {
                    double right = x(column + 1);
                    pen.setFill(sheet.ink(Sheet.Ink.WARNING));
                    pen.fillPolygon(
                            new double[] {right - 9, right, right},
                            new double[] {y(row) + 1, y(row) + 1, y(row) + 10},
                            3);
                }
            }
        }
        pen.setTextAlign(TextAlignment.LEFT);
        for (int column = first(across); column < lastColumn; column++) {
            sheet.fill(Sheet.Ink.LINE, x(column + 1), top, 1, y(lastRow) - top);
            pen.save();
            pen.translate(x(column) + CELL / 2, top);
            pen.rotate(-90);
            paintName(pen, columns.get(column), top - MARGIN, 10, 0, 2);
            pen.restore();
        }
    }

    private void paintCross(double right, double bottom) {
        boolean rowInView = cursor.row() >= first(down);
        boolean columnInView = cursor.column() >= first(across);
        if (rowInView) {
            sheet.fill(Sheet.Ink.WASH, 0, y(cursor.row()), right, CELL);
        }
        if (columnInView) {
            sheet.fill(Sheet.Ink.WASH, x(cursor.column()), 0, CELL, bottom);
        }
        if (rowInView && columnInView) {
            sheet.fill(Sheet.Ink.ACCENT, x(cursor.column()), y(cursor.row()), CELL + 1, CELL + 1);
            sheet.fill(Sheet.Ink.PAPER, x(cursor.column()) + 2, y(cursor.row()) + 2, CELL - 3, CELL - 3);
        }
    }

    private void paintName(GraphicsContext pen, String layer, double room, double x, double y, double colourX) {
        pen.setFill(sheet.ink(Sheet.Ink.TEXT));
        pen.fillText(sheet.fitted(layer, room), x, y);
        pen.setFill(Palette.layer(scene, layer));
        pen.fillRoundRect(colourX, y - 8, 4, 16, 3, 3);
    }

    private void paintSign(GraphicsContext pen, Response response, double x, double y) {
        switch (response) {
            case BLOCK -> {
                pen.setFill(Palette.BLOCK);
                pen.fillRect(x - 4, y - 4, 9, 9);
            }
            case TOUCH -> {
                pen.setStroke(Palette.TOUCH);
                pen.setLineWidth(2);
                pen.strokeOval(x - 4.5, y - 4.5, 10, 10);
            }
            case IGNORE -> sheet.fill(Sheet.Ink.MUTED, x - 3, y, 7, 1);
        }
    }

    private double x(int column) {
        return left + (column - first(across)) * CELL;
    }

    private double y(int row) {
        return top + (row - first(down)) * CELL;
    }

    private static int first(ScrollBar bar) {
        return (int) Math.round(bar.getValue());
    }

    private static int fitting(double pixels) {
        return Math.max(1, (int) (pixels / CELL));
    }

    private static void fit(ScrollBar bar, int count, double pixels) {
        int hidden = Math.max(0, count - fitting(pixels));
        bar.setVisible(hidden > 0);
        bar.setMax(hidden);
        bar.setVisibleAmount(hidden * (double) fitting(pixels) / Math.max(1, count));
        bar.setBlockIncrement(fitting(pixels));
        scrollTo(bar, bar.getValue());
    }

    private static void scrollTo(ScrollBar bar, double value) {
        bar.setValue(Math.max(0, Math.min(value, bar.getMax())));
    }
}
