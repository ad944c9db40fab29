package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.check.Limits;
import dev.plumbline.scene.check.Place;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** Reads a height field's rows, each a list of heights or a {@link PackedRows packed} text, and checks them. */
final class HeightFieldJson {
    private static final String TOO_MANY =
            "the height field is over the limit of 65,537 points a side, or of 4,097 by 4,097 in all";

    private final JsonIn in;
    private final List<double[]> rows = new ArrayList<>();
    private boolean broken;

    HeightFieldJson(JsonIn in) {
        this.in = in;
    }

    void readRows() throws IOException {
        broken = !in.expect(JsonToken.START_ARRAY, "a list of rows");
        if (broken) {
            return;
        }
        Place all = in.place();
        while (in.nextElement()) {
            if (broken) {
                // One fault in a grid is usually in every row, and is said once.
                in.parser.skipChildren();
                continue;
            }
            Place place = in.place();
            double[] row = in.at(JsonToken.VALUE_STRING) ? packedRow(place) : plainRow();
            rows.add(row);
            int columns = rows.get(0).length;
            if (Math.max(rows.size(), row.length) > HeightGrid.MAX_SIDE
                    || (long) rows.size() * columns > HeightGrid.MAX_POINTS) {
                refuse(all, TOO_MANY);
            } else if (row.length != columns) {
                refuse(place, "this row has " + Words.count(row.length, "height") + ", but the first has " + columns);
            } else if (Arrays.stream(row).anyMatch(height -> Math.abs(height) > Limits.COORDINATE)) {
                refuse(place, "a height in this row is beyond the limit of 1e9");
            }
        }
        if (rows.size() < 2 || rows.get(0).length < 2) {
            refuse(all, "a height field needs at least 2 rows of at least 2 heights");
        }
    }

    /** The shape, or a stand-in if a problem has been reported. The reader is at the end of the shape's object. */
    ShapeDef shape(double[] size, HeightGrid.Diagonal diagonal) {
        for (double length : size) {
            if (!(length > 0 && length <= Limits.COORDINATE)) {
                refuse(in.place().key("size"), "must be above 0 and at most 1e9, but is " + JsonText.number(length));
            }
        }
        return broken || rows.isEmpty() || size.length != 2
                ? ShapeJson.STAND_IN
                : new ShapeDef.HeightField(HeightGrid.of(size[0], size[1], rows.toArray(double[][]::new), diagonal));
    }

    private double[] plainRow() throws IOException {
        DoubleStream.Builder row = DoubleStream.builder();
        if (!in.expect(JsonToken.START_ARRAY, "a list of heights")) {
            broken = true;
            return new double[0];
        }
        for (int count = 0; in.nextElement(); count++) {
            if (broken || count > HeightGrid.MAX_SIDE) {
                in.parser.skipChildren();
            } else if (in.parser.currentToken().isNumeric() && Double.isNaN(in.number())) {
                refuse(in.place(), "NaN is no height; write null for a hole");
            } else if (in.atNull() || in.parser.currentToken().isNumeric()) {
                row.add(in.atNull() ? Double.NaN : in.number());
            } else {
                in.mismatch("a number, or null for a hole");
                broken = true;
            }
        }
        return row.build().toArray();
    }

    private double[] packedRow(Place place) throws IOException {
        try {
            return PackedRows.unpack(in.text());
        } catch (IllegalArgumentException e) {
            refuse(place, "this text is not a packed row of heights: " + e.getMessage());
            return new double[0];
        }
    }

    private void refuse(Place place, String cause) {
        if (!broken) {
            in.report.add(place, cause);
        }
        broken = true;
    }
}
