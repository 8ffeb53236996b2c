package dev.pannage.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The command of a DEFINE, with its clauses. */
public record StreamCommand(
    Word command,
    List<Word> ship,
    List<Word> cache,
    List<Channel> inputs,
    List<Channel> outputs,
    @Nullable Word errorLog,
    @Nullable Word errorLogLimit) {
  /** The file is null for stdin and stdout. */
  public record Channel(@Nullable Word file, @Nullable FunctionSpec using) {}
}
