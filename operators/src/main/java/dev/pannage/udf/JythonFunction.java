package dev.pannage.udf;

import dev.pannage.data.DataException;
import java.io.IOException;
import org.apache.pig.EvalFunc;
import org.apache.pig.ResourceSchema;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.Utils;
import org.apache.pig.scripting.jython.JythonUtils;
import org.jspecify.annotations.Nullable;
import org.python.core.Py;
import org.python.core.PyBaseCode;
import org.python.core.PyFunction;
import org.python.core.PyObject;

/** A function of a Jython script, with the schema that its decorators give it. */
final class JythonFunction extends EvalFunc<Object> {
  private final JythonScript script;
  private final PyFunction function;

  /** Pig calls such a function without the arguments that a script gives it. */
  private final boolean takesNothing;

  JythonFunction(JythonScript script, PyFunction function) {
    this.script = script;
    this.function = function;
    takesNothing =
        function.__code__ instanceof PyBaseCode code && code.co_argcount == 0 && !code.varargs;
  }

  @Override
  public @Nullable Object exec(Tuple input) throws IOException {
    PyObject[] arguments =
        takesNothing ? Py.EmptyObjects : JythonUtils.pigTupleToPyTuple(input).getArray();
    return JythonUtils.pythonToPig(script.call(function, arguments));
  }

  @Override
  public @Nullable Schema outputSchema(@Nullable Schema input) {
    PyObject maker = function.__findattr__("outputSchemaFunction");
    PyObject declared =
        maker == null
            ? function.__findattr__("outputSchema")
            : script.call(script.find(maker.toString()), Py.java2py(input));
    Object schema = declared == null ? null : declared.__tojava__(Object.class);
    try {
      if (schema instanceof ResourceSchema resource) {
        return Schema.getPigSchema(resource);
      }
      return schema == null || schema instanceof Schema
          ? (Schema) schema
          : Utils.getSchemaFromString(schema.toString());
    } catch (IOException e) {
      throw new DataException("'" + schema + "' is not a schema: " + e.getMessage());
    }
  }
}
