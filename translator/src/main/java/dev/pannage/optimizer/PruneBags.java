package dev.pannage.optimizer;

import static java.util.Objects.requireNonNull;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Leaves out of a bag's tuples the members that nobody reads. Every reader, also beyond a Join or a
 * Scalar, must take members by their indexes, which change.
 */
final class PruneBags implements Pass {
  @Override
  public Graph apply(Graph graph) {
    Pruning pruning = new Pruning();
    for (Plan node : graph.nodes()) {
      if (node instanceof Cogroup || node instanceof Plan.Compute) {
        for (Assignment assignment : Nodes.assignments(node)) {
          if (assignment.value() instanceof Expr.Collect bag) {
            Demand demand = new Demand(graph.uses());
            if (demand.add(assignment.column())) {
              pruning.plan(assignment.column(), bag, demand);
            }
          }
        }
      }
    }
    return pruning.columns.isEmpty() ? graph : Rewriter.apply(graph, pruning);
  }

  /** The columns that hold one bag or its rows, and the members that are taken from those. */
  private static final class Demand {
    private final Uses uses;
    private final List<Column> bags = new ArrayList<>();
    private final List<Column> rows = new ArrayList<>();
    private final SortedSet<Integer> indexes = new TreeSet<>();

    Demand(Uses uses) {
      this.uses = uses;
    }

    /** Returns false if something needs the whole bag, or whole tuples of it. */
    boolean add(Column bag) {
      bags.add(bag);
      for (Object reader : uses.readers(bag)) {
        boolean known =
            reader instanceof Expr.IsNull
                || (reader instanceof Plan.Unnest unnest && addRow(unnest.row()))
                || (reader instanceof Join join && !isKey(bag, join) && addCopies(bag, join))
                || (reader instanceof Plan.Scalar scalar && addCopies(bag, scalar));
        if (!known) {
          return false;
        }
      }
      return true;
    }

    private static boolean isKey(Column bag, Join join) {
      return Walk.columns(join.left().keys()).contains(bag)
          || Walk.columns(join.right().keys()).contains(bag);
    }

    private boolean addCopies(Column bag, Plan node) {
      for (Assignment copy : Nodes.assignments(node)) {
        if (Exprs.column(copy.value()) == bag
            && !bags.contains(copy.column())
            && !(copy.column().type().is(Kind.BAG) && add(copy.column()))) {
          return false;
        }
      }
      return true;
    }

    private boolean addRow(Column row) {
      rows.add(row);
      for (Object reader : uses.readers(row)) {
        if (!(reader instanceof Expr.TupleGet get)) {
          return false;
        }
        indexes.add(get.index());
      }
      return true;
    }
  }

  private static final class Pruning implements Rule {
    private final Map<Column, Column> columns = new HashMap<>();

    /** The old indexes that are kept, for each bag's first column and for its readers' rows. */
    private final Map<Column, List<Integer>> kept = new HashMap<>();

    void plan(Column column, Expr.Collect bag, Demand demand) {
      List<Integer> indexes = List.copyOf(demand.indexes);
      Expr.MakeTuple narrow = narrow(bag.row(), indexes);
      if (narrow == null || !bag.type().is(column.type().kind())) {
        return;
      }
      kept.put(column, indexes);
      for (Column holder : demand.bags) {
        columns.put(holder, new Column(holder.toString(), Type.bag(narrow.type().members())));
      }
      for (Column row : demand.rows) {
        columns.put(row, new Column(row.toString(), narrow.type()));
        kept.put(row, indexes);
      }
    }

    /** The tuple of just these members; null if that is no gain, or they cannot be found. */
    private static Expr.@Nullable MakeTuple narrow(Expr row, List<Integer> indexes) {
      Expr.MakeTuple tuple =
          row instanceof Expr.MakeTuple made
              ? made
              : new Expr.MakeTuple(List.of(new Expr.MakeTuple.Member(row, true)), row.type());
      boolean isOpen = false;
      for (Expr.MakeTuple.Member member : tuple.members()) {
        if (member.spread() && !Exprs.isAccess(member.value())) {
          return null;
        }
        isOpen |= member.spread();
      }
      List<Expr> members = new ArrayList<>();
      for (int index : indexes) {
        Expr member = Tuples.member(tuple, index, Type.BYTEARRAY);
        if (member == null) {
          return null;
        }
        members.add(member);
      }
      return isOpen || members.size() < tuple.members().size() ? Expr.MakeTuple.of(members) : null;
    }

    @Override
    public Plan node(Plan node, RuleContext context) {
      if (node instanceof Plan.Unnest unnest) {
        Column row = columns.get(unnest.row());
        return row == null
            ? node
            : new Plan.Unnest(node.origin(), unnest.input(), unnest.bag(), row, unnest.padsNull());
      }
      return Nodes.replaceAssignments(node, assignment -> List.of(pruned(assignment)));
    }

    private Assignment pruned(Assignment assignment) {
      Column column = columns.get(assignment.column());
      if (column == null) {
        return assignment;
      }
      if (!(assignment.value() instanceof Expr.Collect bag)) {
        return new Assignment(column, assignment.value());
      }
      Expr row = requireNonNull(narrow(bag.row(), requireNonNull(kept.get(assignment.column()))));
      return new Assignment(column, new Expr.Collect(bag.rows(), row, column.type()));
    }

    @Override
    public Expr expression(Expr expression, RuleContext context) {
      if (expression instanceof Expr.TupleGet get && get.tuple() instanceof Expr.Ref old) {
        Column row = columns.get(old.column());
        if (row != null) {
          int index = Collections.binarySearch(requireNonNull(kept.get(old.column())), get.index());
          return new Expr.TupleGet(row.ref(), index, get.type());
        }
      } else if (expression instanceof Expr.Ref old && old.type().is(Kind.BAG)) {
        Column bag = columns.get(old.column());
        return bag == null ? expression : bag.ref();
      }
      return expression;
    }
  }
}
