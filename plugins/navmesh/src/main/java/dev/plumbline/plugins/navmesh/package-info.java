/**
 * What a game uses to load baked navigation meshes and find paths on them, with Detour.
 */
package dev.plumbline.plugins.navmesh;
