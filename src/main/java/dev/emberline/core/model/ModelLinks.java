package dev.emberline.core.model;

import dev.emberline.core.math.Texts;
import dev.emberline.core.mesh.Model;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Modules;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.Shape;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** An effect's models, and the names by which its emitters refer to them. */
public final class ModelLinks {
    private static final List<Param<?, String>> REFERENCES = List.of(ParticleMesh.MODEL, Shape.MODEL);

    private ModelLinks() {}

    /** Damaged and oversized models, duplicate names, and references to nothing. */
    public static List<Problem> check(Effect effect) {
        List<Problem> problems = new ArrayList<>();
        Set<String> names = new LinkedHashSet<>();
        for (int i = 0; i < effect.models().size(); i++) {
            String place = "/models/" + i, name = effect.models().get(i).get(Model.NAME);
            if (Texts.strip(name).isEmpty()) {
                problems.add(new Problem(place + "/name", "a model needs a name"));
            } else if (!names.add(name)) {
                problems.add(new Problem(place + "/name", "another model is already called \"" + name + "\""));
            }
            Model.check(effect.models().get(i), (below, cause) -> problems.add(new Problem(place + below, cause)));
        }
        long numbers = effect.models().stream().mapToLong(Model::size).sum();
        if (numbers > Model.MOST_NUMBERS) {
            problems.add(
                    new Problem("/models", EffectLimits.past(numbers, "numbers in all models", Model.MOST_NUMBERS)));
        }
        for (int i = 0; i < effect.emitters().size(); i++) {
            for (Param<?, String> reference : REFERENCES) {
                String name = nameInUse(effect.emitters().get(i).modules(), reference);
                if (!name.isEmpty() && !names.contains(name)) {
                    problems.add(new Problem(
                            "/emitters/" + i + "/" + Modules.owner(reference).key() + "/model",
                            "there is no model called \"" + name + "\"" + Names.hint(name, names)));
                }
            }
        }
        return problems;
    }

    private static <M> String nameInUse(ModuleSet modules, Param<M, String> reference) {
        return reference.appliesTo(modules.get(Modules.owner(reference))) ? modules.get(reference) : "";
    }

    /** The models of an effect that some modules name. */
    public static List<Settings<Model>> usedBy(Effect effect, ModuleSet modules) {
        return effect.models().stream()
                .filter(model -> REFERENCES.stream()
                        .anyMatch(reference -> modules.get(reference).equals(model.get(Model.NAME))))
                .collect(Lists.immutable());
    }

    /** Changes the names that some modules refer to. */
    public static ModuleSet relink(ModuleSet modules, UnaryOperator<String> rename) {
        ModuleSet changed = modules;
        for (Param<?, String> reference : REFERENCES) {
            changed = modules.get(reference).isEmpty()
                    ? changed
                    : changed.with(reference, rename.apply(modules.get(reference)));
        }
        return changed;
    }
}
