package dev.pannage.optimizer;

import dev.pannage.builtin.Routine;
import dev.pannage.cast.MapText;
import dev.pannage.data.Text;
import dev.pannage.plan.Column;
import dev.pannage.plan.Expr;
import dev.pannage.site.Site;
import dev.pannage.type.Type;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a key in the text of a map, in place of building the map, if a few constant keys are all
 * that is read. The values must be scalars, since one malformed container makes the whole map null.
 */
final class PruneMaps implements Rule {
  /** Each look-up scans the text, so more of them cost more than building the map once. */
  private static final int MAX_LOOK_UPS = 4;

  /** The key, if the reader is a map look-up. */
  static @Nullable Text constantKey(Object reader) {
    Expr.Call lookUp = Exprs.operator(reader, "#");
    return lookUp != null
            && lookUp.arguments().get(1) instanceof Expr.Constant constant
            && constant.value() instanceof Text key
        ? key
        : null;
  }

  @Override
  public Expr expression(Expr expression, RuleContext context) {
    if (constantKey(expression) == null || !(expression instanceof Expr.Call lookUp)) {
      return expression;
    }
    Expr map = lookUp.arguments().get(0);
    if (!(context.resolve(map) instanceof Expr.Cast cast)
        || !Types.isUntyped(cast.value().type())
        || !Types.areAlike(cast.type().mapValue(), lookUp.type())
        || lookUp.type().kind().isComplex()
        || (map instanceof Expr.Ref ref && !isOnlyLookedUp(ref.column(), cast, context.uses()))) {
      return expression;
    }
    List<Expr> arguments = List.of(cast.value(), lookUp.arguments().get(1));
    Expr found = new Expr.Call(cast.span(), find(), List.of(), arguments, Type.BYTEARRAY);
    return Types.isUntyped(lookUp.type())
        ? found
        : new Expr.Cast(cast.span(), found, lookUp.type());
  }

  private static boolean isOnlyLookedUp(Column map, Expr.Cast cast, Uses uses) {
    List<Object> readers = uses.readers(map);
    return Exprs.isAccess(cast.value())
        && uses.isReadInPlace(map)
        && readers.size() <= MAX_LOOK_UPS
        && readers.stream().allMatch(reader -> constantKey(reader) != null);
  }

  private static Routine find() {
    try {
      Method method = MapText.class.getMethod("find", Object.class, Text.class, Site.class);
      return new Routine("VALUE_IN_TEXT", method, false, true);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("MapText has no method to find a key", e);
    }
  }
}
