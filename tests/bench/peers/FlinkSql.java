import java.nio.file.Path;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.table.api.Schema;
import org.apache.flink.table.api.TableDescriptor;
import org.apache.flink.table.api.TableEnvironment;

/**
 * Arguments: data folder, output folder, then {@code table(columns)} entries and queries. With
 * {@code -Dcheckpoints=INTERVAL} it watches the tables' folders, and runs until it is killed.
 */
public final class FlinkSql {
  private static final String CHECKPOINTS = System.getProperty("checkpoints");

  public static void main(String[] args) throws Exception {
    var config = new Configuration();
    config.setString("execution.runtime-mode", "BATCH");
    config.setString("parallelism.default", "" + Runtime.getRuntime().availableProcessors());
    config.setString("taskmanager.memory.managed.size", "3g");
    config.setString("taskmanager.memory.network.min", "256m");
    config.setString("taskmanager.memory.network.max", "256m");
    config.setString("rest.bind-address", "127.0.0.1");
    if (CHECKPOINTS != null) {
      stream(config);
    }
    var tables = TableEnvironment.create(config);
    var statements = tables.createStatementSet();
    int outputs = 0;
    for (int i = 2; i < args.length; i++) {
      if (args[i].startsWith("SELECT")) {
        var query = tables.sqlQuery(args[i]);
        statements.addInsert(
            TableDescriptor.forConnector("filesystem")
                .format("csv")
                .schema(Schema.newBuilder().fromResolvedSchema(query.getResolvedSchema()).build())
                .option("path", args[1] + "/" + ++outputs)
                .option("csv.field-delimiter", "\t")
                .option("csv.disable-quote-character", "true")
                .build(),
            query);
      } else {
        tables.executeSql(
            "CREATE TABLE "
                + args[i]
                + " WITH ('connector'='filesystem', 'format'='csv', 'path'='"
                + args[0]
                + "/"
                + args[i].split("\\(")[0]
                + (CHECKPOINTS == null ? "" : "', 'source.monitor-interval'='500ms")
                + "', 'csv.field-delimiter'='\t', 'csv.null-literal'='', 'csv.disable-quote-character'='true')");
      }
    }
    statements.execute().await();
    System.exit(0);
  }

  /** The checkpoints are as Pannage's are by default, and Flink's options for speed are on. */
  private static void stream(Configuration config) {
    config.setString("execution.runtime-mode", "STREAMING");
    config.setString("execution.checkpointing.interval", CHECKPOINTS);
    config.setString("execution.checkpointing.min-pause", CHECKPOINTS);
    config.setString("execution.checkpointing.dir", "file:" + Path.of("state").toAbsolutePath());
    config.setString("restart-strategy.type", "none");
    config.setString("pipeline.object-reuse", "true");
    config.setString("table.exec.mini-batch.enabled", "true");
    config.setString("table.exec.mini-batch.allow-latency", "200ms");
    config.setString("table.exec.mini-batch.size", "100000");
    config.setString("table.optimizer.agg-phase-strategy", "TWO_PHASE");
  }
}
