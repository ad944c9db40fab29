/** What an instance of a prefab comes to: its parts, their places in the world, and how many there are. */
package dev.plumbline.scene.prefab;
