package farm;

import org.apache.pig.ComparisonFunc;
import org.apache.pig.data.Tuple;

/** Orders rows by the length of their key. */
@SuppressWarnings("deprecation")
public class ByLength extends ComparisonFunc {
  @Override
  public int compare(Tuple left, Tuple right) {
    return left.toString().length() - right.toString().length();
  }
}
