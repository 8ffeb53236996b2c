package farm;

import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.io.PigNullableWritable;

public class Modulo extends Partitioner<PigNullableWritable, Writable> {
  @Override
  public int getPartition(PigNullableWritable key, Writable value, int tasks) {
    Object number = key.getValueAsPigType();
    return (Integer) (number instanceof Tuple tuple ? tuple.getAll().get(0) : number) % tasks;
  }
}
