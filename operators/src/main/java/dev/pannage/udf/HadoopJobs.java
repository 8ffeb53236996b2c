package dev.pannage.udf;

import dev.pannage.site.Site;
import dev.pannage.site.Warning;
import dev.pannage.storage.Handover;
import dev.pannage.storage.StorageCall;
import java.io.IOException;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigHadoopLogger;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.tools.pigstats.PigWarnCounter;

/** The jobs that loaders and storers are given. Only their configurations matter: none is run. */
final class HadoopJobs {
  private static final String DEFAULT_SYSTEM = "fs.defaultFS";
  private static final Pattern ROOT = Pattern.compile("file:|hdfs://[^/]+");

  private HadoopJobs() {}

  /** A job for calls before the real one starts. */
  static Job before(StorageCall use) throws IOException {
    Job job = Job.getInstance(PigEnvironment.configuration(use.properties()));
    Configuration settings = job.getConfiguration();
    // Much code opens its files through the default file system.
    Matcher root = ROOT.matcher(use.location());
    if (root.lookingAt()) {
      settings.set(DEFAULT_SYSTEM, new Path(root.group() + "/").toUri().toString());
    }
    // With the second version, a task's files can be seen before the job has succeeded.
    if (!use.properties().containsKey(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION)) {
      settings.setInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
    }
    return job;
  }

  /**
   * What has been put into the job and the UDFContext. Hadoop's own files are read in each task.
   */
  static Handover handOver(StorageCall use, Job job, PigEnvironment environment)
      throws IOException {
    Configuration untouched = PigEnvironment.configuration(use.properties());
    Map<String, String> added = new TreeMap<>();
    for (Map.Entry<String, String> setting : job.getConfiguration()) {
      if (!setting.getValue().equals(untouched.getRaw(setting.getKey()))) {
        added.put(setting.getKey(), setting.getValue());
      }
    }
    added.put(DEFAULT_SYSTEM, job.getConfiguration().get(DEFAULT_SYSTEM));
    return new Handover(Base64.getEncoder().encodeToString(environment.save()), added);
  }

  /** The job in a task, whose environment is open. The UDFContext shows its configuration. */
  static Job inTask(Handover handover) throws IOException, ClassNotFoundException {
    PigEnvironment.restore(Base64.getDecoder().decode(handover.context()));
    UDFContext context = UDFContext.getUDFContext();
    Job job = Job.getInstance(context.getJobConf());
    handover.settings().forEach(job.getConfiguration()::set);
    context.addJobConf(job.getConfiguration());
    return job;
  }

  /** Counts at the site what loaders and storers pass to {@code warn}. Pig keeps only the kind. */
  static void sendWarningsTo(Site site) {
    PigHadoopLogger logger = PigHadoopLogger.getInstance();
    logger.setAggregate(true);
    logger.setReporter(
        new PigWarnCounter() {
          @Override
          public boolean incrWarnCounter(Enum<?> kind, Object count) {
            site.warn(Warning.FUNCTION_WARNING, kind.name());
            return true;
          }

          @Override
          public boolean incrWarnCounter(String className, String kind, Object count) {
            return true;
          }
        });
  }
}
