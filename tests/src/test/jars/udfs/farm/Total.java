package farm;

import java.io.IOException;
import org.apache.pig.Algebraic;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;

/** Sums the first fields of a bag, and says by which of its steps. */
public class Total extends EvalFunc<String> implements Algebraic {
  @Override
  public String exec(Tuple input) throws IOException {
    return sum(input) + " at once";
  }

  private static long sum(Tuple input) throws IOException {
    long sum = 0;
    for (Tuple row : (DataBag) input.get(0)) {
      sum += row.get(0) == null ? 0 : ((Number) row.get(0)).longValue();
    }
    return sum;
  }

  @Override
  public String getInitial() {
    return Partial.class.getName();
  }

  @Override
  public String getIntermed() {
    return Partial.class.getName();
  }

  @Override
  public String getFinal() {
    return Final.class.getName();
  }

  public static class Partial extends EvalFunc<Tuple> {
    @Override
    public Tuple exec(Tuple input) throws IOException {
      return TupleFactory.getInstance().newTuple((Object) sum(input));
    }
  }

  public static class Final extends EvalFunc<String> {
    @Override
    public String exec(Tuple input) throws IOException {
      return sum(input) + " from " + ((DataBag) input.get(0)).size() + " partials";
    }
  }
}
