package farm;

import java.io.IOException;
import java.util.Properties;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.UDFContext;

/** Tells what it learnt while the script was compiled, and what the job has set. */
public class Recall extends EvalFunc<String> {
  private String signature;

  @Override
  public void setUDFContextSignature(String signature) {
    this.signature = signature;
  }

  private Properties memory() {
    return UDFContext.getUDFContext().getUDFProperties(getClass(), new String[] {signature});
  }

  @Override
  public Schema outputSchema(Schema input) {
    memory().setProperty("name", input.getFields().get(0).alias);
    return new Schema(new Schema.FieldSchema("recalled", DataType.CHARARRAY));
  }

  @Override
  public String exec(Tuple input) throws IOException {
    UDFContext context = UDFContext.getUDFContext();
    return String.join(
        " ",
        memory().getProperty("name"),
        DataType.findTypeName(getInputSchema().getField(0).type),
        context.getJobConf().get("farm.owner"),
        context.isFrontend() ? "front" : "back");
  }
}
