package dev.pannage.udf;

import dev.pannage.call.UserCall;
import dev.pannage.call.UserClass;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.pig.Algebraic;
import org.apache.pig.ComparisonFunc;
import org.apache.pig.EvalFunc;
import org.apache.pig.FuncSpec;
import org.apache.pig.impl.util.UDFContext;

/** Makes the objects that a script names. */
final class Instances {
  private Instances() {}

  static EvalFunc<?> function(UserClass function) throws ReflectiveOperationException, IOException {
    return function.script().isEmpty()
        ? UserCode.instantiate(EvalFunc.class, function.name(), function.arguments())
        : JythonScript.of(function.script()).function(function.name());
  }

  /** The function, or the step of an Algebraic one, which gets the same constructor arguments. */
  static EvalFunc<?> step(UserClass function, UserCall.Mode mode)
      throws ReflectiveOperationException, IOException {
    EvalFunc<?> whole = function(function);
    String step =
        switch (mode) {
          case INITIAL -> ((Algebraic) whole).getInitial();
          case INTERMEDIATE -> ((Algebraic) whole).getIntermed();
          case FINAL -> ((Algebraic) whole).getFinal();
          default -> null;
        };
    return step == null
        ? whole
        : function(function.sibling(FuncSpec.getClassNameFromSpec(step), function.arguments()));
  }

  @SuppressWarnings("deprecation") // As ORDER ... USING is.
  static ComparisonFunc comparator(UserClass comparator) throws ReflectiveOperationException {
    return UserCode.instantiate(ComparisonFunc.class, comparator.name(), comparator.arguments());
  }

  @SuppressWarnings("unchecked") // Hadoop trusts its type arguments too.
  static Partitioner<Object, Object> partitioner(UserClass partitioner)
      throws ReflectiveOperationException {
    Partitioner<Object, Object> made =
        UserCode.instantiate(Partitioner.class, partitioner.name(), List.of());
    if (made instanceof Configurable configurable && !UDFContext.getUDFContext().isFrontend()) {
      configurable.setConf(UDFContext.getUDFContext().getJobConf());
    }
    return made;
  }
}
