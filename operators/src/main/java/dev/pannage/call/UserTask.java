package dev.pannage.call;

import dev.pannage.extension.ClassPath;
import dev.pannage.extension.ExtensionLoader;
import dev.pannage.extension.LocalCopies;
import dev.pannage.extension.ShippedFile;
import dev.pannage.site.Site;
import dev.pannage.site.Tenant;
import dev.pannage.site.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.UUID;
import org.apache.flink.util.IOUtils;

/** What one task holds for the users' code of one class path: a loader, and links to its files. */
public final class UserTask implements Tenant {
  private final ExtensionLoader loader;
  private final Runner runner;

  /** Closed from the front. */
  private final Deque<AutoCloseable> held = new ArrayDeque<>();

  private UserTask(ClassPath classPath, Workspace workspace) {
    ClassPath.Lease lease = classPath.lease();
    held.push(lease);
    loader = lease.loader();
    runner = create(Runner.class, "dev.pannage.udf.BackEnd");
    held.push(runner);
    runner.start(workspace);
  }

  public static UserTask of(ClassPath classPath, Workspace workspace) {
    return workspace.tenant(classPath, UserTask.class, () -> new UserTask(classPath, workspace));
  }

  /** Makes an object of the bridge in this task's loader. */
  public <T> T create(Class<T> type, String className) {
    return loader.create(type, className);
  }

  /** Closes something when the task ends, before the loader is given back. */
  public void hold(AutoCloseable resource) {
    held.push(resource);
  }

  Callee open(UserCall call, Site site) {
    link(call, site);
    return runner.open(call, site);
  }

  /** Puts the files that the call ships or caches where it will look for them. */
  public void link(UserCall call, Site site) {
    try {
      for (ShippedFile file : call.setup().shipFiles()) {
        held.push(Link.create(file.name(), file.local()));
      }
      for (Map.Entry<String, String> file : call.setup().cacheFiles().entrySet()) {
        held.push(Link.create(file.getKey(), local(file.getValue(), site)));
      }
    } catch (IOException e) {
      throw site.failure(
          "FUNCTION_FAILED", call.name() + " cannot be given its file: " + e.getMessage());
    }
  }

  /**
   * An earlier job may have written the file, so it is read in the task and copied for each run.
   */
  private static Path local(String location, Site site) throws IOException {
    if (location.startsWith("file:")) {
      return Path.of(location.substring("file:".length()));
    }
    String run = location + site.workspace().clock().startMillis();
    return LocalCopies.of(
        UUID.nameUUIDFromBytes(run.getBytes(StandardCharsets.UTF_8)).toString(),
        "cached",
        target -> LocalCopies.download(location, target));
  }

  @Override
  public void finish() {
    runner.finish();
  }

  @Override
  public void close() {
    IOUtils.closeAllQuietly(held);
  }
}
