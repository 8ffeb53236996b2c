package dev.pannage.stage;

import dev.pannage.data.Secrets;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/**
 * A stage as it is shipped to the tasks: Java source that holds none of the user's text, and the
 * objects that the source refers to by number.
 */
public final class StageCode implements Serializable {
  public static final String CLASS_NAME = "Stage";

  private static final long serialVersionUID = 1L;
  private static final int MAX_CACHED = 64;

  /** Parallel tasks share a class, and so the JIT's work on it. */
  private static final Map<String, Class<? extends Program>> COMPILED = new LinkedHashMap<>();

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
    synchronized (COMPILED) {
      if (COMPILED.size() > MAX_CACHED) {
        COMPILED.remove(COMPILED.keySet().iterator().next());
      }
      return COMPILED.computeIfAbsent(source, StageCode::cook);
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
