/**
 * What each kind of action is: its keys, its rules, its wording, and the visitor that does it. The reader, the writer,
 * the validator, the walk over references and the editor's form all work from {@code ActionKinds}.
 */
package dev.plumbline.scene.action;
