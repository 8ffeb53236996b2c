package dev.pannage.parser;

import dev.pannage.diagnostic.SourceFile;
import dev.pannage.preprocess.Host;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Files in memory, and a shell that prints its command. */
record FakeHost(Map<String, String> files, List<String> commands) implements Host {
  FakeHost(Map<String, String> files) {
    this(files, new ArrayList<>());
  }

  @Override
  public SourceFile read(String path) throws IOException {
    if (!files.containsKey(path)) {
      throw new NoSuchFileException(path);
    }
    return new SourceFile(path, files.get(path));
  }

  @Override
  public String run(String command) {
    commands.add(command);
    return " <" + command + ">\n";
  }

  ScriptParser parser(String... parameters) {
    return new ScriptParser(this, List.of(parameters), List.of(), Map.of());
  }
}
