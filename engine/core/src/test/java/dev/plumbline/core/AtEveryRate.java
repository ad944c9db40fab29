package dev.plumbline.core;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs a test at 30, 60, 240 and 1,000 ticks a second, with a capsule and with a box. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@ParameterizedTest(name = "{0} Hz, box: {1}")
@MethodSource("dev.plumbline.core.Yard#ratesAndShapes")
@interface AtEveryRate {}
