package dev.emberline.tools.importer.unity;

import dev.emberline.core.mesh.Model;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec3;
import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.model.ModelFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Follows references to meshes, and adds them to an effect as models. A failure's message is in plain words. */
record MeshAssets(UnityObjects objects, UnityProject project, EffectDraft effect) {
    /** Returns the model's name. The pivot is in sizes of the mesh. */
    String add(YamlNode reference, Matrix3 toOurs, Vec3 pivot, Notes notes) throws IOException {
        try {
            return effect.addModel(find(reference, notes).model(toOurs, pivot));
        } catch (ImportException damaged) {
            throw new IOException("it is damaged: " + damaged.problem(), damaged);
        }
    }

    /** The reference to the mesh that a renderer draws. */
    YamlNode ofRenderer(YamlNode reference) {
        return objects.find(reference)
                .map(renderer -> objects.component(renderer.owner(), UnityFile.MESH_FILTER)
                        .orElse(renderer)
                        .body()
                        .get("m_Mesh"))
                .orElse(YamlNode.ABSENT);
    }

    private UnityMesh find(YamlNode reference, Notes notes) throws IOException {
        if (reference.guid().isEmpty()) {
            return MeshData.read(objects.find(reference)
                    .orElseThrow(() -> new IOException("it is not in the file"))
                    .body());
        }
        if (reference.guid().equals(BuiltinMeshes.GUID)) {
            return BuiltinMeshes.find(reference.id()).orElseThrow(() -> new IOException("it is built into Unity"));
        }
        Path path = project.require(reference.guid());
        project.requireFetched(path);
        if (ModelFile.isModelName(path)) {
            return inModel(path, reference.id(), notes);
        }
        UnityFile file = project.file(path);
        return MeshData.read(file.body(file.find(reference.id())
                .orElseThrow(() -> new IOException("it is no longer in " + project.name(path)))));
    }

    private UnityMesh inModel(Path path, long id, Notes notes) throws IOException {
        List<Settings<Model>> models = project.models(path);
        if (models.isEmpty()) {
            throw new IOException(project.name(path) + " has no mesh within the limits");
        }
        YamlNode settings = UnityProject.settings(path).get("ModelImporter"), meshes = settings.get("meshes");
        Optional<Settings<Model>> named = models.stream()
                .filter(model -> MeshIds.names(id, model.get(Model.NAME), settings))
                .findFirst();
        if (named.isEmpty() && models.size() > 1) {
            notes.approximated(
                    "Mesh", "it was not found by its id in " + project.name(path) + ", so the first is used");
        }
        // Without the file's scale Unity takes an FBX file's numbers as they are, and nearly all such files are in
        // centimetres.
        boolean unconverted = !meshes.flag("useFileScale", true)
                && path.toString().toLowerCase(Locale.ROOT).endsWith(".fbx");
        return UnityMesh.of(named.orElse(models.get(0)), meshes.number("globalScale", 1) * (unconverted ? 100 : 1));
    }
}
