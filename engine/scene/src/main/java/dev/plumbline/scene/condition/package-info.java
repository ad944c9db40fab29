/** The language of checks, breakpoints and timeline search: its parser, evaluation and completion. */
package dev.plumbline.scene.condition;
