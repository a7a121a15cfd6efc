package dev.emberline.tools.importer.unity;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What one instance of a prefab changes in its copies. */
final class Overrides {
    private final YamlNode parent;
    private final Map<Long, List<YamlNode>> byTarget;

    /** Takes the instance's {@code m_Modification}. */
    Overrides(YamlNode changes) {
        parent = changes.get("m_TransformParent");
        // A list gets its length before its elements are set.
        byTarget = changes.get("m_Modifications").children().stream()
                .sorted(Comparator.comparing(change ->
                        path(change).endsWith(".Array.size") ? path(change).length() : Integer.MAX_VALUE))
                .collect(Collectors.groupingBy(change -> change.get("target").id()));
    }

    private static String path(YamlNode change) {
        return change.get("propertyPath").text();
    }

    /** Changes the body of an object, given its id in the source, and hangs the source's root under the instance's parent. */
    YamlNode apply(long source, YamlNode body, boolean isTransform) {
        if (!body.exists()) {
            return body;
        }
        for (YamlNode change : byTarget.getOrDefault(source, List.of())) {
            YamlNode reference = change.get("objectReference"), value = change.get("value");
            body.override(
                    path(change),
                    reference.id() != 0
                                    || (value.text().isEmpty() && !path(change).equals("m_Name"))
                            ? reference
                            : value);
        }
        if (isTransform && body.get("m_Father").id() == 0) {
            body.override("m_Father", parent);
        }
        return body;
    }
}
