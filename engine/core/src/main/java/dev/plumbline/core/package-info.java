/**
 * The engine's public API. Start at {@link dev.plumbline.core.World}, or at {@link dev.plumbline.core.BodySet} for
 * queries alone. The classes here check arguments and hand the work to the internal packages.
 */
package dev.plumbline.core;
