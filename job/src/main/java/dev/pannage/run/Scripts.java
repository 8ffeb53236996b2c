package dev.pannage.run;

import dev.pannage.ast.Statement;
import dev.pannage.parser.ScriptParser;
import java.util.IdentityHashMap;
import java.util.List;

/** Parses each script that a run names once, so that its backticks run once. */
final class Scripts {
  private final ScriptParser parser;
  private final IdentityHashMap<Statement.ScriptCall, List<Statement>> parsed =
      new IdentityHashMap<>();

  Scripts(ScriptParser parser) {
    this.parser = parser;
  }

  List<Statement> of(Statement.ScriptCall call) {
    return parsed.computeIfAbsent(call, parser::parse);
  }
}
