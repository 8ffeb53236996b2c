package farm;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;

/** Counts its calls in a static field, and writes the total to a file in the given folder. */
public class Tally extends EvalFunc<Boolean> {
  private static int calls;
  private final String folder;

  public Tally(String folder) {
    this.folder = folder;
  }

  @Override
  public Boolean exec(Tuple input) {
    calls++;
    return true;
  }

  @Override
  public void finish() {
    try {
      Files.writeString(Files.createTempFile(Path.of(folder), "tally", ""), "" + calls);
      calls = 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
