package dev.pannage.stage;

import dev.pannage.data.Secrets;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;
import org.jspecify.annotations.Nullable;

/**
 * A stage as it is shipped to the tasks: Java source that holds none of the user's text, and the
 * objects that the source refers to by number.
 */
public final class StageCode implements Serializable {
  public static final String CLASS_NAME = "Stage";

  private static final long serialVersionUID = 1L;
  private static final int MAX_CACHED = 64;

  /** Parallel tasks share a class, and so the JIT's work on it. */
  private static final Map<String, Compilation> COMPILED = new LinkedHashMap<>();

  private final String source;
  private final List<Serializable> resources;
  private final Map<Long, Integer> secrets = Secrets.fingerprints();

  public StageCode(String source, List<Serializable> resources) {
    this.source = source;
    this.resources = new ArrayList<>(resources);
  }

  public String source() {
    return source;
  }

  public List<Serializable> resources() {
    return resources;
  }

  public Program newProgram() throws ReflectiveOperationException {
    Secrets.adopt(secrets);
    return compile().getConstructor().newInstance();
  }

  /** Compiles the source, unless this JVM has done so lately. */
  public Class<? extends Program> compile() {
    Compilation compilation;
    synchronized (COMPILED) {
      if (COMPILED.size() > MAX_CACHED) {
        COMPILED.remove(COMPILED.keySet().iterator().next());
      }
      compilation = COMPILED.computeIfAbsent(source, first -> new Compilation());
    }
    return compilation.of(source);
  }

  /**
   * Compiles stages for the tasks of this JVM, while their job is being submitted and scheduled.
   */
  public static void compileAhead(List<StageCode> stages) {
    Thread compiler = new Thread(() -> stages.forEach(StageCode::compile), "Pannage code");
    // A task that meets the same fault reports it.
    compiler.setUncaughtExceptionHandler((thread, fault) -> {});
    compiler.setDaemon(true);
    compiler.start();
  }

  /** Whoever needs a class first makes it, and holds up only those who need the same one. */
  private static final class Compilation {
    private @Nullable Class<? extends Program> result;

    synchronized Class<? extends Program> of(String source) {
      if (result == null) {
        result = cook(source);
      }
      return result;
    }
  }

  private static Class<? extends Program> cook(String source) {
    SimpleCompiler compiler = new SimpleCompiler();
    compiler.setParentClassLoader(StageCode.class.getClassLoader());
    try {
      compiler.cook(source);
      return compiler.getClassLoader().loadClass(CLASS_NAME).asSubclass(Program.class);
    } catch (CompileException | ClassNotFoundException e) {
      throw new IllegalStateException("generated code does not compile:\n" + source, e);
    }
  }
}
