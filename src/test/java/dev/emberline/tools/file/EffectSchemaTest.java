package dev.emberline.tools.file;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.emberline.Effects;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.model.StageSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the schema with a validator that we did not write. With {@code -Ddocs.update} it rewrites the copy in the docs. */
class EffectSchemaTest {
    private static final Path COPY = Path.of("docs/effect.schema.json");
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
    private static final Schema SCHEMA = REGISTRY.getSchema(EffectSchema.text(), InputFormat.JSON);

    private static List<String> errors(String json) {
        return SCHEMA.validate(json, InputFormat.JSON).stream()
                .map(Object::toString)
                .toList();
    }

    @Test
    void theCopyInTheDocsIsCurrent() throws IOException {
        if (System.getProperty("docs.update") != null) {
            Files.writeString(COPY, EffectSchema.text());
        }
        assertThat(Files.readString(COPY).equals(EffectSchema.text()))
                .as("run: ./mvnw test -Dtest=EffectSchemaTest -Ddocs.update")
                .isTrue();
    }

    @Test
    void itIsValidDraft7() {
        Schema draft = REGISTRY.getSchema(SchemaLocation.of("classpath:draft-07/schema"));
        assertThat(draft.validate(EffectSchema.text(), InputFormat.JSON)).isEmpty();
        assertThat(draft.validate("{\"type\": 3}", InputFormat.JSON)).isNotEmpty();
    }

    @Test
    void everyGalleryEffectIsValid() throws IOException {
        assertThat(Effects.galleryFiles()).isNotEmpty();
        for (Path file : Effects.galleryFiles()) {
            assertThat(errors(Files.readString(file))).as(file.toString()).isEmpty();
        }
    }

    @Test
    void aFileWithEveryModuleIsValidAsWrittenAndAsSaved() throws IOException {
        String json = Files.readString(Path.of("src/test/resources/dev/emberline/core/seek/version-1.json"));
        Effect effect = Effects.read(json);
        Effect exported = effect.withStage(
                effect.stage().with(StageSettings.EXPORT, Optional.of(ExportSettings.SECTION.defaults())));
        assertThat(errors(json)).isEmpty();
        assertThat(errors(EffectWriter.text(exported))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            main: {duration: 0}                                          | /emitters/0/main/duration
            main: {startSpeeed: 1}                                       | startSpeeed
            main: {maxParticles: 1.5}                                    | /emitters/0/main/maxParticles
            main: {startSize: {min: 1}}                                  | /emitters/0/main/startSize
            main: {startSize: {curve: [{time: 0, value: -1}]}}           | /emitters/0/main/startSize/curve/0/value
            main: {startColor: 'orange'}                                 | /emitters/0/main/startColor
            main: {startColor: {gradient: {alphas: [{time: 2, alpha: 1}]}}} | /gradient/alphas/0/time
            shape: {type: 'pyramid'}                                     | /emitters/0/shape/type
            transform: {position: [1, 2]}                                | /emitters/0/transform/position
            emission: {bursts: [{probability: 2}]}                       | /emitters/0/emission/bursts/0/probability
            """)
    void aMistakeIsFoundInItsPlace(String emitter, String place) {
        assertThat(errors(Effects.json("name: 'test'", emitter))).anyMatch(error -> error.contains(place));
    }
}
