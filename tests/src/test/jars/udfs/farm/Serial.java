package farm;

import org.apache.pig.EvalFunc;
import org.apache.pig.builtin.Nondeterministic;
import org.apache.pig.data.Tuple;

/** Numbers the rows that it sees. */
@Nondeterministic
public class Serial extends EvalFunc<Integer> {
  private int rows;

  @Override
  public Integer exec(Tuple input) {
    return ++rows;
  }
}
