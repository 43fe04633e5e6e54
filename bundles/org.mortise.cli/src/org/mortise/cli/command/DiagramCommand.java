package org.mortise.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.mortise.cli.output.Terminal;
import org.mortise.diagram.paint.Palette;
import org.mortise.service.Service;
import org.mortise.staging.Disk;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "diagram", header = "Draw the join diagram as SVG.", description = """
                Draws a schema file as the designer shows it, with the positions of its .layout \
                file and the row counts of the loaded data. It needs no display.""", footer = """

                Examples:
                  mortise diagram -o shop.svg
                  mortise diagram hr --theme dark -o hr.svg""")
final class DiagramCommand extends ProjectCommand {
    @Spec
    private CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "SCHEMA", description = "The schema, where the project has several.")
    private String schema = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.svg",
            description = "The file to write (default: standard output).")
    private Path output;

    @Option(names = "--theme", paramLabel = "light|dark", description = "The colours (default: light).")
    private Palette theme = Palette.LIGHT;

    @Override
    int run(Service service) throws IOException {
        requireSvg(output, spec);
        String svg = ask(call -> service.diagram(call, schema, theme));
        if (output == null) {
            terminal().results().write(svg);
        } else {
            write(svg, output, terminal());
        }
        return ExitCode.OK;
    }

    /** @param output null if none was named */
    static void requireSvg(Path output, CommandSpec spec) {
        if (output != null && !output.toString().toLowerCase(Locale.ROOT).endsWith(".svg")) {
            throw new ParameterException(spec.commandLine(), "the diagram is SVG, so " + output + " must end in .svg");
        }
    }

    static void write(String svg, Path output, Terminal terminal) {
        try {
            Files.writeString(output, svg);
        } catch (IOException failure) {
            throw Disk.failure("write", output, failure);
        }
        terminal.tell("Wrote " + output + ".");
    }
}
