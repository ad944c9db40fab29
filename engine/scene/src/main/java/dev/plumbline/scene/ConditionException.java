package dev.plumbline.scene;

/** A mistake in the text of a condition, and where it is. */
public final class ConditionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final int start;
    private final int end;

    /** The mistake is in the characters from {@code start} up to {@code end}, counted from 0. */
    public ConditionException(int start, int end, String cause) {
        super("at column " + (start + 1) + ": " + cause);
        this.start = start;
        this.end = end;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }
}
