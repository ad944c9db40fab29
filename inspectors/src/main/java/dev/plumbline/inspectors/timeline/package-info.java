/** The Timeline panel: the transport, the tracks, and the editing of actions. */
package dev.plumbline.inspectors.timeline;
