package dev.plumbline.scene.condition;

import java.util.List;

/** The signs between two numbers. */
enum Comparison {
    LESS("<"),
    AT_MOST("<="),
    MORE(">"),
    AT_LEAST(">="),
    EQUAL("=="),
    UNEQUAL("!=");

    static final List<Comparison> ALL = List.of(values());
    static final List<String> SIGNS =
            ALL.stream().map(comparison -> comparison.sign).toList();

    final String sign;

    Comparison(String sign) {
        this.sign = sign;
    }

    /** Whether it holds for any two of the numbers, one from each side. */
    boolean holds(double[] left, double[] right) {
        for (double a : left) {
            for (double b : right) {
                if (holds(a, b)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean holds(double a, double b) {
        return switch (this) {
            case LESS -> a < b;
            case AT_MOST -> a <= b;
            case MORE -> a > b;
            case AT_LEAST -> a >= b;
            case EQUAL -> a == b;
            case UNEQUAL -> a != b;
        };
    }
}
