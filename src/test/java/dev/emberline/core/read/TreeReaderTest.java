package dev.emberline.core.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.emberline.modules.Main;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TreeReaderTest {
    private static Map<String, ?> tree(Object... emitters) {
        return Map.of("format", "emberline-effect", "version", 1.0, "emitters", List.of(emitters));
    }

    @Test
    void aTreeOfAnyMapsListsAndNumbersIsAnEffect() throws IOException {
        EffectAsset asset = EffectAsset.fromTree(
                tree(Map.of("name", "drops", "main", Map.of("duration", 2.5f, "maxParticles", 7L, "lopping", true))),
                "rain");
        EffectInstance instance = new EffectInstance(asset);
        assertThat(instance.get("drops", Main.DURATION)).isEqualTo(2.5);
        assertThat(instance.get("drops", Main.MAX_PARTICLES)).isEqualTo(7);
        assertThat(asset.warnings())
                .containsExactly(
                        "rain: /emitters/0/main/lopping: is not known, and has no effect; did you mean \"looping\"?");
    }

    @Test
    void aBadValueIsNamedAsInAFile() {
        assertThatThrownBy(() ->
                        EffectAsset.fromTree(tree(Map.of("main", Map.of("duration", Arrays.asList(1, null)))), "rain"))
                .hasMessage("rain: /emitters/0/main/duration: must be a number, but is [1,null]");
    }

    @Test
    void aTreeHasTheLimitsOfAFile() {
        List<Object> endless = new ArrayList<>();
        endless.add(List.of(endless));
        assertThatThrownBy(() -> EffectAsset.fromTree(tree(endless), "rain"))
                .hasMessage("rain: is nested deeper than the limit of 1000");
        assertThatThrownBy(() -> EffectAsset.fromTree(tree(Collections.nCopies(1_500_000, 0)), "rain"))
                .hasMessage("rain: has more values than the limit of 1500000");
    }

    @Test
    void poolsThatAreTooLargeTogetherAreRefusedForAGameToo() {
        Map<String, ?> large = Map.of("main", Map.of("maxParticles", 1e7), "emission", Map.of("rateOverTime", 1e7));
        assertThatThrownBy(() ->
                        EffectAsset.fromTree(tree(Collections.nCopies(12, large).toArray()), "rain"))
                .hasMessageStartingWith("rain: /emitters: ")
                .hasMessageContaining("has 110000000 particles in its first 11 pools");
    }

    @Test
    void aTreeIsSpelledAsJacksonSpellsIt() throws IOException {
        String letters = IntStream.range(0, 300).mapToObj(Character::toString).collect(Collectors.joining());
        Object tree = Map.of(letters, Arrays.asList(null, true, -0.0, 1e-7, 12, List.of(), Map.of(), ""), "b", letters);
        assertThat(JsonText.of(tree)).isEqualTo(new ObjectMapper().writeValueAsString(tree));
    }
}
