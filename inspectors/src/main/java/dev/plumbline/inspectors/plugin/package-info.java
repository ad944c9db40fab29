/** What a plugin needs to add a panel of its own to the editor. */
package dev.plumbline.inspectors.plugin;
