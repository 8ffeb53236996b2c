package farm;

import java.io.IOException;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;

public class Parse extends EvalFunc<Integer> {
  @Override
  public Integer exec(Tuple input) throws IOException {
    try {
      return Integer.valueOf((String) input.get(0));
    } catch (NumberFormatException e) {
      throw new IOException("not a weight", e);
    }
  }
}
