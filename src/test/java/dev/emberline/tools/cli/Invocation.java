package dev.emberline.tools.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;

/** A command line that has been run, in this JVM. */
public record Invocation(int status, String out, String err) {
    public static Invocation of(Object... args) {
        StringWriter out = new StringWriter(), err = new StringWriter();
        int status = Emberline.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(args).map(Object::toString).toArray(String[]::new));
        return new Invocation(status, out.toString(), err.toString());
    }

    List<JsonNode> lines() throws IOException {
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(out)
                .readAll();
    }
}
