package dev.plumbline.core.internal.save;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.state.Table;
import java.util.BitSet;

/** Fills an empty table so that each handle has the index that it had, and the next ones get those that they would have. */
final class Places {
    private final Table table;
    private final int[] vacant;
    private final long added;
    private final BitSet taken = new BitSet();
    private long lastSerial;

    /** @param what the list of the items, such as "bodies" */
    Places(PropertyReader in, String what, Table table) {
        this.table = table;
        vacant = in.indices(what + "Vacant", Limits.ITEMS);
        added = in.whole(what + "Added", 0, 0, Handles.Parts.LAST_SERIAL);
        int size = Limits.require(what, (long) in.count(what) + vacant.length, Limits.ITEMS);
        for (int i = 0; i < size; i++) {
            table.add();
        }
    }

    static void write(PropertyWriter out, String what, Table table, long added) {
        Limits.require(what, table.size(), Limits.ITEMS);
        out.wholes(what + "Vacant", table.freeRows());
        out.whole(what + "Added", added);
    }

    /** Reads a handle, and makes its index the one that the table gives out next. */
    Handles.Parts next(PropertyReader in) {
        Handles.Parts handle = Handles.Parts.read(in, table.size());
        if (handle.serial() <= lastSerial || handle.serial() > added) {
            throw Require.refusal("serial", "above the one before, and at most " + added, handle.serial());
        }
        lastSerial = handle.serial();
        open(handle.index());
        return handle;
    }

    /** Frees the vacant places, and returns how many items have ever been added. */
    long finish() {
        for (int i = vacant.length - 1; i >= 0; i--) {
            open(vacant[i]);
        }
        return added;
    }

    private void open(int row) {
        if (row >= table.size() || taken.get(row)) {
            throw Require.refusal("an index", "used once, and below " + table.size(), row);
        }
        taken.set(row);
        table.free(row);
    }
}
