/** The behaviours that come with Plumbline. They use only what an outside plugin can. */
package dev.plumbline.scene.behaviour.bundled;
