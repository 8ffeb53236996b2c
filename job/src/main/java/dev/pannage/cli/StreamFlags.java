package dev.pannage.cli;

import dev.pannage.diagnostic.SourceFile;
import dev.pannage.resume.StateHome;
import dev.pannage.run.Cluster;
import dev.pannage.run.ExitStatus;
import dev.pannage.run.ScriptProperties;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Works out what {@code -stream}, {@code -state} and {@code -fresh} mean for one command. */
final class StreamFlags {
  private StreamFlags() {}

  /** The properties, with a state folder if the stream is embedded. */
  static ScriptProperties apply(
      Arguments arguments,
      ScriptProperties properties,
      SourceFile script,
      Cluster.Link link,
      Path folder) {
    for (Flag flag : List.of(Flag.STATE, Flag.FRESH)) {
      if (arguments.has(flag) && properties.streamed().isEmpty()) {
        throw Arguments.misuse(ExitStatus.ILLEGAL_ARGUMENTS, flag.word() + " needs -stream");
      }
      if (arguments.has(flag) && link != Cluster.Link.IN_PROCESS) {
        throw Arguments.misuse(
            ExitStatus.ILLEGAL_ARGUMENTS,
            flag.word()
                + " is for an embedded run; on a cluster, a stream starts afresh unless Flink is given a savepoint");
      }
    }
    List<String> parameters = new ArrayList<>(arguments.all(Flag.PARAM).stream().sorted().toList());
    parameters.addAll(arguments.all(Flag.PARAM_FILE));
    if (!properties.streamed().isEmpty()) {
      properties =
          properties.with(
              ScriptProperties.COMMAND,
              StateHome.nameOf("", List.of(script.text(), parameters.toString())),
              null);
    }
    if (link != Cluster.Link.IN_PROCESS || properties.get(ScriptProperties.STATE_DIR) != null) {
      return properties;
    }
    // A file may be edited and stay the same script. Settings and other flags may change too.
    List<String> command = new ArrayList<>(properties.streamed());
    command.add(
        arguments.script() == null
            ? script.text()
            : folder.resolve(script.name()).normalize().toString());
    command.addAll(parameters);
    Path state = StateHome.folderOf(script.name(), folder, command);
    return properties.with(ScriptProperties.STATE_DIR, state.toString(), null);
  }
}
