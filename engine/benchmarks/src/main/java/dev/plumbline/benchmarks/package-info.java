/**
 * The benchmarks: seeded scenes, a {@code Trial} that runs them on each engine, and the reports that give times as
 * ratios within one run.
 */
package dev.plumbline.benchmarks;
