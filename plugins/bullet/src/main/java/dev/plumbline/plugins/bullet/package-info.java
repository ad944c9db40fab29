/**
 * What games on Minie and on libGDX share, as both engines are Bullet: a level that is loaded into their world, and a
 * recorder that writes their world as a trace.
 */
@org.jspecify.annotations.NullMarked
package dev.plumbline.plugins.bullet;
