package dev.pannage.udf;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import javax.management.ListenerNotFoundException;
import javax.management.NotificationEmitter;
import org.apache.flink.util.InstantiationUtil;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigMapReduce;
import org.apache.pig.impl.util.SpillableMemoryManager;
import org.apache.pig.impl.util.UDFContext;

/**
 * What users' code finds in Pig's static fields: the {@link UDFContext} and the job's settings. It
 * holds for the thread that opened it, until it is closed.
 */
final class PigEnvironment implements AutoCloseable {
  static final ClassLoader LOADER = PigEnvironment.class.getClassLoader();

  private static int open;

  private final UDFContext context;

  private PigEnvironment(Map<String, String> properties) {
    context = UDFContext.getUDFContext();
    context.reset();
    context.addJobConf(null);
    Properties client = new Properties();
    client.putAll(properties);
    context.setClientSystemProps(client);
    watchMemory(1);
  }

  /** For compiling a script. As in Pig, there is no job configuration yet. */
  static PigEnvironment frontEnd(Map<String, String> properties) {
    return new PigEnvironment(properties);
  }

  @SuppressWarnings("deprecation") // Old functions read the static field.
  static PigEnvironment backEnd(Map<String, String> properties, int taskIndex) {
    Map<String, String> settings = new HashMap<>(properties);
    String task = String.format(Locale.ROOT, "local_0001_m_%06d", taskIndex);
    settings.put("mapreduce.job.id", "job_local_0001");
    settings.put("mapreduce.task.id", "task_" + task);
    settings.put("mapreduce.task.attempt.id", "attempt_" + task + "_0");
    settings.put("mapred.task.id", "attempt_" + task + "_0");
    settings.put("mapreduce.task.partition", Integer.toString(taskIndex));
    settings.put("mapred.task.partition", Integer.toString(taskIndex));
    settings.put("mapreduce.task.index", Integer.toString(taskIndex));
    Configuration job = configuration(settings);
    PigEnvironment environment = new PigEnvironment(properties);
    environment.context.addJobConf(job);
    PigMapReduce.sJobConfInternal.set(job);
    PigMapReduce.sJobConf = job;
    return environment;
  }

  /** Hadoop's settings under a script's. Its XML files are parsed only if something is read. */
  static Configuration configuration(Map<String, String> properties) {
    Configuration configuration =
        new Configuration() {
          private boolean filled;

          @Override
          protected synchronized Properties getProps() {
            if (!filled) {
              filled = true;
              properties.forEach(this::set);
            }
            return super.getProps();
          }
        };
    configuration.setClassLoader(LOADER);
    return configuration;
  }

  /** All that has been put into the {@link UDFContext}, for {@link #restore}. */
  byte[] save() throws IOException {
    return InstantiationUtil.serializeObject(context.getUdfConfs());
  }

  /** Adds what a front end saved. */
  @SuppressWarnings("unchecked") // The class of the keys is not public.
  static void restore(byte[] saved) throws IOException, ClassNotFoundException {
    Map<Object, Properties> own =
        (Map<Object, Properties>) (Map<?, Properties>) UDFContext.getUDFContext().getUdfConfs();
    InstantiationUtil.<Map<Object, Properties>>deserializeObject(saved, LOADER)
        .forEach(
            (key, values) -> own.computeIfAbsent(key, first -> new Properties()).putAll(values));
  }

  @Override
  public void close() {
    watchMemory(-1);
  }

  /** Pig's bags spill when the JVM tells their manager to, but a listener pins its class loader. */
  private static synchronized void watchMemory(int change) {
    NotificationEmitter memory = (NotificationEmitter) ManagementFactory.getMemoryMXBean();
    SpillableMemoryManager manager = SpillableMemoryManager.getInstance();
    open += change;
    try {
      memory.removeNotificationListener(manager);
    } catch (ListenerNotFoundException none) {
      // Nothing was open.
    }
    if (open > 0) {
      memory.addNotificationListener(manager, null, null);
    }
  }
}
