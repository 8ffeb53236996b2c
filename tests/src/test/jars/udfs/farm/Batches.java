package farm;

import java.io.IOException;
import org.apache.pig.AccumulatorEvalFunc;
import org.apache.pig.TerminatingAccumulator;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/** Lists the sizes of the batches that it is fed, and wants no more than three. */
public class Batches extends AccumulatorEvalFunc<String> implements TerminatingAccumulator<String> {
  private String sizes = "";

  @Override
  public void accumulate(Tuple input) throws IOException {
    sizes += ((DataBag) input.get(0)).size();
  }

  @Override
  public boolean isFinished() {
    return sizes.length() == 3;
  }

  @Override
  public String getValue() {
    return sizes;
  }

  @Override
  public void cleanup() {
    sizes = "";
  }
}
