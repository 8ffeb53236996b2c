package barn;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Properties;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.pig.PigWarning;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceStatistics;
import org.apache.pig.StoreFunc;
import org.apache.pig.StoreMetadata;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.UDFContext;

/** Writes name=value for the first field, and notes its last calls in LOCATION.journal. */
public class Journal extends StoreFunc implements StoreMetadata {
  private String signature;
  private RecordWriter<Object, Object> lines;

  private Properties kept() {
    return UDFContext.getUDFContext().getUDFProperties(getClass(), new String[] {signature});
  }

  private static void note(String location, String call) throws IOException {
    java.nio.file.Path out = java.nio.file.Path.of(new Path(location).toUri().getPath());
    Files.writeString(
        java.nio.file.Path.of(out + ".journal"),
        call + (Files.exists(out.resolve("_SUCCESS")) ? " after the commit\n" : "\n"),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }

  @Override
  public void setStoreFuncUDFContextSignature(String signature) {
    this.signature = signature;
  }

  @Override
  public void checkSchema(ResourceSchema schema) throws IOException {
    if (schema.getFields()[0].getType() == DataType.BAG) {
      throw new IOException("a journal holds no bags");
    }
    kept().setProperty("name", schema.getFields()[0].getName());
  }

  @Override
  public void setStoreLocation(String location, Job job) {
    FileOutputFormat.setOutputPath(job, new Path(location));
  }

  @Override
  public OutputFormat<Object, Object> getOutputFormat() {
    return new TextOutputFormat<>();
  }

  @Override
  @SuppressWarnings("unchecked")
  public void prepareToWrite(RecordWriter writer) {
    lines = writer;
  }

  @Override
  public void putNext(Tuple row) throws IOException {
    if ("wolf".equals(row.get(0))) {
      throw new IOException("no wolves");
    }
    if (row.get(0) == null) {
      warn("nothing to write", PigWarning.UDF_WARNING_2);
      return;
    }
    try {
      lines.write(null, kept().getProperty("name") + "=" + row.get(0));
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }

  @Override
  public void storeStatistics(ResourceStatistics statistics, String location, Job job) {}

  @Override
  public void storeSchema(ResourceSchema schema, String location, Job job) throws IOException {
    note(location, "storeSchema " + schema);
  }

  @Override
  public void cleanupOnSuccess(String location, Job job) throws IOException {
    note(location, "cleanupOnSuccess");
  }

  @Override
  public void cleanupOnFailure(String location, Job job) throws IOException {
    note(location, "cleanupOnFailure");
    super.cleanupOnFailure(location, job);
  }
}
