package dev.pannage.optimizer;

import static java.util.Objects.requireNonNull;

import dev.pannage.builtin.Routine;
import dev.pannage.io.Input;
import dev.pannage.plan.DeepStack;
import dev.pannage.plan.Expr;
import dev.pannage.plan.Plan;
import dev.pannage.plan.Store;
import dev.pannage.site.Site;
import dev.pannage.storage.UserLoad;
import dev.pannage.type.Field;
import dev.pannage.type.Type;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Readies the LOADs of topics and those with users' loaders for one job. It is no rule, and cannot
 * be turned off: a loader's LoadCaster decides what its bytearrays mean, however much later they
 * are cast.
 */
public final class UserLoads {
  private final Map<String, UserLoad> byCaster;
  private final Lineage lineage;

  private UserLoads(Map<String, UserLoad> byCaster, Lineage lineage) {
    this.byCaster = byCaster;
    this.lineage = lineage;
  }

  /** The same roots, under the properties with which the job starts. */
  public static List<Store> prepare(List<Store> stores, Map<String, String> properties) {
    Graph graph = new Graph(stores);
    Map<String, UserLoad> byCaster = new HashMap<>();
    boolean hasTopics = false;
    for (Plan node : graph.nodes()) {
      hasTopics |=
          node instanceof Plan.Load load && load.source().location().startsWith(Input.TOPIC);
      if (node instanceof Plan.Load load && load.source() instanceof UserLoad user) {
        byCaster.putIfAbsent(Objects.requireNonNullElse(user.caster(), Lineage.TEXT), user);
      }
    }
    if (byCaster.isEmpty() && !hasTopics) {
      return stores;
    }
    byCaster.remove(Lineage.TEXT);
    return DeepStack.call(
        () -> {
          UnaryOperator<Expr> casts =
              byCaster.isEmpty()
                  ? UnaryOperator.identity()
                  : new UserLoads(byCaster, new Lineage(graph.nodes()))::withCasters;
          return graph
              .rebuild(
                  (node, inputs) ->
                      node instanceof Plan.Load load
                          ? new Plan.Load(
                              load.origin(), load.source().configured(properties), load.row())
                          : node.map(inputs, casts))
              .roots();
        });
  }

  private Expr withCasters(Expr expression) {
    if (expression instanceof Expr.Fold fold) {
      // Pig's aggregates read a bytearray as text, whichever loader it came from.
      return fold.map(this::within, this::withCasters);
    }
    Expr rewritten = within(expression);
    if (!(expression instanceof Expr.Cast cast)
        || Types.isUntyped(cast.type())
        || !mayHoldBytes(cast.value().type())) {
      return rewritten;
    }
    Set<String> casters = lineage.of(cast.value()).casters();
    if (Collections.disjoint(casters, byCaster.keySet())) {
      return rewritten;
    }
    List<Expr> value = List.of(((Expr.Cast) rewritten).value());
    Expr decoded =
        casters.size() > 1
            ? new Expr.Call(cast.span(), refuseBytes(), List.of(), value, Type.BYTEARRAY)
            : Expr.Call.of(
                cast.span(),
                requireNonNull(byCaster.get(casters.iterator().next())).castTo(cast.type()),
                value,
                Type.BYTEARRAY);
    return new Expr.Cast(cast.span(), decoded, cast.type());
  }

  private Expr within(Expr expression) {
    return expression.map(this::withCasters, this::withCasters);
  }

  private Plan withCasters(Plan nested) {
    return Nested.mapExpressions(nested, this::withCasters);
  }

  private static boolean mayHoldBytes(Type type) {
    List<Field> fields = type.fields();
    return type.kind().isComplex()
        ? fields == null || fields.stream().anyMatch(field -> mayHoldBytes(field.type()))
        : Types.isUntyped(type);
  }

  private static Routine refuseBytes() {
    try {
      return new Routine(
          "NO_BYTES",
          UserLoad.class.getMethod("refuseBytes", Object.class, Site.class),
          true,
          true);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("UserLoad has no method to refuse bytes", e);
    }
  }
}
