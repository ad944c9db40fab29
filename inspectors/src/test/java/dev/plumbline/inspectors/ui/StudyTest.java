package dev.plumbline.inspectors.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.Scan;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class StudyTest {
    /** Where each scan that is running sends its results. */
    private final List<Consumer<Scan.Progress<String>>> running = new ArrayList<>();

    private String question;

    @SuppressWarnings("unchecked")
    private Playback playback() {
        return (Playback) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Playback.class}, (proxy, scan, arguments) -> {
                    Consumer<Scan.Progress<String>> show = (Consumer<Scan.Progress<String>>) arguments[1];
                    running.add(show);
                    return (Runnable) () -> running.remove(show);
                });
    }

    @Test
    void aPanelThatAsksAgainWheneverTheAnswerChangesHasOneScanRunning() {
        Study<String> study = new Study<>(playback());
        Runnable refresh = () -> study.ask(question, () -> null);
        study.answer().addListener((property, before, now) -> refresh.run());
        for (String next : List.of("crate", "ball", "door")) {
            question = next;
            refresh.run();
            assertThat(running).hasSize(1);
            assertThat(study.resultOr("none yet")).isEqualTo("none yet");
            running.get(0).accept(new Scan.Progress<>("of the " + next, 9));
            assertThat(study.resultOr("none yet")).isEqualTo("of the " + next);
        }
    }
}
