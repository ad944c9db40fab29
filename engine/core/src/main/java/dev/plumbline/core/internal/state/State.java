package dev.plumbline.core.internal.state;

import dev.plumbline.core.internal.math.Hashing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Everything that decides a world's future, as one list of tables that saving, restoring and hashing all walk. */
public final class State {
    /** Values in a page. Pages that did not change are shared with the snapshot before. */
    private static final int PAGE = 1024;

    /** About what the objects of one page take, beyond its values. */
    private static final int PAGE_OVERHEAD = 64;

    private final List<Table> tables = new ArrayList<>();
    private final List<BooleanSupplier> invariants = new ArrayList<>();
    private @Nullable Image latest;

    /** An immutable copy of the state. */
    public static final class Image {
        private final int[] sizes;
        private final int[] firstFree;
        private final List<Object[]> columns = new ArrayList<>();
        private long bytes;

        private Image(int tables) {
            sizes = new int[tables];
            firstFree = new int[tables];
        }

        /** The memory that it added to that of the image before. */
        public long bytes() {
            return bytes;
        }
    }

    public Table table() {
        Table table = new Table();
        tables.add(table);
        return table;
    }

    /** A table of exactly one row, for values of which there is one. */
    public Table singleRow() {
        Table table = table();
        table.add();
        require(() -> table.size == 1 && table.firstFree == Table.NONE);
        return table;
    }

    public List<Table> tables() {
        return Collections.unmodifiableList(tables);
    }

    /** Adds something that a state from outside must meet. */
    void require(BooleanSupplier invariant) {
        invariants.add(invariant);
    }

    /** Whether the free rows, sets and edges of a state from outside hold together. It may also throw if they do not. */
    public boolean isSound() {
        return tables.stream().allMatch(Table::isSound) && invariants.stream().allMatch(BooleanSupplier::getAsBoolean);
    }

    public long hash() {
        long hash = 0;
        for (int t = 0; t < tables.size(); t++) {
            Table table = tables.get(t);
            hash = Hashing.mix(Hashing.mix(hash, table.size), table.firstFree);
            for (int c = 0; c < table.columns.size(); c++) {
                hash = table.columns.get(c).hash(hash, table.size);
            }
        }
        return hash;
    }

    public Image save() {
        Image image = new Image(tables.size());
        for (int t = 0; t < tables.size(); t++) {
            Table table = tables.get(t);
            image.sizes[t] = table.size;
            image.firstFree[t] = table.firstFree;
            for (Column column : table.columns) {
                saveColumn(column, table.size * column.stride, image);
            }
        }
        latest = image;
        return image;
    }

    private void saveColumn(Column column, int length, Image image) {
        Object[] earlier = latest == null ? new Object[0] : latest.columns.get(image.columns.size());
        Object[] pages = new Object[(length + PAGE - 1) / PAGE];
        for (int p = 0; p < pages.length; p++) {
            int values = Math.min(PAGE, length - p * PAGE);
            Object old = p < earlier.length ? earlier[p] : null;
            pages[p] = column.page(p * PAGE, p * PAGE + values, old);
            long bytes =
                    pages[p] instanceof SparsePage sparse ? sparse.bytes() : (long) values * column.bytesPerValue();
            image.bytes += Integer.BYTES + (pages[p].equals(old) ? 0 : PAGE_OVERHEAD + bytes);
        }
        image.columns.add(pages);
    }

    public void restore(Image image) {
        int next = 0;
        for (int t = 0; t < tables.size(); t++) {
            Table table = tables.get(t);
            table.reset(image.sizes[t], image.firstFree[t]);
            for (Column column : table.columns) {
                Object[] pages = image.columns.get(next++);
                for (int p = 0; p < pages.length; p++) {
                    int values = Math.min(PAGE, table.size * column.stride - p * PAGE);
                    if (pages[p] instanceof SparsePage sparse) {
                        sparse.copyTo(column.array(), p * PAGE);
                    } else {
                        System.arraycopy(pages[p], 0, column.array(), p * PAGE, values);
                    }
                }
            }
        }
        latest = image;
    }
}
