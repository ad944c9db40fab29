/** Level packs: the binary form of a scene, which a game loads one collider group at a time. */
package dev.plumbline.scene.pack;
