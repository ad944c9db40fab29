/** What the panels and the editor know of each other: the workbench, the playback, and the state that both show. */
package dev.plumbline.inspectors;
