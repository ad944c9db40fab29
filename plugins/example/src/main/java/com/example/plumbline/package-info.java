/**
 * A template for a plugin of your own, with a behaviour, a format, an audit rule and a panel.
 */
package com.example.plumbline;
