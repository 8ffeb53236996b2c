package dev.pannage.streaming;

import dev.pannage.builtin.WindowShape;
import dev.pannage.plan.Origin;
import dev.pannage.window.Closing;

/** A statement that keeps rows until their window closes. */
public final class Windowed {
  private final String name;
  private final Origin origin;
  private final Closing closing;
  final Fingerprint fingerprint = new Fingerprint();

  Windowed(String name, Origin origin, Closing closing) {
    this.name = name;
    this.origin = origin;
    this.closing = closing;
  }

  /** No other LOAD or windowed statement of the job has it. */
  public String name() {
    return name;
  }

  public Origin origin() {
    return origin;
  }

  public WindowShape shape() {
    return closing.shape();
  }

  /** Changes with whatever gives its state another layout or another meaning, but the zone. */
  public String fingerprint() {
    return Fingerprint.digest(closing + " " + fingerprint);
  }
}
