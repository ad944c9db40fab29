package dev.plumbline.scene.field;

/** What a number measures, and how far one press of an arrow key moves it. */
public enum Unit {
    NONE("", 0.05),
    METRES("m", 0.05),
    DEGREES("°", 1),
    SECONDS("s", 0.1),
    KILOGRAMS("kg", 1),
    DENSITY("kg/m³", 10),
    SPEED("m/s", 0.1),
    ACCELERATION("m/s²", 0.1),
    RADIANS_A_SECOND("rad/s", 0.1),
    DEGREES_A_SECOND("°/s", 1),
    PER_SECOND("1/s", 0.05),
    HERTZ("Hz", 1),
    NEWTONS("N", 10),
    NEWTON_METRES("N·m", 10),
    IMPULSE("N·s", 1),
    ANGULAR_IMPULSE("N·m·s", 1),
    COUNT("", 1);

    private final String symbol;
    private final double step;

    Unit(String symbol, double step) {
        this.symbol = symbol;
        this.step = step;
    }

    public String symbol() {
        return symbol;
    }

    public double step() {
        return step;
    }
}
