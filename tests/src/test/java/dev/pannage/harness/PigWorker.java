package dev.pannage.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.concurrent.CompletableFuture;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.pig.PigRunner;
import org.apache.pig.tools.pigstats.PigStats;

/**
 * The main class of Pig's JVM. For each command line on stdin it runs Pig, leaves what Pig printed
 * in the files {@code out} and {@code err} of a folder, and answers whether Pig succeeded.
 */
public final class PigWorker {
  private PigWorker() {}

  public static void main(String[] folder) throws IOException {
    PrintStream replies = System.out;
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    System.setIn(InputStream.nullInputStream());
    for (String request; (request = requests.readLine()) != null; ) {
      String[] arguments = request.split("\0", -1);
      boolean succeeded;
      try (PrintStream out = new PrintStream(new File(folder[0], "out"), UTF_8);
          PrintStream err = new PrintStream(new File(folder[0], "err"), UTF_8)) {
        System.setOut(out);
        System.setErr(err);
        // Pig keeps a script's state in thread-local variables, so each script gets a new thread.
        PigStats stats =
            CompletableFuture.supplyAsync(
                    () -> PigRunner.run(arguments, null), task -> new Thread(task).start())
                .join();
        succeeded = stats.getReturnCode() == 0 || stats.isSuccessful();
      }
      replies.println(succeeded);
      replies.flush();
    }
  }

  /** Without its native library, Hadoop would start a {@code chmod} process for every file. */
  public static final class PlainFileSystem extends LocalFileSystem {
    public PlainFileSystem() {
      super(
          new RawLocalFileSystem() {
            @Override
            public void setPermission(Path path, FsPermission permission) {}
          });
    }
  }
}
