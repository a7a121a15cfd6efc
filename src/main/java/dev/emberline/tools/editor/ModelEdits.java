package dev.emberline.tools.editor;

import dev.emberline.core.mesh.Model;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.ModelLinks;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.Shape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** What bringing a model into an effect means, and keeping its name and its file right through edits. */
public final class ModelEdits {
    private ModelEdits() {}

    /** An effect with some models added, and the name that each has there. */
    record Added(Effect effect, Map<String, String> names) {
        /** Some modules that came with the models, naming them as the effect does. */
        ModuleSet relink(ModuleSet modules) {
            return ModelLinks.relink(modules, name -> names.getOrDefault(name, name));
        }
    }

    /** A model that the effect has already is not added again, and one whose name is taken gets a free one. */
    static Added add(Effect effect, List<Settings<Model>> models) {
        List<Settings<Model>> all = new ArrayList<>(effect.models());
        Map<String, String> names = new HashMap<>();
        for (Settings<Model> model : models) {
            String name = all.stream()
                    .filter(known -> known.equals(model.with(Model.NAME, known.get(Model.NAME))))
                    .map(known -> known.get(Model.NAME))
                    .findFirst()
                    .orElseGet(() -> {
                        String free = EmitterEdits.freeName(
                                model.get(Model.NAME),
                                taken -> all.stream()
                                        .anyMatch(known -> known.get(Model.NAME).equals(taken)));
                        all.add(model.with(Model.NAME, free));
                        return free;
                    });
            names.put(model.get(Model.NAME), name);
        }
        return new Added(effect.with(Effect.MODELS, List.copyOf(all)), names);
    }

    /**
     * Adds a model that has been read from a file, and makes it an emitter's mesh or shape.
     *
     * @param emitter its name; if there is none of that name, a new one is made for the model
     * @param use {@link ParticleMesh#MODEL} or {@link Shape#MODEL}
     */
    public static void use(Document document, String emitter, Param<?, ?> use, Settings<Model> read, Path file) {
        Settings<Model> model = read.with(Model.SOURCE, TexturePaths.naming(file, document.file()));
        int index = document.effect().indexOf(emitter);
        if (index < 0) {
            TreeEdits.add(
                    document,
                    "Add model",
                    Effect.of("", Starters.forModel(model.get(Model.NAME))).with(Effect.MODELS, List.of(model)));
            return;
        }
        document.edit("Use model", effect -> {
            Added added = add(effect, List.of(model));
            String name = added.names().getOrDefault(model.get(Model.NAME), "");
            return added.effect()
                    .withModules(
                            index,
                            modules -> use.equals(Shape.MODEL)
                                    ? modules.with(Shape.KIND, Shape.Type.MODEL).with(Shape.MODEL, name)
                                    : MeshPresets.withMesh(modules)
                                            .with(ParticleMesh.KIND, ParticleMesh.Type.MODEL)
                                            .with(ParticleMesh.MODEL, name));
        });
    }

    /** Takes a file's new content into every model that came from it. */
    static void reload(Document document, String source, Settings<Model> read) {
        document.edit(
                "Reload model",
                effect -> effect.with(
                        Effect.MODELS,
                        effect.models().stream()
                                .map(model -> model.get(Model.SOURCE).equals(source)
                                        ? read.with(Model.NAME, model.get(Model.NAME))
                                                .with(Model.SOURCE, source)
                                                .withUnknown(model.unknown())
                                                .withAnnotations(model.annotations())
                                        : model)
                                .toList()));
    }

    /** Completes an edit that renames a model, so that what named it still does. */
    static Effect followRenames(Effect before, Effect after) {
        Map<String, String> names = new HashMap<>();
        for (int i = 0;
                i < before.models().size()
                        && before.models().size() == after.models().size();
                i++) {
            String old = before.models().get(i).get(Model.NAME),
                    name = after.models().get(i).get(Model.NAME);
            if (!old.equals(name)) {
                names.put(old, name);
            }
        }
        return names.isEmpty()
                ? after
                : after.withEmitters(after.emitters().stream()
                        .map(emitter -> emitter.with(new Added(after, names).relink(emitter.modules())))
                        .toList());
    }

    /** The files that an effect's models came from. */
    static List<String> sources(Effect effect) {
        return effect.models().stream()
                .map(model -> model.get(Model.SOURCE))
                .filter(source -> !source.isEmpty())
                .distinct()
                .toList();
    }

    static Effect mapSources(Effect effect, UnaryOperator<String> change) {
        return effect.with(
                Effect.MODELS,
                effect.models().stream()
                        .map(model -> model.isDefault(Model.SOURCE)
                                ? model
                                : model.with(Model.SOURCE, change.apply(model.get(Model.SOURCE))))
                        .toList());
    }
}
