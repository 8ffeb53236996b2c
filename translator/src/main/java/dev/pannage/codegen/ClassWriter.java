package dev.pannage.codegen;

import static java.util.Objects.requireNonNull;

import dev.pannage.diagnostic.Span;
import dev.pannage.site.Site;
import dev.pannage.stage.Task;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes one generated class. Code too long for the JIT is split into methods; a variable is local
 * to the only method that uses it, and a field otherwise.
 */
final class ClassWriter {
  /** Characters of source that stay well below HotSpot's limit of 8,000 bytes of bytecode. */
  private static final int MAX_METHOD_CHARS = 6000;

  private static final int MAX_DEPTH = 40;
  private static final Pattern VARIABLE = Pattern.compile("\\bv\\d+\\b");

  /** The constructor, in which the task is {@code task}. */
  final Code constructor = new Code();

  /** Whether the code runs while its input is at the row's line, which messages can then name. */
  boolean seesLines;

  private final String name;
  private final Imports imports;
  private final List<Serializable> resources;
  private final Map<String, String> types = new LinkedHashMap<>();
  private final Set<String> fields = new HashSet<>();
  private final Map<String, Code> methods = new LinkedHashMap<>();

  ClassWriter(String name, Imports imports, List<Serializable> resources) {
    this.name = name;
    this.imports = imports;
    this.resources = resources;
  }

  String name(Class<?> type) {
    return imports.name(type);
  }

  /** A variable that must be assigned before it is read, each time its code runs. */
  String variable(Class<?> type) {
    String variable = "v" + types.size();
    types.put(variable, name(type));
    return variable;
  }

  String variable(Class<?> type, Code code, String format, Object... arguments) {
    String variable = variable(type);
    code.add("$ = $;", variable, Code.fill(format, arguments));
    return variable;
  }

  /** A variable that is set once for the task, and keeps its value between rows. */
  String field(Class<?> type, String format, Object... arguments) {
    String field = variable(type, constructor, format, arguments);
    fields.add(field);
    return field;
  }

  /** The source of a constructor call. */
  String create(Class<?> type, Object... arguments) {
    StringJoiner call = new StringJoiner(", ", "new " + name(type) + "(", ")");
    for (Object argument : arguments) {
      call.add(argument.toString());
    }
    return call.toString();
  }

  int addResource(Serializable resource) {
    resources.add(resource);
    return resources.size() - 1;
  }

  /** A field that holds an object which is shipped with the source. */
  String resource(Serializable resource) {
    return field(
        resource.getClass(),
        "($) task.resource($)",
        name(resource.getClass()),
        addResource(resource));
  }

  String site(Span span, List<String> options) {
    return site(span, options, seesLines);
  }

  /** A site that gets its rows in batches, when the input has moved on from their lines. */
  String laggingSite(Span span, List<String> options) {
    return site(span, options, false);
  }

  private String site(Span span, List<String> options, boolean atLine) {
    int index = addResource(span.location());
    addResource(options.toArray(String[]::new));
    return field(Site.class, atLine ? "task.site($).atCurrentLine()" : "task.site($)", index);
  }

  Code method(String signature, Object... arguments) {
    return methods.computeIfAbsent(
        "public void " + Code.fill(signature, arguments), key -> new Code());
  }

  /** The class, which implements the interface. Parameters must be copied to variables first. */
  String write(Class<?> implemented) {
    Map<String, String> bodies = new LinkedHashMap<>();
    String task = name(Task.class);
    addMethod(
        Code.fill("$($ owner)", name, task),
        "task = owner;\n" + sequence(constructor, 0, bodies),
        bodies);
    methods.forEach((signature, code) -> addMethod(signature, sequence(code, 0, bodies), bodies));
    Map<String, Set<String>> used = new LinkedHashMap<>();
    Set<String> seen = new HashSet<>();
    bodies.forEach(
        (signature, body) -> {
          Set<String> variables = new LinkedHashSet<>();
          for (Matcher found = VARIABLE.matcher(body); found.find(); ) {
            if (variables.add(found.group()) && !seen.add(found.group())) {
              fields.add(found.group());
            }
          }
          used.put(signature, variables);
        });
    StringBuilder text =
        new StringBuilder(
            Code.fill("final class $ implements $ {\n$ task;\n", name, name(implemented), task));
    types.forEach(
        (variable, type) ->
            text.append(fields.contains(variable) ? type + " " + variable + ";\n" : ""));
    used.forEach(
        (signature, variables) -> {
          text.append(signature).append(" {\n");
          variables.stream()
              .filter(variable -> !fields.contains(variable))
              .forEach(variable -> text.append(declaration(variable)));
          text.append(bodies.get(signature)).append("}\n");
        });
    return text.append("}\n").toString();
  }

  private String declaration(String variable) {
    String type = requireNonNull(types.get(variable));
    String initial =
        switch (type) {
          case "boolean" -> "false";
          case "int", "long", "float", "double" -> "0";
          default -> "null";
        };
    return type + " " + variable + " = " + initial + ";\n";
  }

  private static void addMethod(String signature, String body, Map<String, String> bodies) {
    bodies.put(signature, body);
  }

  /** The first statement stays in place, since it may read the method's parameters. */
  private String sequence(Code code, int depth, Map<String, String> bodies) {
    List<String> parts = new ArrayList<>();
    code.children.forEach(child -> parts.add(render(child, depth, bodies)));
    int kept = depth == 0 ? Math.min(1, parts.size()) : 0;
    String text = String.join("", parts.subList(kept, parts.size()));
    for (List<String> rest = parts.subList(kept, parts.size());
        text.length() > MAX_METHOD_CHARS; ) {
      rest = outline(rest, bodies);
      text = String.join("", rest);
    }
    boolean tooDeep = depth > 0 && depth % MAX_DEPTH == 0;
    return String.join("", parts.subList(0, kept)) + (tooDeep ? callTo(text, bodies) : text);
  }

  private String render(Code code, int depth, Map<String, String> bodies) {
    if (code.isStatement) {
      return code.text + "\n";
    }
    String inside = sequence(code, depth + 1, bodies);
    if (code.text.isEmpty()) {
      return inside;
    }
    Code otherwise = code.otherwise;
    return code.text
        + " {\n"
        + inside
        + (otherwise == null ? "" : "} else {\n" + sequence(otherwise, depth + 1, bodies))
        + "}\n";
  }

  private static List<String> outline(List<String> parts, Map<String, String> bodies) {
    List<String> calls = new ArrayList<>();
    StringBuilder body = new StringBuilder();
    for (String part : parts) {
      if (!body.isEmpty() && body.length() + part.length() > MAX_METHOD_CHARS) {
        calls.add(callTo(body.toString(), bodies));
        body.setLength(0);
      }
      body.append(part);
    }
    calls.add(callTo(body.toString(), bodies));
    return calls;
  }

  private static String callTo(String body, Map<String, String> bodies) {
    String call = "part" + bodies.size() + "()";
    addMethod("void " + call, body, bodies);
    return call + ";\n";
  }
}
