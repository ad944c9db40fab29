/**
 * Works out the answers of {@code Why}: one case each for a query, a pair, a character and a body, and one class for each
 * cause. {@code Inquiry} looks back through the run. Where a frame and the reckoning disagree, {@code Answer.disagreement}
 * says so.
 */
package dev.plumbline.debug.why;
