package dev.pannage.udf;

import dev.pannage.call.UserClass;
import dev.pannage.io.Selection;
import dev.pannage.storage.LoadPlanner;
import dev.pannage.storage.StorageCall;
import dev.pannage.type.Field;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Map;
import org.apache.flink.configuration.description.Description;
import org.apache.flink.util.InstantiationUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.pig.LoadCaster;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.builtin.Utf8StorageConverter;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.impl.util.Utils;
import org.jspecify.annotations.Nullable;

/** Calls a LoadFunc as Pig does before a job, in the same order. */
public final class LoaderFrontEnd implements LoadPlanner {
  @Override
  public Description describe(
      UserClass function, String path, String folder, Map<String, String> properties) {
    return FrontEnd.ask(
        properties,
        environment -> {
          LoadFunc loader = instantiate(function);
          String location = loader.relativeToAbsolutePath(path, new Path(folder));
          return new Description(
              location == null ? path : location,
              loader instanceof LoadMetadata,
              casterName(loader.getLoadCaster(), function),
              FrontEnd.orNone(loader.getShipFiles()),
              FrontEnd.orNone(loader.getCacheFiles()));
        });
  }

  /** A caster that can be given arguments may differ from one loader to the next. */
  private static @Nullable String casterName(@Nullable LoadCaster caster, UserClass loader) {
    if (caster == null || caster.getClass() == Utf8StorageConverter.class) {
      return null;
    }
    Constructor<?>[] constructors = caster.getClass().getConstructors();
    return constructors.length == 1 && constructors[0].getParameterCount() == 0
        ? caster.getClass().getName()
        : loader.name() + loader.arguments();
  }

  static LoadFunc instantiate(UserClass function) throws ReflectiveOperationException {
    return UserCode.instantiate(LoadFunc.class, function.name(), function.arguments());
  }

  static LoadFunc signed(StorageCall load) throws ReflectiveOperationException {
    LoadFunc loader = instantiate(load.call().function());
    loader.setUDFContextSignature(load.signature());
    return loader;
  }

  @Override
  public @Nullable List<Field> schema(StorageCall load) {
    return FrontEnd.ask(load.properties(), environment -> schema(signed(load), load));
  }

  private static @Nullable List<Field> schema(LoadFunc loader, StorageCall load)
      throws IOException {
    if (!(loader instanceof LoadMetadata metadata)) {
      return null;
    }
    Job job = HadoopJobs.before(load);
    if (load.fields() != null) {
      job.getConfiguration()
          .set(
              Utils.getScriptSchemaKey(load.signature()),
              ObjectSerializer.serialize(PigSchemas.toSchema(load.fields())));
    }
    return PigSchemas.fromResourceSchema(metadata.getSchema(load.ownLocation(), job));
  }

  @Override
  public Work plan(StorageCall load, Selection selection) {
    return FrontEnd.ask(
        load.properties(),
        environment -> {
          LoadFunc asked = signed(load);
          PushDown pushDown = new PushDown(load, schema(asked, load), selection);
          pushDown.filter(asked);
          List<Integer> projection = pushDown.project(asked);

          LoadFunc loader = signed(load);
          Job job = HadoopJobs.before(load);
          job.getConfiguration().set("pig.loader.signature", load.signature());
          loader.setLocation(load.ownLocation(), job);
          Orders orders = new Orders(HadoopJobs.handOver(load, job, environment), projection);
          PigSplits splits = new PigSplits(loader, job);
          return new Work(
              InstantiationUtil.serializeObject(orders), splits.serialized(), splits.size());
        });
  }
}
