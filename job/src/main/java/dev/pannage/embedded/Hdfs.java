package dev.pannage.embedded;

import dev.pannage.extension.ClassPath;
import dev.pannage.extension.Library;
import dev.pannage.registry.Maven;
import java.io.IOException;
import java.net.URI;
import java.util.Iterator;
import java.util.stream.Stream;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.FileSystemFactory;
import org.apache.flink.core.fs.PluginFileSystemFactory;
import org.apache.flink.core.plugin.PluginManager;

/**
 * HDFS for an embedded Flink. Hadoop's client is fetched and loaded only when a path needs it, and
 * reads its settings from the folder that {@code HADOOP_CONF_DIR} names.
 */
public final class Hdfs implements FileSystemFactory, PluginManager {
  private Configuration settings = new Configuration();

  private Hdfs() {}

  /** Adds it to the file systems of this process. A cluster has its own. */
  public static void install() {
    FileSystem.initialize(new Configuration(), new Hdfs());
  }

  @Override
  public <P> Iterator<P> load(Class<P> service) {
    return Stream.of(this).filter(service::isInstance).map(service::cast).iterator();
  }

  @Override
  public String getScheme() {
    return "hdfs";
  }

  @Override
  public void configure(Configuration flink) {
    settings = flink;
  }

  @Override
  public FileSystem create(URI root) throws IOException {
    ClassPath hadoop = new ClassPath(Maven.fetch(Library.HADOOP));
    FileSystemFactory factory =
        PluginFileSystemFactory.of(
            hadoop
                .loader()
                .create(
                    FileSystemFactory.class, "org.apache.flink.runtime.fs.hdfs.HadoopFsFactory"));
    factory.configure(settings);
    return factory.create(root);
  }
}
