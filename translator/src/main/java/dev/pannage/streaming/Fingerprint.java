package dev.pannage.streaming;

import dev.pannage.builtin.Routine;
import dev.pannage.call.UserCall;
import dev.pannage.cast.TextWriter;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Cogroup;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Join;
import dev.pannage.plan.Plan;
import dev.pannage.plan.SortKey;
import dev.pannage.plan.Walk;
import dev.pannage.python.PythonFunction;
import dev.pannage.type.Field;
import dev.pannage.type.Kind;
import dev.pannage.type.Type;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Describes what a windowed statement stores. Meaning is taken from the plan as it was bound, in
 * terms of the names of the statement's own fields, so that edits before and after it change
 * nothing. Layout is taken from the optimized plan.
 */
public final class Fingerprint {
  private static final int DIGEST_BYTES = 6;

  /** The numbers in the names that Pig makes up, which any edit above can shift. */
  private static final Pattern MADE_UP = Pattern.compile("\\b1-\\d+|(?<=\\.\\w{1,200})_\\d+$");

  private final StringBuilder text = new StringBuilder();
  private final Map<Column, String> names = new HashMap<>();

  /** The fields of each group's bag, which matter only if the bag is stored. */
  private final Map<Column, Type> bags = new HashMap<>();

  /** The member that each column of a nested plan has been unpacked from. */
  private final Map<Column, Expr.TupleGet> unpacked = new HashMap<>();

  public static String digest(String description) {
    try {
      byte[] bytes = description.getBytes(StandardCharsets.UTF_8);
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(bytes);
      return HexFormat.of().formatHex(digest, 0, DIGEST_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Takes one input of the statement as it was bound. */
  void addInput(Set<String> senders, List<Expr> keys, List<Assignment> stored) {
    for (Assignment each : stored) {
      if (each.value() instanceof Expr.Collect bag) {
        names.put(each.column(), "bag" + bags.size());
        bags.put(each.column(), bag.type());
        nameMembers(bag.row());
      } else if (each.value() instanceof Expr.Ref ref) {
        names.putIfAbsent(ref.column(), unqualified(each.column()));
      }
    }
    text.append(new TreeSet<>(senders));
    keys.forEach(this::add);
  }

  private void nameMembers(Expr row) {
    List<Field> fields = row.type().members();
    List<Expr> members = row instanceof Expr.MakeTuple ? Walk.operands(row) : List.of();
    for (int i = 0; fields != null && i < Math.min(fields.size(), members.size()); i++) {
      if (members.get(i) instanceof Expr.Ref ref) {
        names.putIfAbsent(ref.column(), name(fields.get(i), i));
      }
    }
  }

  /** Takes an expression that reads a group's bag, and so may be moved before the state. */
  void add(Expr value) {
    text.append(print(value)).append(';');
  }

  /** Takes the statement as it runs. */
  void addLayout(Plan node) {
    text.append(node.getClass().getSimpleName());
    if (node instanceof Cogroup cogroup) {
      text.append(kinds(cogroup.keys()));
      cogroup
          .groups()
          .forEach(input -> text.append(input.parts().stream().map(this::part).toList()));
    } else if (node instanceof Join join) {
      for (Join.Side side : List.of(join.left(), join.right())) {
        text.append(side.keys().stream().map(key -> key.type().kind()).toList());
        text.append(fields(Assignment.columns(side.outputs()))).append(side.preserved());
      }
    } else {
      text.append(fields(node.defines()));
    }
  }

  private String part(Assignment part) {
    if (!(part.value() instanceof Expr.Collect bag)) {
      return ((Expr.Fold) part.value()).reduction() + " " + part.value().type().kind();
    }
    if (bags.containsKey(part.column())) {
      return plain(bags.get(part.column()));
    }
    String last =
        bag.rows() instanceof Plan.Order order
            ? order.limit() + " " + kinds(Walk.columns(List.of(bag.row())))
            : Boolean.toString(bag.rows() instanceof Plan.Distinct);
    return last + " " + plain(bag.type());
  }

  private static List<Kind> kinds(Collection<Column> columns) {
    return columns.stream().map(column -> column.type().kind()).toList();
  }

  private static List<String> fields(List<Column> columns) {
    return columns.stream().map(column -> unqualified(column) + plain(column.type())).toList();
  }

  private static String unqualified(Column column) {
    return plain(column.toString().replaceFirst("^.*?::", ""));
  }

  private static String plain(Object named) {
    return MADE_UP.matcher(named.toString()).replaceAll("");
  }

  private static String name(Field field, int index) {
    return field.name() == null ? "$" + index : plain(field.name());
  }

  /** Whether it only puts a tuple together again, whose fields then matter no more than before. */
  private boolean isWholeRow(Expr value) {
    List<Expr> members = value instanceof Expr.MakeTuple ? Walk.operands(value) : List.of();
    for (int i = 0; i < members.size(); i++) {
      Expr.TupleGet get =
          members.get(i) instanceof Expr.Ref ref ? unpacked.get(ref.column()) : null;
      if (get == null || get.index() != i || !get.tuple().type().sameShape(value.type())) {
        return false;
      }
    }
    return !members.isEmpty();
  }

  private String print(Expr value) {
    if (isWholeRow(value)) {
      return "*";
    }
    StringJoiner operands = new StringJoiner(",", "(", ")");
    String operation = value.type().kind() + " " + attributes(value);
    Expr unused =
        value.map(
            operand -> {
              operands.add(print(operand));
              return operand;
            },
            rows -> {
              Walk.nodes(List.of(rows)).forEach(step -> operands.add(print(step)));
              return rows;
            });
    return operation + operands;
  }

  private String attributes(Expr value) {
    if (value instanceof Expr.Ref ref) {
      return names.getOrDefault(ref.column(), plain(ref.column()));
    } else if (value instanceof Expr.Constant constant) {
      return constant.value() == null ? "null" : "'" + TextWriter.toText(constant.value());
    } else if (value instanceof Expr.Call call) {
      return function(call);
    } else if (value instanceof Expr.TupleGet get) {
      List<Field> fields = get.tuple().type().members();
      return fields == null || get.index() >= fields.size()
          ? "$" + get.index()
          : name(fields.get(get.index()), get.index());
    } else if (value instanceof Expr.Logic logic) {
      return logic.isAnd() ? "and" : "or";
    } else if (value instanceof Expr.In in) {
      return in.choices().stream().map(TextWriter::toText).toList().toString();
    }
    return value instanceof Expr.Fold fold
        ? fold.reduction().name()
        : value.getClass().getSimpleName();
  }

  /** The options of users' code count the calls above it, or say where and how old its file is. */
  private static String function(Expr.Call call) {
    Routine routine = call.routine();
    UserCall user = routine.user();
    if (user != null) {
      return user.function().name() + user.function().arguments();
    }
    return routine.name() + (PythonFunction.isRunBy(routine) ? "" : call.options());
  }

  private String print(Plan step) {
    if (step instanceof Plan.Compute compute) {
      // A block unpacks every field of its bag. Only those that it uses count, where it does.
      for (Assignment each : compute.assignments()) {
        names.put(each.column(), digest(print(each.value())));
        if (each.value() instanceof Expr.TupleGet get) {
          unpacked.put(each.column(), get);
        }
      }
      return "";
    }
    String directions =
        step instanceof Plan.Order order
            ? order.keys().stream().map(SortKey::descending).toList().toString()
            : "";
    return step.getClass().getSimpleName()
        + directions
        + Walk.expressions(step).stream().map(this::print).toList();
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
