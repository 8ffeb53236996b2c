package farm;

import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;

/** The type of each argument as it arrives. */
public class Kinds extends EvalFunc<String> {
  @Override
  public String exec(Tuple input) {
    return String.join(" ", input.getAll().stream().map(DataType::findTypeName).toList());
  }
}
