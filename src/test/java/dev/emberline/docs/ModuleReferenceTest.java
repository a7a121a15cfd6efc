package dev.emberline.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.model.CostBudget;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.NumberList;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.core.param.Slot;
import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Modules;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.value.Mask;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps {@code docs/modules.md} equal to what the descriptors say. With {@code -Ddocs.update} it rewrites the page. */
class ModuleReferenceTest {
    private static final Path PAGE = Path.of("docs/modules.md");

    @Test
    void thePageIsCurrent() throws IOException {
        if (System.getProperty("docs.update") != null) {
            Files.writeString(PAGE, page());
        }
        assertThat(Files.readString(PAGE))
                .as("run: ./mvnw test -Dtest=ModuleReferenceTest -Ddocs.update")
                .isEqualTo(page());
    }

    private static String page() {
        StringBuilder page = new StringBuilder("""
                # Module reference

                Generated from the parameter descriptors by `./mvnw test -Dtest=ModuleReferenceTest -Ddocs.update`.
                [The file format](format.md) explains the types and the equations. Every module also has `enabled`.
                In Java, a parameter is the constant of its key in the module's class: `Noise.SCROLL_SPEED`.
                """);
        section(
                page,
                "##",
                "Effect",
                "The top level of a file, beside `format`, `version`, `stage` and `emitters`.",
                Effect.SECTION.params());
        section(
                page,
                "##",
                "Stage: `stage`",
                "How the editor and `render` present the effect. Games ignore it.",
                StageSettings.SECTION.params());
        section(
                page,
                "###",
                "Export: `export`",
                "The settings of [an export](export.md), inside `stage`.",
                ExportSettings.SECTION.params());
        section(
                page,
                "###",
                "Budget: `budget`",
                "What the effect may cost, inside `stage`. The editor's Cost panel and `check --budget` hold it to this.",
                CostBudget.SECTION.params());
        section(page, "##", "Emitter", "An item of `emitters`, beside its modules.", Emitter.SECTION.params());
        for (ModuleType<?> type : Modules.ALL) {
            boolean breaks = !new CompiledEmitter(ModuleSet.MINIMAL.switched(type, true)).reasons.isEmpty();
            List<? extends Param<?, ?>> params = type.section().params();
            section(
                    page,
                    "##",
                    type.label() + ": `" + type.key() + "`",
                    type.help() + (breaks ? " **It breaks procedural mode.**" : ""),
                    params.subList(1, params.size()));
        }
        return page.toString();
    }

    private static void section(
            StringBuilder page, String level, String title, String help, List<? extends Param<?, ?>> params) {
        page.append("\n" + level + " " + title + "\n\n" + help
                + "\n\n| Key | In the inspector | Type | Default | Meaning |\n|---|---|---|---|---|\n");
        params.forEach(param -> page.append(row(param)));
        for (Param<?, ?> param : params) {
            if (param.kind() instanceof Kind.Items<?> items) {
                section(
                        page,
                        level + "#",
                        items.item().label(),
                        "An item of `" + param.key() + "`.",
                        items.item().params());
            }
        }
    }

    private static <T> String row(Param<?, T> param) {
        String type = Stream.of(
                        param.kind().accept(new TypeName(), Slot.holding(param.defaultValue())),
                        param.limits().describe(),
                        param.unit())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        String initial = EffectWriter.value(param.kind(), param.defaultValue()).replaceAll("\\n *", "");
        return "| `" + param.key() + "` | " + param.label() + " | " + type + " | "
                + (initial.isEmpty() ? "absent" : "`" + initial + "`") + " | " + param.help() + " |\n";
    }

    private static final class TypeName implements Kind.Visitor<String> {
        @Override
        public String decimal(Slot<Double> slot) {
            return "number";
        }

        @Override
        public String whole(Slot<Integer> slot) {
            return "whole number";
        }

        @Override
        public String flag(Slot<Boolean> slot) {
            return "true or false";
        }

        @Override
        public String text(Kind.Text.Role role, Slot<String> slot) {
            return "text";
        }

        @Override
        public String pair(Slot<Vec2> slot) {
            return "two numbers";
        }

        @Override
        public String vector(Slot<Vec3> slot) {
            return "vector";
        }

        @Override
        public String color(Slot<Rgba> slot) {
            return "one colour";
        }

        @Override
        public String scalar(Kind.Varying kind, Slot<Scalar> slot) {
            return !kind.random() ? "number or curve" : kind.curves() ? "scalar" : "number or range";
        }

        @Override
        public String tint(Kind.Tinted kind, Slot<Tint> slot) {
            return kind.random() ? "colour" : "colour or gradient";
        }

        @Override
        public String numbers(Slot<NumberList> slot) {
            return "list of numbers";
        }

        @Override
        public String input(Slot<InputValue> slot) {
            return "number, colour or vector";
        }

        @Override
        public String inputs(Slot<Map<String, InputValue>> slot) {
            return "values by name";
        }

        @Override
        public String mask(Slot<Mask> slot) {
            return "mask";
        }

        @Override
        public <E extends Enum<E>> String choice(List<E> options, Slot<E> slot) {
            return options.stream().map(option -> "`" + Names.key(option) + "`").collect(Collectors.joining(" "));
        }

        @Override
        public <E extends Enum<E>> String choices(List<E> options, Slot<Set<E>> slot) {
            return "any of " + choice(options, Slot.holding(options.get(0)));
        }

        @Override
        public <M> String list(Section<M> item, Slot<List<Settings<M>>> slot) {
            return "list";
        }

        @Override
        public <M> String group(Section<M> section, Slot<Settings<M>> slot) {
            return "object";
        }

        @Override
        public <V> String optional(Kind.Maybe<V> kind, Slot<Optional<V>> slot) {
            return kind.inner().accept(this, kind.inside(slot));
        }
    }
}
