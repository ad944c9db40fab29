/** The rules that make a scene valid, and the report of where it breaks them. */
package dev.plumbline.scene.check;
