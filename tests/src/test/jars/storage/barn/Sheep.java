package barn;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.pig.LoadFunc;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;

/** Reads no file: flock://N is N splits of sheep.size numbers, each with the id of its task. */
public class Sheep extends LoadFunc {
  public static class Flock extends InputSplit implements Writable {
    int number;

    public long getLength() {
      return 100 << 20;
    }

    public String[] getLocations() {
      return new String[0];
    }

    public void write(DataOutput out) throws IOException {
      out.writeInt(number);
    }

    public void readFields(DataInput in) throws IOException {
      number = in.readInt();
    }
  }

  public static class Counting extends RecordReader<String, Integer> {
    private String task;
    private int value;
    private int end;

    public void initialize(InputSplit split, TaskAttemptContext context) {
      int size = context.getConfiguration().getInt("sheep.size", 1);
      task = context.getTaskAttemptID().toString();
      value = ((Flock) split).number * size;
      end = value + size;
    }

    public boolean nextKeyValue() {
      return ++value <= end;
    }

    public String getCurrentKey() {
      return task;
    }

    public Integer getCurrentValue() {
      return value;
    }

    public float getProgress() {
      return 0;
    }

    public void close() {}
  }

  private Counting reader;

  @Override
  public String relativeToAbsolutePath(String location, Path folder) {
    return location;
  }

  @Override
  public void setLocation(String location, Job job) {
    job.getConfiguration().set("sheep.flocks", location.substring("flock://".length()));
  }

  @Override
  public InputFormat<String, Integer> getInputFormat() {
    return new InputFormat<>() {
      public List<InputSplit> getSplits(JobContext job) {
        List<InputSplit> flocks = new ArrayList<>();
        while (flocks.size() < job.getConfiguration().getInt("sheep.flocks", 0)) {
          Flock flock = new Flock();
          flock.number = flocks.size();
          flocks.add(flock);
        }
        return flocks;
      }

      public Counting createRecordReader(InputSplit split, TaskAttemptContext context) {
        return new Counting();
      }
    };
  }

  @Override
  public void prepareToRead(RecordReader reader, PigSplit split) {
    this.reader = (Counting) reader;
  }

  @Override
  public Tuple getNext() {
    return reader.nextKeyValue()
        ? TupleFactory.getInstance()
            .newTuple(List.of(reader.getCurrentValue(), reader.getCurrentKey()))
        : null;
  }
}
