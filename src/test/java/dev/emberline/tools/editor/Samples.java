package dev.emberline.tools.editor;

import dev.emberline.Effects;
import dev.emberline.core.model.Effect;
import dev.emberline.core.param.Param;
import dev.emberline.images.codec.Images;
import dev.emberline.modules.Modules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Small effects whose pictures and counts can be worked out on paper. JSON here may use single quotes. */
public final class Samples {
    /** One still red square, a metre wide, at the origin for ever. */
    public static final String SQUARE = """
            {'name':'square','main':{'duration':2,'startLifetime':2,'startSpeed':0,'startColor':'#ff0000'},
             'emission':{'rateOverTime':0,'bursts':[{'count':1}]},'renderer':{'texture':'builtin:square'}}""";

    /** A one-shot: a white square, half a metre wide, that rises at 1 m/s for 4 s. */
    public static final String RISER = """
            {'name':'riser','main':{'duration':1,'looping':false,'startLifetime':4,'startSpeed':1,'startSize':0.5},
             'emission':{'rateOverTime':0,'bursts':[{'count':1}]},'renderer':{'texture':'builtin:square'}}""";

    /** Ten a second for ever, each living 2 s. */
    public static final String STREAM = "{'name':'stream','main':{'startLifetime':2,'startSpeed':1,'startSize':0.2}}";

    private Samples() {}

    /** An emitter with more members, such as {@code 'noise':{}}. */
    public static String with(String emitter, String members) {
        return emitter.substring(0, emitter.length() - 1) + "," + members + "}";
    }

    public static String json(String members, String... emitters) {
        return ("{'format':'emberline-effect','version':1," + members + "'emitters':[" + String.join(",", emitters)
                        + "]}")
                .replace('\'', '"');
    }

    public static Effect effect(String... emitters) {
        return Effects.read(json("", emitters));
    }

    public static Document document(String... emitters) {
        return new Document(effect(emitters), Optional.empty());
    }

    /** One of an emitter's parameters, as the inspector edits it. */
    public static <M, T> Setting<T> setting(Document document, int emitter, Param<M, T> param) {
        return SettingsLocation.ofModule(document, emitter, Modules.owner(param))
                .at(param);
    }

    /** Writes a PNG of one colour. */
    public static Path png(Path file, int argb) throws IOException {
        int[] pixels = new int[64 * 64];
        Arrays.fill(pixels, argb);
        Files.createDirectories(file.getParent());
        return Files.write(file, Images.png(new Images.Pixels(64, 64, pixels)));
    }

    /** An emitter with a link to a sub-emitter. */
    public static String linked(String parent, String event, String child) {
        return with(parent, "'subEmitters':{'list':[{'event':'" + event + "','emitter':'" + child + "'}]}");
    }
}
