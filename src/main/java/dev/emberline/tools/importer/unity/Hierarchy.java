package dev.emberline.tools.importer.unity;

import dev.emberline.math.Vec3;
import dev.emberline.tools.importer.draft.ImportException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Where the GameObjects of a file are, in Unity's axes, once their ancestors' transforms are applied. */
final class Hierarchy {
    private static final int DEEPEST = 200;
    private static final double FARTHEST = 1e12;
    private static final Pattern NAME = Pattern.compile("m_Name:(.*)");
    private static final Pattern INACTIVE = Pattern.compile("m_IsActive:[ \\t]*+(0|false)");

    /**
     * A GameObject's place.
     *
     * @param linear its whole turn and scale
     * @param turn its turn alone
     * @param active whether it and its ancestors are active. The root's flag does not count, as games switch that on.
     * @param complete false if an ancestor lies in a nested prefab, whose transform the file does not hold
     * @param inCanvas whether UI layout places it or an ancestor
     */
    record Node(
            Vec3 position,
            Matrix3 linear,
            Matrix3 turn,
            Vec3 ownScale,
            boolean active,
            boolean complete,
            boolean inCanvas) {
        Vec3 point(Vec3 local) {
            return position.plus(linear.apply(local));
        }
    }

    private final UnityFile file;
    private final Map<Long, Node> known = new HashMap<>();

    Hierarchy(UnityFile file) {
        this.file = file;
    }

    /** The place of the GameObject that owns a component. */
    Node of(UnityFile.Entry component) {
        return file.component(component.owner(), UnityFile.TRANSFORM, UnityFile.RECT_TRANSFORM)
                .map(transform -> node(transform, 0))
                .orElse(origin(false));
    }

    /** Old editors leave some names unquoted that YAML would quote, so the rest of the line serves if parsing fails. */
    String name(UnityFile.Entry component) {
        Optional<UnityFile.Entry> owner = file.find(component.owner());
        try {
            return file.body(owner).get("m_Name").text();
        } catch (ImportException notYaml) {
            return owner.flatMap(entry -> file.search(entry, NAME)).orElseThrow(() -> notYaml);
        }
    }

    private static Node origin(boolean complete) {
        return new Node(Vec3.ZERO, Matrix3.IDENTITY, Matrix3.IDENTITY, Vec3.ONE, true, complete, false);
    }

    private Node node(UnityFile.Entry entry, int depth) {
        Node cached = known.get(entry.id());
        if (cached != null) {
            return cached;
        }
        YamlNode transform = file.body(entry);
        if (depth == DEEPEST) {
            throw new ImportException(
                    "line " + entry.line(), "the hierarchy has a cycle, or is deeper than the limit of " + DEEPEST);
        }
        long father = transform.get("m_Father").id();
        Node parent = father == 0
                ? origin(true)
                : file.find(father).map(above -> node(above, depth + 1)).orElse(origin(false));
        Vec3 scale = transform.vector("m_LocalScale", Vec3.ONE);
        Matrix3 turn = Matrix3.quaternion(transform.get("m_LocalRotation"));
        Node node = new Node(
                parent.point(transform.vector("m_AnchoredPosition", transform.vector("m_LocalPosition", Vec3.ZERO))),
                parent.linear.after(turn).after(Matrix3.scaling(scale)),
                parent.turn.after(turn),
                scale,
                parent.active
                        && (father == 0
                                || file.find(entry.owner())
                                        .flatMap(owner -> file.search(owner, INACTIVE))
                                        .isEmpty()),
                parent.complete,
                parent.inCanvas || entry.type() == UnityFile.RECT_TRANSFORM);
        if (node.linear.lengths().length() > FARTHEST) {
            throw new ImportException("line " + entry.line(), "the scale is beyond any use");
        }
        known.put(entry.id(), node);
        return node;
    }
}
