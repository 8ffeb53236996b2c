package barn;

import org.apache.pig.LoadCaster;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.builtin.Utf8StorageConverter;

/** PigStorage whose ints are hexadecimal. */
public class Hex extends PigStorage {
  public static class Caster extends Utf8StorageConverter {
    @Override
    public Integer bytesToInteger(byte[] digits) {
      String text = new String(digits);
      return text.matches("\\p{XDigit}+") ? Integer.valueOf(text, 16) : null;
    }
  }

  public Hex() {
    super(",");
  }

  @Override
  public LoadCaster getLoadCaster() {
    return new Caster();
  }
}
