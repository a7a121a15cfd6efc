package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class LongListTest extends WindowTest {
    @Test
    void aLongListIsShownAndEditedAPageAtATime() {
        open("{'emission':{'bursts':[" + String.join(",", Collections.nCopies(1000, "{'count':1}")) + "]}}");
        assertThat(shows("#emission-bursts-16-time")).isFalse();
        click("#emission-bursts-next");
        enter("#emission-bursts-16-time", "2");
        assertThat(value(Emission.BURSTS).get(16).get(Burst.TIME)).isEqualTo(2);
        click("#emission-bursts-add");
        assertThat(text("#emission-bursts-page")).isEqualTo("993–1001 of 1001");
    }
}
