/**
 * One table of fields for each kind of item: key, type of value, range, unit, accessors, label and help. The reader,
 * the writer, the rules, equality, the schema and the Properties panel all walk these tables, and list no keys
 * themselves. A field's default is the value that a new item has.
 */
package dev.plumbline.scene.field;
