package dev.pannage.optimizer;

import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.type.Field;
import dev.pannage.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the members of tuples without building them. */
final class Tuples {
  private Tuples() {}

  /** What a constructor puts at an index; null if that depends on the length of a spread member. */
  static @Nullable Expr member(Expr.MakeTuple tuple, int index, Type type) {
    List<Expr.MakeTuple.Member> members = tuple.members();
    for (int i = 0; i <= index && i < members.size(); i++) {
      if (members.get(i).spread()) {
        boolean isLast = i == members.size() - 1;
        return isLast ? new Expr.TupleGet(members.get(i).value(), index - i, type) : null;
      }
    }
    return index < members.size() ? members.get(index).value() : new Expr.Constant(null, type);
  }

  /** Whether it is a column, or a constructor that only lists columns and constants. */
  static boolean isPlain(Expr tuple) {
    if (!(tuple instanceof Expr.MakeTuple made)) {
      return Exprs.isTrivial(tuple);
    }
    for (Expr.MakeTuple.Member member : made.members()) {
      if (!Exprs.isTrivial(member.value())) {
        return false;
      }
    }
    return true;
  }

  /** Defines a column as a tuple, after a column for each member that takes work. */
  static List<Assignment> defineByMembers(Column column, Expr tuple) {
    List<Assignment> assignments = new ArrayList<>();
    Expr plain = tuple;
    if (tuple instanceof Expr.MakeTuple made) {
      List<Field> fields = made.type().members();
      List<Expr.MakeTuple.Member> members = new ArrayList<>();
      for (Expr.MakeTuple.Member member : made.members()) {
        Expr value = member.value();
        if (!Exprs.isTrivial(value)) {
          Assignment named = Assignment.of(name(fields, members.size()), value);
          assignments.add(named);
          value = named.column().ref();
        }
        members.add(new Expr.MakeTuple.Member(value, member.spread()));
      }
      plain = new Expr.MakeTuple(members, made.type());
    }
    assignments.add(new Assignment(column, plain));
    return assignments;
  }

  /** What to call a column that holds a member. */
  static String name(@Nullable List<Field> fields, int index) {
    String name = fields == null || index >= fields.size() ? null : fields.get(index).name();
    return name == null ? "$" + index : name;
  }
}
