package dev.plumbline.inspectors.form;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** An immutable list that makes each item when it is asked for, so that a million triangles take no more room. */
public final class LazyList<V> extends AbstractList<V> implements RandomAccess {
    private final int size;
    private final IntFunction<V> item;

    public LazyList(int size, IntFunction<V> item) {
        this.size = size;
        this.item = item;
    }

    @Override
    public V get(int index) {
        return item.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
