package dev.pannage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs {@code bin/pannage} as a process, with a folder for temporary files of its own. */
record Launcher(Desk desk, Path program, Map<String, String> variables) {
  Launcher(Desk desk, Path program) {
    this(desk, program, Map.of());
  }

  Launcher(Desk desk) {
    this(desk, Desk.REPOSITORY.resolve("bin/pannage"));
  }

  Launcher with(String variable, String value) {
    return new Launcher(desk, program, Map.of(variable, value));
  }

  Process start(String... words) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
            program.toString(), "-D", "io.tmp.dirs=" + Files.createDirectories(desk.path("tmp")));
    builder.command().addAll(words[0].equals("pack") ? 1 : 3, List.of(words));
    builder.environment().put("LC_ALL", "C");
    builder.environment().putAll(variables);
    return builder
        .directory(desk.path("").toFile())
        .redirectError(desk.path("stderr").toFile())
        .start();
  }

  Desk.Result run(String... words) throws Exception {
    Process process = start(words);
    process.getOutputStream().close();
    return finish(process, new String(process.getInputStream().readAllBytes(), UTF_8));
  }

  /** Leaves out what the launcher says while it builds. */
  Desk.Result finish(Process process, String out) throws Exception {
    int status = process.waitFor();
    String err =
        Files.readString(desk.path("stderr"))
            .replaceAll("(?m)^.*pannage: (building|preparing).*\n", "");
    return new Desk.Result(status, desk.shown(out), desk.shown(err), 0);
  }
}
