package dev.emberline.tools.cli;

import dev.emberline.tools.file.EffectSchema;
import picocli.CommandLine.Command;

/** {@code schema}: prints the JSON Schema of effect files. */
@Command(name = "schema", description = "Prints the JSON Schema of effect files, for text editors and validators.")
final class SchemaCommand extends EffectCommand {
    @Override
    public Integer call() {
        out().print(EffectSchema.text());
        return 0;
    }
}
