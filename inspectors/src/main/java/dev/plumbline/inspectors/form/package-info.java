/** Forms that edit one value of one or more things, and the ways to compose them into pages. */
package dev.plumbline.inspectors.form;
