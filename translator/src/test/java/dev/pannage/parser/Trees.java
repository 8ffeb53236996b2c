package dev.pannage.parser;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.pannage.ast.Expression;
import dev.pannage.ast.Relation;
import dev.pannage.ast.Statement;
import dev.pannage.ast.Word;
import dev.pannage.diagnostic.ScriptException;
import dev.pannage.diagnostic.SourceFile;
import dev.pannage.diagnostic.Span;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Parses scripts, and prints their trees without spans, nulls, empty lists and false flags. */
final class Trees {
  private Trees() {}

  static SourceFile script(String text) {
    return new SourceFile("s.pig", text);
  }

  static List<Statement> parse(String text) {
    return new FakeHost(Map.of()).parser().parse(script(text));
  }

  static String errorOf(String text) {
    return errorOf(new FakeHost(Map.of()).parser(), text);
  }

  static String errorOf(ScriptParser parser, String text) {
    return assertThrows(ScriptException.class, () -> parser.parse(script(text))).getMessage()
        + "\n";
  }

  static String print(List<Statement> statements) {
    return statements.stream().map(Trees::node).collect(Collectors.joining("\n"));
  }

  static String node(Object node) {
    if (node instanceof Word word) {
      return word.text();
    }
    if (node instanceof Expression.Name name) {
      return name.name();
    }
    if (node instanceof Relation.Reference reference) {
      return reference.alias();
    }
    if (node instanceof Expression.Literal literal) {
      return literal.value() + ":" + literal.kind();
    }
    if (node instanceof List<?> list) {
      return list.stream().map(Trees::node).collect(Collectors.joining(" ", "[", "]"));
    }
    return node instanceof Record record ? components(record) : node.toString();
  }

  private static String components(Record record) {
    StringJoiner text = new StringJoiner(" ", record.getClass().getSimpleName() + "(", ")");
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      try {
        Object value = component.getAccessor().invoke(record);
        if (value instanceof Boolean flag) {
          if (flag) {
            text.add(component.getName());
          }
        } else if (value != null && !(value instanceof Span) && !value.equals(List.of())) {
          text.add(node(value));
        }
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(component.getName(), e);
      }
    }
    return text.toString();
  }
}
