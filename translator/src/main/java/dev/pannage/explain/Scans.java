package dev.pannage.explain;

import dev.pannage.data.Messages;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import dev.pannage.type.Field;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Says what each LOAD reads: which files, how much, and which of their fields. */
final class Scans {
  private final IdentityHashMap<Plan.Load, Long> sizes;
  private final Columns columns;
  private final ScriptTerms terms;
  private final Places places;
  private final Map<Column, SortedSet<Integer>> members = new HashMap<>();

  /** How many references to a column are not there to take one member. */
  private final Map<Column, Integer> wholeUses = new HashMap<>();

  Scans(
      List<Plan> nodes,
      IdentityHashMap<Plan.Load, Long> sizes,
      Columns columns,
      ScriptTerms terms,
      Places places) {
    this.sizes = sizes;
    this.columns = columns;
    this.terms = terms;
    this.places = places;
    nodes.forEach(node -> Walk.expressions(node).forEach(each -> Walk.each(each, this::note)));
  }

  private void note(Expr part) {
    if (part instanceof Expr.Ref ref) {
      wholeUses.merge(ref.column(), 1, Integer::sum);
    } else if (part instanceof Expr.TupleGet get && get.tuple() instanceof Expr.Ref ref) {
      wholeUses.merge(ref.column(), -1, Integer::sum);
      members.computeIfAbsent(ref.column(), row -> new TreeSet<>()).add(get.index());
    }
  }

  void describe(Plan.Load load, boolean isEndless, Box box) {
    Long size = sizes.get(load);
    String amount = size == null ? "not found, and taken to be large" : bytes(size);
    String place = "'" + places.show(load.source().location()) + "'";
    box.say(isEndless ? "watch " + place : "read " + place + " (" + amount + ")");
    box.detail(fields(load.row()));
  }

  private String fields(Column row) {
    if (wholeUses.getOrDefault(row, 0) > 0) {
      return "use whole rows";
    }
    List<String> read =
        members.getOrDefault(row, new TreeSet<>()).stream()
            .map(index -> terms.member(row.ref(), index))
            .toList();
    List<Field> schema = columns.members(row.ref());
    if (read.isEmpty()) {
      return "use no field";
    }
    String share =
        schema == null
            ? ""
            : " (" + read.size() + " of " + Messages.counted(schema.size(), "field") + ")";
    return "use " + String.join(", ", read) + share;
  }

  private static String bytes(long size) {
    int unit = (Long.SIZE - 1 - Long.numberOfLeadingZeros(size)) / 10;
    return unit == 0
        ? size + " bytes"
        : String.format(
            Locale.ROOT, "%.1f %cB", size / Math.pow(1024, unit), "KMGTPE".charAt(unit - 1));
  }
}
