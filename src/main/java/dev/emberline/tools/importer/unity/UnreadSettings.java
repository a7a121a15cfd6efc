package dev.emberline.tools.importer.unity;

import dev.emberline.tools.importer.draft.Notes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/**
 * Notes every setting that no mapping has read and that is off its default. So a mapping that forgets a setting, or a newer Unity that adds one,
 * makes a note and never a silent loss.
 */
final class UnreadSettings {
    private static final YamlNode DEFAULTS = load();

    private UnreadSettings() {}

    static void note(UnitySystem source) {
        for (YamlNode part : source.system().children()) {
            if (!part.key().endsWith("Module")) {
                note(part, "ParticleSystem", source.emitter());
            } else if (part.isOn() && !part.wasAsked()) {
                source.emitter().unread(Notes.quoted(part.key()), "this module is unknown");
            } else if (part.isOn() || part.key().equals("InitialModule")) {
                part.children().forEach(setting -> note(setting, part.key(), source.emitter()));
            }
        }
        source.renderer().children().forEach(setting -> note(setting, "ParticleSystemRenderer", source.emitter()));
    }

    private static void note(YamlNode setting, String owner, Notes notes) {
        if (!setting.wasAsked() && !isDefault(setting, DEFAULTS.get(owner).get(setting.key()))) {
            notes.dropped(Notes.quoted(owner + "." + setting.key()), "it is off its default, and has no counterpart");
        }
    }

    private static boolean isDefault(YamlNode setting, YamlNode usual) {
        if (usual.text().equals("any") || DEFAULTS.get("everywhere").has(setting.key())) {
            return true;
        }
        if (setting.has("minMaxState")) {
            return setting.whole("minMaxState", 0) == 0 && isDefault(setting.get("scalar"), usual);
        }
        return setting.children().isEmpty()
                ? setting.text().equals(usual.text())
                        || (!usual.exists() && setting.text().equals("0"))
                : setting.children().stream().allMatch(part -> isDefault(part, usual.get(part.key())));
    }

    private static YamlNode load() {
        try (InputStream in = Objects.requireNonNull(UnreadSettings.class.getResourceAsStream("defaults.yaml"))) {
            return YamlNode.parse(YamlNode.decode(in.readAllBytes()), "", 1);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
