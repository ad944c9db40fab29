/**
 * What the product's own modules need to treat every kind of shape: the exhaustive visitor, and the conversion to and
 * from the engine's shapes. It is not exported to plugins, since each new kind of shape changes it.
 */
package dev.plumbline.scene.shape;
