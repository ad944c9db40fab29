package dev.plumbline.scene;

/** What a game or a behaviour has given a name in its journal: a number, a text or a truth. */
public sealed interface GameValue {
    /** It may be NaN or infinite. */
    record Numeric(double value) implements GameValue {}

    record Text(String value) implements GameValue {}

    record Truth(boolean value) implements GameValue {}

    /** As a Double, a String or a Boolean. */
    default Object boxed() {
        if (this instanceof Numeric number) {
            return number.value();
        }
        return this instanceof Text text ? text.value() : (Object) ((Truth) this).value();
    }

    /** From a Number, a CharSequence or a Boolean. Anything else is an {@link IllegalArgumentException}. */
    static GameValue of(Object value) {
        if (value instanceof Number number) {
            return new Numeric(number.doubleValue());
        } else if (value instanceof Boolean truth) {
            return new Truth(truth);
        } else if (value instanceof CharSequence text) {
            return new Text(text.toString());
        }
        throw new IllegalArgumentException("value must be a number, a text or a truth, but is " + value);
    }
}
