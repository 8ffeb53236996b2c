package dev.pannage.streaming;

import static java.util.Objects.requireNonNull;

import dev.pannage.aggregate.Reduction;
import dev.pannage.builtin.BagFunctions;
import dev.pannage.builtin.SetFunctions;
import dev.pannage.builtin.WindowShape;
import dev.pannage.cast.TextWriter;
import dev.pannage.catalog.Windows;
import dev.pannage.data.Tuple;
import dev.pannage.plan.Assignment;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Walk;
import dev.pannage.type.Kind;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out the {@link Fact}s of a stream's columns, statement by statement. */
final class Facts {
  private final Map<Column, Fact> columns = new HashMap<>();
  private final Map<Object, Integer> forms = new HashMap<>();

  /** The scope of a value about which nothing is known, in the relation at hand. */
  private Fact.Scope here = Fact.Scope.RAW;

  /** How many nested plans and Lets lie around the expression at hand. */
  private int depth;

  /** Goes on in a relation whose rows have, or have not, been through a window. */
  Facts in(boolean isRaw) {
    here = isRaw ? Fact.Scope.RAW : Fact.Scope.empty();
    return this;
  }

  void define(Column column, Fact fact) {
    columns.put(column, fact);
  }

  void define(Assignment assignment) {
    define(assignment.column(), of(assignment.value()));
  }

  void defineUnknown(List<Column> unknown) {
    unknown.forEach(column -> define(column, unknown()));
  }

  /** The row of a FLATTEN, which differs from that of any other FLATTEN of the same bag. */
  void define(Plan.Unnest unnest) {
    Fact bag = of(unnest.bag());
    List<Fact> members = List.of();
    if (bag.cut() != null) {
      members = List.of(new Fact(newForm(), here, List.of(), bag.cut()));
    } else if (here != Fact.Scope.RAW) {
      members = bag.members().stream().map(new Passage(true)::carry).toList();
    }
    define(unnest.row(), new Fact(newForm(), here, members, null));
  }

  /** Null unless it flattens a HOP. */
  Fact.@Nullable Cut hopOf(Plan.Unnest unnest) {
    return of(unnest.bag()).cut();
  }

  Fact of(Expr value) {
    if (value instanceof Expr.Ref ref) {
      return columns.computeIfAbsent(ref.column(), other -> unknown());
    }
    if (value instanceof Expr.Constant constant) {
      Object text = constant.value() == null ? "" : TextWriter.toText(constant.value()).toString();
      return derived(List.of(constant.type(), text), List.of());
    }
    if (value instanceof Expr.Call call) {
      return call(call);
    }
    if (value instanceof Expr.Cast cast) {
      Fact operand = of(cast.value());
      boolean keeps =
          cast.type().is(Kind.BYTEARRAY)
              || cast.type().sameShape(cast.value().type())
              || (cast.type().is(Kind.DATETIME) && operand.asWindow() != null);
      return keeps ? operand : derived(cast.type(), List.of(operand));
    }
    if (value instanceof Expr.MakeTuple tuple) {
      List<Fact> members =
          tuple.members().stream()
              .takeWhile(member -> !member.spread())
              .map(member -> of(member.value()))
              .toList();
      return new Fact(newForm(), here, members, null);
    }
    if (value instanceof Expr.TupleGet get) {
      Fact tuple = of(get.tuple());
      return get.index() < tuple.members().size()
          ? tuple.members().get(get.index())
          : derived(get.index(), List.of(tuple));
    }
    if (value instanceof Expr.If choice) {
      List<@Nullable Fact> choices = choices(List.of(choice.then(), choice.otherwise()));
      List<Fact> present = choices.stream().filter(Objects::nonNull).toList();
      // A null in its place does no harm, since no gate admits one.
      return present.size() == 1 ? present.get(0) : new Merger(clocks -> null).merge(choices);
    }
    depth++;
    Fact inner = within(value);
    depth--;
    return inner;
  }

  /** The facts of the values, with null for each that is a null, or a tuple of one. */
  List<@Nullable Fact> choices(List<Expr> values) {
    List<@Nullable Fact> choices = new ArrayList<>();
    for (Expr value : values) {
      Expr bare = value instanceof Expr.Cast cast ? cast.value() : value;
      boolean isNull =
          bare instanceof Expr.Constant constant
              && (constant.value() == null
                  || (constant.value() instanceof Tuple tuple
                      && tuple.size() == 1
                      && tuple.get(0) == null));
      choices.add(isNull ? null : of(value));
    }
    return choices;
  }

  private Fact within(Expr value) {
    if (value instanceof Expr.Let let) {
      define(let.binding());
      return of(let.body());
    }
    if (value instanceof Expr.Collect bag) {
      defineNested(bag.rows());
      return new Fact(newForm(), here, of(bag.row()).members(), null);
    }
    if (value instanceof Expr.Fold fold
        && (fold.reduction() == Reduction.MIN || fold.reduction() == Reduction.MAX)
        && here != Fact.Scope.RAW) {
      defineNested(fold.rows());
      return timed(of(fold.value()).asTime(), List.of(), null);
    }
    return unknown();
  }

  private void defineNested(Plan rows) {
    for (Plan step : Walk.nodes(List.of(rows))) {
      if (step instanceof Plan.Compute compute) {
        compute.assignments().forEach(this::define);
      } else if (step instanceof Plan.Distinct distinct) {
        distinct.keys().forEach(this::define);
      } else if (step instanceof Plan.Unnest unnest) {
        define(unnest);
      }
    }
  }

  private Fact call(Expr.Call call) {
    if (!call.routine().deterministic() || call.routine().user() != null) {
      return unknown();
    }
    List<Fact> arguments = call.arguments().stream().map(this::of).toList();
    Fact result = derived(List.of(call.routine().method(), call.options()), arguments);
    WindowShape shape = Windows.isCalledBy(call) ? Windows.shapeOf(call.arguments()) : null;
    if (shape == null) {
      return new Fact(result.form(), result.scope(), pickedMembers(call, arguments), null);
    }
    Column clock =
        depth == 0 && call.arguments().get(0) instanceof Expr.Ref time ? time.column() : null;
    return new Fact(
        result.form(), result.scope(), List.of(), new Fact.Cut(shape, arguments.get(0), clock));
  }

  /** For a function that gives some of the tuples of its bags, what is known of their members. */
  private List<Fact> pickedMembers(Expr.Call call, List<Fact> arguments) {
    Method method = call.routine().method();
    if (method.getDeclaringClass() == BagFunctions.class && method.getName().equals("top")) {
      return arguments.get(arguments.size() - 1).members();
    }
    boolean isOfSets =
        method.getDeclaringClass() == SetFunctions.class
            && call.arguments().stream().allMatch(bag -> bag.type().is(Kind.BAG));
    return isOfSets
        ? new Merger(clocks -> null).merge(new ArrayList<@Nullable Fact>(arguments)).members()
        : List.of();
  }

  private Fact derived(Object operation, List<Fact> operands) {
    List<Fact.Scope> scopes =
        operands.stream().map(Fact::scope).filter(Objects::nonNull).distinct().toList();
    if (scopes.size() > 1) {
      return unknown();
    }
    int form = formOf(List.of(operation, operands.stream().map(Fact::form).toList()));
    return new Fact(form, scopes.isEmpty() ? null : scopes.get(0), List.of(), null);
  }

  private Fact unknown() {
    return new Fact(newForm(), here, List.of(), null);
  }

  /** A new value that is known only by its timing. */
  private Fact timed(Fact.@Nullable Timing timing, List<Fact> members, Fact.@Nullable Cut cut) {
    int form = newForm();
    Fact.Scope scope =
        timing == null || here == Fact.Scope.RAW ? here : new Fact.Scope(Map.of(form, timing));
    return new Fact(form, scope, members, cut);
  }

  private int newForm() {
    return formOf(new Object());
  }

  private int formOf(Object description) {
    return forms.computeIfAbsent(description, first -> forms.size());
  }

  /** Makes the facts of values that are one or another of several, as those of a UNION are. */
  final class Merger {
    private final Function<List<@Nullable Column>, @Nullable Column> clocks;
    private final Map<List<Object>, Fact> merged = new HashMap<>();

    /** The function makes one column of the choices' clocks, if it can. */
    Merger(Function<List<@Nullable Column>, @Nullable Column> clocks) {
      this.clocks = clocks;
    }

    /** A choice is null where the value is. */
    Fact merge(List<@Nullable Fact> choices) {
      List<Fact> present = choices.stream().filter(Objects::nonNull).toList();
      if (present.isEmpty()) {
        return unknown();
      }
      List<Object> key = new ArrayList<>();
      choices.forEach(choice -> key.add(choice == null ? "" : choice.identity()));
      Fact known = merged.get(key);
      if (known == null) {
        known = timed(timing(present), members(choices, present), cut(choices, present));
        merged.put(key, known);
      }
      return known;
    }

    private static Fact.@Nullable Timing timing(List<Fact> choices) {
      Fact.Timing all = null;
      for (Fact choice : choices) {
        Fact.Timing window = choice.asWindow();
        Fact.Timing own = window != null ? window : choice.asTime();
        if (own == null) {
          return null;
        }
        all = all == null ? own : all.or(own);
      }
      return all;
    }

    private List<Fact> members(List<@Nullable Fact> choices, List<Fact> present) {
      int count = present.stream().mapToInt(each -> each.members().size()).min().orElse(0);
      return IntStream.range(0, count)
          .mapToObj(i -> merge(map(choices, choice -> choice.members().get(i))))
          .toList();
    }

    private Fact.@Nullable Cut cut(List<@Nullable Fact> choices, List<Fact> present) {
      Fact.Cut first = present.get(0).cut();
      if (first == null
          || !present.stream()
              .allMatch(each -> each.cut() != null && each.cut().shape().equals(first.shape()))) {
        return null;
      }
      Fact time = merge(map(choices, choice -> requireNonNull(choice.cut()).time()));
      boolean lacksClock =
          present.stream().anyMatch(each -> each.clock() == null && each.asWindow() == null);
      return new Fact.Cut(
          first.shape(), time, lacksClock ? null : clocks.apply(map(choices, Fact::clock)));
    }

    private static <T> List<@Nullable T> map(
        List<@Nullable Fact> choices, Function<Fact, @Nullable T> part) {
      List<@Nullable T> parts = new ArrayList<>();
      choices.forEach(choice -> parts.add(choice == null ? null : part.apply(choice)));
      return parts;
    }
  }
}
