package dev.pannage.harness;

import java.io.File;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.util.TemporaryClassLoaderContext;

/**
 * A real HDFS of one name node and one data node. It has a class loader of its own, so that Pannage
 * cannot find Hadoop on the tests' class path.
 */
public final class LoopbackHdfs implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";

  private final Object cluster;

  public LoopbackHdfs(Path storage) throws Exception {
    List<URL> jars = new ArrayList<>();
    for (File jar : new File("target/hdfs").listFiles()) {
      jars.add(jar.toURI().toURL());
    }
    ClassLoader hadoop =
        new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    try (TemporaryClassLoaderContext unused = TemporaryClassLoaderContext.of(hadoop)) {
      Class<?> configuration = hadoop.loadClass("org.apache.hadoop.conf.Configuration");
      Object settings = configuration.getConstructor().newInstance();
      Method set = configuration.getMethod("set", String.class, String.class);
      set.invoke(settings, "hdfs.minidfs.basedir", storage.toString());
      set.invoke(settings, "dfs.datanode.hostname", LOOPBACK);
      set.invoke(settings, "hadoop.http.logs.enabled", "false");
      Object builder =
          hadoop
              .loadClass("org.apache.hadoop.hdfs.MiniDFSCluster$Builder")
              .getConstructor(configuration)
              .newInstance(settings);
      cluster = call(builder, "build");
    }
  }

  private static Object call(Object target, String method) throws ReflectiveOperationException {
    return target.getClass().getMethod(method).invoke(target);
  }

  /** Such as {@code hdfs://127.0.0.1:40123}. */
  public String root() throws ReflectiveOperationException {
    return "hdfs://" + LOOPBACK + ":" + call(cluster, "getNameNodePort");
  }

  @Override
  public void close() throws ReflectiveOperationException {
    call(cluster, "shutdown");
  }
}
