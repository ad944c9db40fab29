package dev.plumbline.scene.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JsonOutTest {
    @Test
    void onlyWhatWouldBeMangledIsEscapedInKeysAndValuesOfAnyLength() {
        String plain = "\uDE00a/é😀\uD83D😀\uDE00\"\\\n\t\b\f\u001f\u007f\u0085\u2028\uFFFF\uD83D.";
        String escaped =
                "\\ude00a/é😀\\ud83d😀\\ude00\\\"\\\\\\n\\t\\u0008\\u000c\\u001f\\u007f\\u0085\\u2028\\uffff\\ud83d.";

        // The generator writes a text that is longer than its buffer in pieces, which may split a pair.
        for (int times : new int[] {1, 5000}) {
            String text = plain.repeat(times);
            String quoted = '"' + escaped.repeat(times) + '"';
            assertThat(JsonOut.text(json -> json.beginObject().put(text, text).end()))
                    .isEqualTo("{" + quoted + ": " + quoted + "}");
        }
    }

    @Test
    void eachListHasItsOwnLayoutAndCopiedNumbersKeepTheirSpelling() {
        String text = JsonOut.text(json -> json.beginObject(JsonLayout.indented(1))
                .put("a", 0.5)
                .key("b")
                .beginList(new JsonLayout(2, "\n    ", ""))
                .value(1)
                .numbers(2, 3)
                .value(4)
                .end()
                .end());

        assertThat(text).isEqualTo("{\n  \"a\": 0.5,\n  \"b\": [\n    1, [2, 3],\n    4]\n}");
        assertThat(JsonText.normalize("{\"a\":[1e3,1.50,{},[]],\"b\":null}"))
                .isEqualTo("{\"a\": [1e3, 1.50, {}, []], \"b\": null}");
    }
}
