package dev.pannage.parser;

import dev.pannage.ast.FieldDecl;
import dev.pannage.ast.Statement;
import dev.pannage.ast.Word;
import dev.pannage.diagnostic.SourceFile;
import dev.pannage.preprocess.Host;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Turns scripts into statements. One parser is one session: it remembers parameters and macros from
 * one call to the next. Every method reports mistakes with a {@link ScriptException}.
 */
public final class ScriptParser {
  /**
   * @param parameters the values of {@code -param}, each {@code name=value}
   * @param parameterFiles the values of {@code -param_file}
   * @param properties Pig's properties, for {@code pig.import.search.path}
   */
  public ScriptParser(
      Host host,
      List<String> parameters,
      List<String> parameterFiles,
      Map<String, String> properties) {}

  /** The script's statements, with macros, IMPORT and {@code run} expanded in place. */
  public List<Statement> parse(SourceFile script) {
    throw new UnsupportedOperationException();
  }

  /** The statements of the script that {@code exec} or {@code -script} names. */
  public List<Statement> parse(Statement.ScriptCall call) {
    throw new UnsupportedOperationException();
  }

  /** The script after parameter substitution: a dry run's {@code .substituted} file. */
  public String substitute(SourceFile script) {
    throw new UnsupportedOperationException();
  }

  /** The script after macro expansion, a dry run's {@code .expanded} file, if it calls a macro. */
  public Optional<String> expand(SourceFile script) {
    throw new UnsupportedOperationException();
  }

  /** Parses a schema that a function takes as a string, such as {@code a:int, b}. */
  public static List<FieldDecl> parseSchema(Word schema) {
    throw new UnsupportedOperationException();
  }
}
