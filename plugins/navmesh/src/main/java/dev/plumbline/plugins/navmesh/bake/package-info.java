/**
 * Bakes a scene's navigation mesh with Recast, and encodes each region's tiles for a level pack.
 */
package dev.plumbline.plugins.navmesh.bake;
