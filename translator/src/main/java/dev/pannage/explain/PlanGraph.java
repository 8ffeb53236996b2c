package dev.pannage.explain;

import dev.pannage.physical.Edge;
import dev.pannage.physical.Stage;
import dev.pannage.plan.DeepStack;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Draws outlines in Graphviz's DOT: a frame for each stage, and a bold arrow for each exchange. */
public final class PlanGraph {
  private static final String START =
      """
      digraph plan {
        graph [fontname="Helvetica", fontsize=11, labeljust=l, newrank=true];
        node [shape=box, style="rounded,filled", fillcolor=white, fontname="Helvetica", fontsize=10];
        edge [fontname="Helvetica", fontsize=10];
      """;

  /** Up to 64 characters that end at a space, or else just 64. */
  private static final Pattern PIECE = Pattern.compile("(?s).{1,64}(?: |$)|.{64}");

  private final StringBuilder text = new StringBuilder(START);
  private final boolean brief;
  private final Map<Box, String> ids = new LinkedHashMap<>();
  private final Map<Edge, String> senders = new HashMap<>();
  private int frames;

  private PlanGraph(boolean brief) {
    this.brief = brief;
  }

  public static String of(List<Outline> jobs, boolean brief) {
    return DeepStack.call(() -> new PlanGraph(brief).draw(jobs));
  }

  private String draw(List<Outline> jobs) {
    StringBuilder caption = new StringBuilder();
    for (int job = 0; job < jobs.size(); job++) {
      Outline outline = jobs.get(job);
      String prefix = jobs.size() > 1 ? "Job " + (job + 1) + ". " : "";
      for (int i = 0; i < outline.stages.size(); i++) {
        Stage stage = outline.stages.get(i);
        text.append("  subgraph cluster_" + ++frames + " {\n");
        text.append(
            "    graph [label=\""
                + prefix
                + outline.title(i)
                + "\", style=filled, color=\"#eef1f5\"];\n");
        add(outline.tree(stage));
        text.append("  }\n");
      }
      caption.append(outline.merged().isEmpty() ? "" : lines(prefix + outline.merged()));
    }
    ids.forEach((box, id) -> box.received.forEach(edge -> connect(edge, id)));
    return text + (caption.isEmpty() ? "" : "  label=<" + caption + ">;\n") + "}\n";
  }

  private String add(Box box) {
    String id = "n" + (ids.size() + 1);
    ids.put(box, id);
    box.sent.forEach(edge -> senders.put(edge, id));
    text.append(
        "    "
            + id
            + " [label=<<b>"
            + escape(box.statement.toString())
            + "</b><br align=\"left\"/>");
    box.text(brief).forEach(line -> text.append(lines(line)));
    text.append(">];\n");
    for (Box next : box.next) {
      String to = add(next);
      text.append("    " + id + " -> " + to + ";\n");
    }
    return id;
  }

  private void connect(Edge edge, String receiver) {
    String route = edge.route().name().toLowerCase(Locale.ROOT);
    text.append(
        "  "
            + senders.get(edge)
            + " -> "
            + receiver
            + " [label=\" "
            + route
            + "\", penwidth=2, color=\"#1f5fbf\"];\n");
  }

  private static String lines(String line) {
    StringJoiner pieces = new StringJoiner("<br align=\"left\"/>    ", "", "<br align=\"left\"/>");
    PIECE
        .matcher(line)
        .results()
        .forEach(piece -> pieces.add(escape(piece.group().stripTrailing())));
    return pieces.toString();
  }

  /**
   * Graphviz also gives a meaning to a backslash, as in {@code \N}, and takes only XML's
   * characters.
   */
  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("]", "&#93;")
        .replace("\\", "\\\\")
        .replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", "?");
  }
}
