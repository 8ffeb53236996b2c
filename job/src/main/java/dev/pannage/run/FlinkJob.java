package dev.pannage.run;

import dev.pannage.diagnostic.Diagnostic;
import dev.pannage.diagnostic.ErrorCode;
import dev.pannage.exchange.Block;
import dev.pannage.flink.Dataflow;
import dev.pannage.flink.DumpSinks;
import dev.pannage.io.Target;
import dev.pannage.plan.Store;
import dev.pannage.progress.Progress;
import dev.pannage.progress.StatusLine;
import dev.pannage.stage.StageCode;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.flink.client.deployment.application.WebSubmissionJobClient;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.DeploymentOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.util.ExceptionUtils;
import org.apache.flink.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** One job on its way through Flink: built, submitted, awaited, and cleaned up if it fails. */
final class FlinkJob {
  private static final long CANCEL_SECONDS = 3;

  private final Job job;
  private final List<Store> plan;
  private final Dataflow flow;
  private final DumpSinks dumps;
  private final boolean attached;
  private final JobClient client;
  private final @Nullable Progress progress;

  private FlinkJob(Job job, Cluster cluster, Console console) throws Exception {
    this.job = job;
    plan = job.optimizedPlan();
    ScriptProperties properties = job.properties();
    Configuration configuration = properties.flink();
    StreamExecutionEnvironment env = cluster.environments().apply(configuration);
    flow = Dataflow.build(env, plan, job.settings());
    if (cluster.link() == Cluster.Link.IN_PROCESS) {
      StageCode.compileAhead(flow.code());
    }
    dumps = new DumpSinks(console.out());
    attached = env.getConfiguration().get(DeploymentOptions.ATTACHED);
    boolean ships =
        cluster.link() != Cluster.Link.IN_PROCESS && cluster.link() != Cluster.Link.PLAN_ONLY;
    StatusLine status = console.status();
    progress = status == null ? null : Progress.follow(flow.planner().stages(), status);
    try (Shipment unused = new Shipment(ships ? job.files() : List.of(), env)) {
      connectDumps(cluster.link());
      client = env.executeAsync(properties.jobName());
    } catch (Exception e) {
      IOUtils.closeAllQuietly(dumps, progress);
      flow.discardOutputs();
      throw e;
    }
  }

  static FlinkJob submit(Job job, Cluster cluster, Console console) {
    try {
      return new FlinkJob(job, cluster, console);
    } catch (InterruptedException e) {
      throw Failure.ofInterrupt();
    } catch (Exception e) {
      throw new JobFailure(e);
    }
  }

  private void connectDumps(Cluster.Link link) {
    List<Output> outputs = job.outputs().stream().filter(Output::isDump).toList();
    for (int i = 0; i < outputs.size(); i++) {
      DataStream<Block> lines = flow.dumps().get(i);
      String name = outputs.get(i).root().origin().toString();
      Target folder = outputs.get(i).folder();
      if (folder != null) {
        flow.dumpToFolder(lines, name, folder);
      } else if (link == Cluster.Link.IN_PROCESS) {
        dumps.toThisProcess(lines, name);
      } else if (link == Cluster.Link.ATTACHED) {
        dumps.toClient(lines, name);
      } else {
        dumps.toTaskManager(lines, name, outputs.size() > 1);
      }
    }
  }

  Job job() {
    return job;
  }

  boolean isAttached() {
    return attached;
  }

  JobResult await() {
    if (client instanceof WebSubmissionJobClient) {
      throw new Failure(
          ExitStatus.PIG_EXCEPTION,
          Diagnostic.error(
                  ErrorCode.SECOND_JOB,
                  null,
                  "the script's first job has started, but Flink's web submission cannot wait for it and go on")
              .hint("run the script with 'flink run', or in Flink's application mode"));
    }
    try (DumpSinks open = dumps;
        Progress unused = progress) {
      open.drain();
      return new JobResult(job, plan, flow.planner(), client.getJobExecutionResult().get());
    } catch (Exception e) {
      boolean interrupted =
          Thread.interrupted()
              || ExceptionUtils.findThrowable(e, InterruptedException.class).isPresent();
      abandon();
      if (interrupted) {
        throw Failure.ofInterrupt();
      }
      IOException unwritable = dumps.outputFailure();
      throw unwritable != null ? Failure.ofOutput(unwritable) : new JobFailure(e);
    }
  }

  /** Stops the tasks first, so that none writes a file after its folder has been removed. */
  private void abandon() {
    try {
      client
          .cancel()
          .thenCompose(cancelling -> client.getJobExecutionResult())
          .get(CANCEL_SECONDS, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException | IllegalStateException ended) {
      // This is how a cancelled job ends, and what cancelling a failed one gives.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    flow.discardOutputs();
  }
}
