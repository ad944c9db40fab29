/** Threads for work that may never return, such as a run with a behaviour's endless loop in it. */
package dev.plumbline.scene.work;
