package dev.plumbline.inspectors.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.EventKind;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Scene;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogExportTest {
    private static List<LogEntry> contactOf(String name) {
        Frame frame = Frame.builder(7, 0)
                .event(new Frame.Event(
                        EventKind.ENTER,
                        name,
                        "b",
                        Frame.Meeting.CONTACT,
                        List.of(new Vec3(1, -2, 3)),
                        Vec3.Y,
                        0.25,
                        1.5,
                        null,
                        new Frame.Arrival(4, -1, 2, -1)))
                .warning("odd")
                .build();
        return LogEntry.of(Scene.empty(), frame, List.of());
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-x", "@SUM(A1)", "\t=1", " =1", "007", "1-2", ".5", "'a", "TRUE", "=a\nb"})
    void aNameThatASpreadsheetWouldInterpretStaysText(String name) {
        assertThat(LogExport.csv(contactOf(name))).contains("\"enter\",\"'" + name + "\",\"b\",");
    }

    @Test
    void anEnterShowsHowTheTwoMet() {
        assertThat(contactOf("a").get(1).detail())
                .isEqualTo("4.00 m/s, 1.50 N·s, 250.0 mm deep, 1 point, child 2 of b");
    }

    @Test
    void quotesCommasAndLineEndsSurviveInBothFormats() {
        List<LogEntry> entries = contactOf("é \"a\",\nb");
        assertThat(LogExport.csv(entries))
                .isEqualTo(
                        "\uFEFFtick,until,kind,a,b,layerA,layerB,meeting,impulse,depth,note,x,y,z,speed,childA,childB,triangle\r\n"
                                + "7,7,\"warning\",,,,,,,,\"odd\",,,,,,,\r\n"
                                + "7,7,\"enter\",\"é \"\"a\"\",\nb\",\"b\",\"\",\"\",\"contact\",1.5,0.25,,1.0,-2.0,3.0,4.0,,2,\r\n");
        assertThat(FreeJson.parse(LogExport.json(entries))).isEqualTo(FreeJson.parse("""
                        [{"tick": 7, "until": 7, "kind": "warning", "note": "odd"},
                         {"tick": 7, "until": 7, "kind": "enter", "a": "é \\"a\\",\\nb", "b": "b", "layerA": "", "layerB": "",
                          "meeting": "contact", "impulse": 1.5, "depth": 0.25, "x": 1, "y": -2, "z": 3, "speed": 4, "childB": 2}]"""));
        assertThat(FreeJson.parse(LogExport.json(List.of()))).isEqualTo(FreeJson.parse("[]"));
    }
}
