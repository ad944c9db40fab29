/**
 * What the product's own modules share about shapes: the exhaustive visitor, the conversion to and from the engine's
 * shapes, and small searches. It is not exported to plugins, since each new kind of shape changes it.
 */
package dev.plumbline.scene.shape;
