package dev.pannage.site;

import dev.pannage.data.BagBuilder;
import dev.pannage.data.RowWriter;
import dev.pannage.data.Secrets;
import dev.pannage.data.Text;
import dev.pannage.data.Values;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One call in generated code: where it stands in the script, and the buffers that it reuses. A
 * value built in those buffers is valid until the site is called again.
 */
public final class Site {
  private static final int EXAMPLE_LENGTH = 80;

  private final Location location;
  private final List<String> arguments;
  private final Workspace workspace;
  private final Workspace.@Nullable Tally[] tallies = new Workspace.Tally[Warning.values().length];
  private final RowWriter scratch = new RowWriter();
  private boolean seesLines;
  private @Nullable BagBuilder bag;
  private @Nullable Site inner;
  private @Nullable Text cachedKey;
  private @Nullable Object cached;

  public Site(Location location, List<String> arguments, Workspace workspace) {
    this.location = location;
    this.arguments = arguments;
    this.workspace = workspace;
  }

  public Workspace workspace() {
    return workspace;
  }

  /** One of the arguments that DEFINE gave the function. */
  public @Nullable String argument(int index) {
    return index < arguments.size() ? arguments.get(index) : null;
  }

  public RowWriter scratch() {
    scratch.clear();
    return scratch;
  }

  public BagBuilder bag() {
    if (bag == null) {
      bag = new BagBuilder(workspace.spillSpace());
    }
    return bag.reset();
  }

  /** A site at the same place with buffers of its own, for the members of a nested value. */
  public Site inner() {
    if (inner == null) {
      inner = new Site(location, arguments, workspace);
      inner.seesLines = seesLines;
    }
    return inner;
  }

  /** What {@code compile} made of the text, which is made again only when the text changes. */
  public <T> T compiled(Text source, Class<T> type, BiFunction<String, Site, T> compile) {
    if (cachedKey == null || !cachedKey.sameBytes(source)) {
      cached = compile.apply(source.toString(), this);
      cachedKey = (Text) Values.retain(source);
    }
    return type.cast(Objects.requireNonNull(cached));
  }

  /** The state of a function that keeps some between rows. */
  public <T> T state(Class<T> type, Function<Site, T> create) {
    if (cached == null) {
      cached = create.apply(this);
    }
    return type.cast(cached);
  }

  /** Notes that the site sees each row while its input is still at that row's line. */
  public Site atCurrentLine() {
    seesLines = true;
    return this;
  }

  private @Nullable CurrentLine line() {
    return seesLines ? workspace.line() : null;
  }

  /** Whether the row is a file's header, which one warning has been given for. */
  public boolean isAtHeader() {
    CurrentLine line = line();
    return line != null && line.isReportedAsHeader();
  }

  private String describeLine() {
    CurrentLine line = line();
    return line == null ? "" : line.describe();
  }

  /** Counts a warning. The example is rendered only the first time. */
  public void warn(Warning warning, Object example) {
    warn(warning, example, this::describeLine);
  }

  /** Counts a warning if this site has given it before, which spares the caller an example. */
  @SuppressWarnings("EnumOrdinal") // An index that never leaves this object.
  public boolean warnAgain(Warning warning) {
    Workspace.Tally tally = tallies[warning.ordinal()];
    if (tally != null) {
      tally.count++;
    }
    return tally != null;
  }

  /** Counts a warning about another line, given as {@link CurrentLine#describe} would. */
  @SuppressWarnings("EnumOrdinal") // An index that never leaves this object.
  public void warn(Warning warning, Object example, Supplier<String> line) {
    Workspace.Tally tally = tallies[warning.ordinal()];
    if (tally == null) {
      tally =
          workspace.tally(
              location, warning, () -> quote(example) + workspace.inFile() + line.get());
      tallies[warning.ordinal()] = tally;
    }
    tally.count++;
  }

  public LocatedException failure(String code, String message) {
    return failure(code, message, List.of());
  }

  /** Each of the details is a line below the excerpt. */
  public LocatedException failure(String code, String message, List<String> details) {
    return failure(code, message, details, RejectedRowException.CODES.contains(code));
  }

  private LocatedException failure(
      String code, String message, List<String> details, boolean isTheRowsFault) {
    String placed = message + workspace.inFile() + describeLine();
    return isTheRowsFault
        ? new RejectedRowException(location, code, placed, details)
        : new LocatedException(location, code, placed, details);
  }

  /** Turns what a function threw into an error at this site. */
  public RuntimeException failedCall(String function, RuntimeException cause) {
    if (cause instanceof LocatedException) {
      return cause;
    }
    String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    return failure(
        "FUNCTION_FAILED",
        function + " failed: " + reason,
        List.of(),
        cause instanceof IllegalArgumentException);
  }

  /** The start of a value, as a warning shows it. */
  public static String quote(Object example) {
    String whole = example.toString();
    // Credentials are hidden first, since half of one would not be recognized.
    String text = Secrets.hide(whole.substring(0, Math.min(whole.length(), 16 * EXAMPLE_LENGTH)));
    String shown =
        text.length() > EXAMPLE_LENGTH ? text.substring(0, EXAMPLE_LENGTH) + "..." : text;
    return "'" + shown.replace("\t", "\\t").replaceAll("\\p{Cc}", "?") + "'";
  }
}
