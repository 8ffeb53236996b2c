package barn;

import java.io.IOException;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.pig.Expression;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.LoadPushDown;
import org.apache.pig.PigWarning;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceStatistics;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.impl.util.Utils;

/** Reads "day name kg" from NAME.ledger. A fourth field tells what the loader has been asked. */
public class Ledger extends LoadFunc implements LoadMetadata, LoadPushDown {
  private String signature;
  private RecordReader<?, ?> lines;

  private Properties asked() {
    return UDFContext.getUDFContext().getUDFProperties(getClass(), new String[] {signature});
  }

  @Override
  public void setUDFContextSignature(String signature) {
    this.signature = signature;
  }

  @Override
  public String relativeToAbsolutePath(String location, Path folder) throws IOException {
    return getAbsolutePath(location + ".ledger", folder);
  }

  @Override
  public ResourceSchema getSchema(String location, Job job) throws IOException {
    return new ResourceSchema(
        Utils.getSchemaFromString("day:chararray, name:chararray, kg:int, asked:chararray"));
  }

  @Override
  public ResourceStatistics getStatistics(String location, Job job) {
    return null;
  }

  @Override
  public String[] getPartitionKeys(String location, Job job) {
    return new String[] {"day"};
  }

  @Override
  public void setPartitionFilter(Expression filter) {
    asked().setProperty("filter", filter.toString());
  }

  @Override
  public List<OperatorSet> getFeatures() {
    return List.of(OperatorSet.PROJECTION);
  }

  @Override
  public RequiredFieldResponse pushProjection(RequiredFieldList fields) {
    asked().setProperty("fields", fields.toString());
    return new RequiredFieldResponse(true);
  }

  @Override
  public void setLocation(String location, Job job) throws IOException {
    FileInputFormat.setInputPaths(job, location);
  }

  @Override
  public InputFormat<?, ?> getInputFormat() {
    return new TextInputFormat();
  }

  @Override
  public void prepareToRead(RecordReader reader, PigSplit split) {
    lines = reader;
  }

  @Override
  public Tuple getNext() throws IOException {
    try {
      while (lines.nextKeyValue()) {
        String[] words = lines.getCurrentValue().toString().split(" ");
        if (words.length == 3) {
          return project(words[0], words[1], Integer.valueOf(words[2]));
        }
        warn("not three words", PigWarning.UDF_WARNING_1);
      }
      return null;
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }

  private Tuple project(String day, String name, int kg) {
    String fields = asked().getProperty("fields", "[0,1,2,3]");
    Object[] all = {day, name, kg, fields + " " + asked().getProperty("filter", "unfiltered")};
    Tuple row = TupleFactory.getInstance().newTuple();
    for (int i = 0; i < all.length; i++) {
      if (fields.contains(Integer.toString(i))) {
        row.append(all[i]);
      }
    }
    return row;
  }
}
