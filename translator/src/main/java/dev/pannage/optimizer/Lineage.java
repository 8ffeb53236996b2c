package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Union;
import dev.pannage.plan.Walk;
import dev.pannage.storage.UserLoad;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which loaders the bytearrays in each value may have come from, by the names of their casters. */
final class Lineage {
  /** The name of the caster of text, which every format but a user's has. */
  static final String TEXT = "";

  /**
   * The casters of a value.
   *
   * @param members those of each member of a tuple, or of a bag's tuples; null if they are not told
   *     apart
   */
  record Source(Set<String> casters, @Nullable List<Source> members) {
    static final Source NONE = new Source(Set.of(), null);

    static Source of(String caster) {
      return new Source(Set.of(caster), null);
    }

    static Source tuple(List<Source> members) {
      Set<String> all = new HashSet<>();
      members.forEach(member -> all.addAll(member.casters));
      return new Source(all, members);
    }

    Source flat() {
      return new Source(casters, null);
    }

    Source member(int index) {
      return members == null || index >= members.size() ? flat() : members.get(index);
    }

    Source or(Source other) {
      if (casters.isEmpty() || other.casters.isEmpty()) {
        return casters.isEmpty() ? other : this;
      }
      if (members == null || other.members == null || members.size() != other.members.size()) {
        return tuple(List.of(this, other)).flat();
      }
      return tuple(
          IntStream.range(0, members.size()).mapToObj(i -> member(i).or(other.member(i))).toList());
    }
  }

  private final Map<Column, Source> columns = new HashMap<>();

  /** Takes each node after its inputs. */
  Lineage(List<Plan> nodes) {
    nodes.forEach(this::note);
  }

  private void note(Plan node) {
    Nodes.assignments(node).forEach(this::note);
    if (node instanceof Plan.Load load && load.source() instanceof UserLoad user) {
      columns.put(load.row(), Source.of(Objects.requireNonNullElse(user.caster(), TEXT)));
    } else if (node instanceof Plan.Unnest unnest) {
      columns.put(unnest.row(), of(unnest.bag()));
    } else if (node instanceof Plan.Distinct distinct) {
      distinct.keys().forEach(this::note);
    } else if (node instanceof Plan.Rank rank) {
      columns.put(rank.rank(), Source.NONE);
    } else if (node instanceof Cogroup cogroup) {
      cogroup.groups().forEach(input -> merge(cogroup.keys(), input.keys()));
    } else if (node instanceof Union union) {
      union.branches().forEach(branch -> merge(union.outputs(), branch.values()));
    }
    // For the columns that conditions and keys define within themselves.
    Walk.expressions(node).forEach(this::of);
  }

  private void note(Assignment assignment) {
    columns.put(assignment.column(), of(assignment.value()));
  }

  private void merge(List<Column> outputs, List<Expr> values) {
    for (int i = 0; i < outputs.size(); i++) {
      columns.merge(outputs.get(i), of(values.get(i)), Source::or);
    }
  }

  /** As in Pig, what a function gives is taken to come from where its arguments do. */
  Source of(Expr expression) {
    Nested nested = Nested.of(expression);
    if (nested != null) {
      Nested.steps(nested.rows()).forEach(this::note);
      return of(nested.result());
    } else if (expression instanceof Expr.Ref ref) {
      return columns.getOrDefault(ref.column(), Source.of(TEXT));
    } else if (expression instanceof Expr.Let let) {
      note(let.binding());
      return of(let.body());
    }
    List<Source> operands = Walk.operands(expression).stream().map(this::of).toList();
    if (expression instanceof Expr.TupleGet get) {
      return operands.get(0).member(get.index());
    } else if (expression instanceof Expr.Cast) {
      return operands.get(0);
    } else if (expression instanceof Expr.If) {
      return operands.get(1).or(operands.get(2));
    }
    boolean keepsApart =
        expression instanceof Expr.MakeTuple made
            && made.members().stream().noneMatch(Expr.MakeTuple.Member::spread);
    return keepsApart ? Source.tuple(operands) : Source.tuple(operands).flat();
  }
}
