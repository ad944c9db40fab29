package dev.plumbline.scene.text;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;

/** Puts the parser's errors into words for someone who edits a scene. */
public final class SyntaxErrors {
    /** The parser's own limits. It takes a very long number for text, so its message cannot tell them apart. */
    private static final String TOO_LONG =
            "it is longer than the limit of 1,000 digits for a number, 50,000 characters for a key, or 20,000,000 for text";

    private SyntaxErrors() {}

    public static boolean isEncoding(JsonProcessingException e) {
        return String.valueOf(e.getOriginalMessage()).startsWith("Invalid UTF-8");
    }

    public static String cause(JsonProcessingException e) {
        String message = String.valueOf(e.getOriginalMessage());
        if (e instanceof StreamConstraintsException) {
            return message.contains("nesting depth") ? JsonText.TOO_DEEP : TOO_LONG;
        } else if (isEncoding(e)) {
            return "this is not UTF-8 or UTF-16 text; save the file with the encoding UTF-8";
        } else if (message.contains("(code 160)")) {
            return "not valid JSON: there is a no-break space, as in text from a web page; replace each with a space";
        } else if (e instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
            return "not valid JSON: the text ends early; a closing bracket, quote or comment may be missing";
        }
        // The rest names the parser's own settings, which a user cannot change.
        return "not valid JSON: "
                + message.replaceAll("(?s) \\((for|start marker) .*", "")
                        .replaceAll("(?s)[:,] enable `.*", "")
                        .replaceAll("\\p{Cntrl}", "?");
    }
}
