/** What programs use to look into a run: timelines, recordings, explanations, comparisons and checks. */
package dev.plumbline.debug;
