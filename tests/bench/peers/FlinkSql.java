import org.apache.flink.configuration.Configuration;
import org.apache.flink.table.api.Schema;
import org.apache.flink.table.api.TableDescriptor;
import org.apache.flink.table.api.TableEnvironment;

/** Arguments: data folder, output folder, then {@code table(columns)} entries and queries. */
public final class FlinkSql {
  public static void main(String[] args) throws Exception {
    var config = new Configuration();
    config.setString("execution.runtime-mode", "BATCH");
    config.setString("parallelism.default", "" + Runtime.getRuntime().availableProcessors());
    config.setString("taskmanager.memory.managed.size", "3g");
    config.setString("taskmanager.memory.network.min", "256m");
    config.setString("taskmanager.memory.network.max", "256m");
    config.setString("rest.bind-address", "127.0.0.1");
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
                + "', 'csv.field-delimiter'='\t', 'csv.null-literal'='', 'csv.disable-quote-character'='true')");
      }
    }
    statements.execute().await();
    System.exit(0);
  }
}
