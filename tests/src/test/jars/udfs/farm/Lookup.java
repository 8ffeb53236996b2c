package farm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;

/** Gives the text of a file that it has had cached, and of one that it has had shipped. */
public class Lookup extends EvalFunc<String> {
  @Override
  public List<String> getCacheFiles() {
    return List.of("feed.txt#farm-feed");
  }

  @Override
  public List<String> getShipFiles() {
    return List.of("farm-water.txt");
  }

  @Override
  public String exec(Tuple input) throws IOException {
    return Files.readString(Path.of("./farm-feed")).strip()
        + " and "
        + Files.readString(Path.of("./farm-water.txt")).strip();
  }
}
