/** The Plots and Profile panels, which draw figures against the timeline's ticks. */
package dev.plumbline.inspectors.chart;
