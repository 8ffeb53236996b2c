package dev.pannage.preprocess;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.diagnostic.Span;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Replaces the references to parameters in one stretch of text, and evaluates definitions. */
final class Substitution {
  private static final int MAX_REPORTED = 20;

  private final Host host;
  private final Parameters parameters;
  private final Budget budget;
  private final Map<String, Diagnostic> undefined = new LinkedHashMap<>();

  Substitution(Host host, Parameters parameters, Budget budget) {
    this.host = host;
    this.parameters = parameters;
    this.budget = budget;
  }

  /** Handles {@code $name}, <code>${name}</code> and {@code \$} between the offsets. */
  void apply(MappedText.Builder out, int from, int to) {
    String text = out.source();
    for (int at = from; at < to; at++) {
      if (text.charAt(at) != '$') {
        continue;
      }
      if (Lexical.charAt(text, at - 1) == '\\') {
        out.remove(at - 1, at);
        continue;
      }
      boolean braced = Lexical.charAt(text, at + 1) == '{';
      int start = braced ? at + 2 : at + 1;
      int end = Lexical.nameEnd(text, start);
      if (end > start && (!braced || Lexical.charAt(text, end) == '}')) {
        int after = braced ? end + 1 : end;
        out.replace(at, after, valueOf(text.substring(start, end), out.span(at, after)));
      }
    }
  }

  private String valueOf(String name, Span reference) {
    String value = parameters.valueOf(name);
    if (value != null) {
      budget.spend(value.length(), reference);
      return value.replace("\\$", "$");
    }
    if (!undefined.containsKey(name) && undefined.size() < MAX_REPORTED) {
      undefined.put(name, undefinedParameter(name, reference));
    }
    return "";
  }

  private Diagnostic undefinedParameter(String name, Span reference) {
    Set<String> known = parameters.names();
    Diagnostic error =
        Diagnostic.error(
            ErrorCode.UNDEFINED_PARAMETER, reference, "parameter '%s' has no value", name);
    for (String prefix : known) {
      if (name.startsWith(prefix + "_")) {
        return error.hint(
            "to follow '%s' with text, write ${%s}%s",
            prefix, prefix, name.substring(prefix.length()));
      }
    }
    return error
        .suggestNearest(name, known)
        .hint("pass -p %s=VALUE, or put %%default %s VALUE above this line", name, name);
  }

  /** Defines a parameter from a command in backticks, a string in quotes or bare text. */
  void define(String name, Span value) {
    MappedText.Builder out = new MappedText.Builder(value);
    String written = out.source();
    int length = written.length();
    boolean quoted = length > 0 && Lexical.quoteEnd(written, 0) == length;
    apply(out, 0, length);
    String text = out.build().text();
    if (quoted) {
      String quote = text.substring(0, 1);
      text = text.substring(1, text.length() - 1);
      text = quote.equals("`") ? run(text, value) : text.replace("\\" + quote, quote);
    }
    parameters.define(name, text);
  }

  private String run(String command, Span where) {
    // A command with a hole in it could do harm.
    requireAllDefined();
    try {
      return host.run("exec " + command).trim();
    } catch (IOException e) {
      throw Diagnostic.error(
              ErrorCode.BAD_PARAMETER, where, "this command failed: %s", e.getMessage())
          .toException();
    }
  }

  boolean isDefined(String name) {
    return parameters.valueOf(name) != null;
  }

  void requireAllDefined() {
    if (!undefined.isEmpty()) {
      throw new ScriptException(List.copyOf(undefined.values()));
    }
  }
}
