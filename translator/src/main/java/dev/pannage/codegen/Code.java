package dev.pannage.codegen;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Java statements as a tree, which can be added to at any point and split into methods anywhere.
 * For that, generated code has no declarations, {@code break}, {@code continue} or {@code return}.
 */
final class Code {
  /** The statement itself, or what stands before a block's brace; empty for a mere sequence. */
  final String text;

  final boolean isStatement;
  final List<Code> children = new ArrayList<>();
  @Nullable Code otherwise;

  Code() {
    this("", false);
  }

  Code(String text, boolean isStatement) {
    this.text = text;
    this.isStatement = isStatement;
  }

  /** Adds a statement, with an argument in place of each {@code $}. */
  Code add(String format, Object... arguments) {
    children.add(new Code(fill(format, arguments), true));
    return this;
  }

  /** Adds a block, such as a loop, and returns its inside. */
  Code open(String header, Object... arguments) {
    Code block = new Code(fill(header, arguments), false);
    children.add(block);
    return block;
  }

  /** Adds a place for statements that are not known yet. */
  Code gap() {
    return open("");
  }

  Code when(String condition) {
    return condition.equals("true") ? gap() : open("if ($)", condition);
  }

  /** The else branch of a block from {@link #when}. */
  Code orElse() {
    otherwise = new Code();
    return otherwise;
  }

  static String fill(String format, Object... arguments) {
    StringBuilder text = new StringBuilder();
    int from = 0;
    for (Object argument : arguments) {
      int at = format.indexOf('$', from);
      text.append(format, from, at).append(argument);
      from = at + 1;
    }
    return text.append(format, from, format.length()).toString();
  }
}
