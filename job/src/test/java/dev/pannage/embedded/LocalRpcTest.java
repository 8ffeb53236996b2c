package dev.pannage.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.flink.runtime.rpc.FencedRpcEndpoint;
import org.apache.flink.runtime.rpc.FencedRpcGateway;
import org.apache.flink.runtime.rpc.RpcServer;
import org.apache.flink.runtime.rpc.RpcService;
import org.apache.flink.runtime.rpc.exceptions.EndpointNotStartedException;
import org.apache.flink.runtime.rpc.exceptions.FencingTokenException;
import org.apache.flink.runtime.rpc.exceptions.RecipientUnreachableException;
import org.apache.flink.runtime.rpc.exceptions.RpcConnectionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class LocalRpcTest {
  private final CompletableFuture<Throwable> fatal = new CompletableFuture<>();
  private final LocalRpc rpc = new LocalRpc(fatal::complete);
  private final Notebook notebook = new Notebook(rpc);

  public interface Notes extends FencedRpcGateway<String> {
    void write(int note);

    CompletableFuture<List<Integer>> read();

    CompletableFuture<String> echo(CompletableFuture<String> later);

    void fail(Error error);

    CompletableFuture<String> refuse() throws IOException;
  }

  public static final class Notebook extends FencedRpcEndpoint<String> implements Notes {
    final CompletableFuture<Void> woundUp = new CompletableFuture<>();
    private final List<Integer> notes = new ArrayList<>();

    Notebook(RpcService rpc) {
      super(rpc, "leader");
    }

    @Override
    public void write(int note) {
      validateRunsInMainThread();
      notes.add(note);
    }

    @Override
    public CompletableFuture<List<Integer>> read() {
      return CompletableFuture.completedFuture(List.copyOf(notes));
    }

    @Override
    public CompletableFuture<String> echo(CompletableFuture<String> later) {
      return later.thenApply(word -> word + word);
    }

    @Override
    public void fail(Error error) {
      throw error;
    }

    @Override
    public CompletableFuture<String> refuse() throws IOException {
      throw new IOException("no");
    }

    @Override
    protected CompletableFuture<Void> onStop() {
      return woundUp;
    }
  }

  @AfterEach
  void close() throws Exception {
    notebook.woundUp.complete(null);
    rpc.closeAsync().get();
  }

  private Notes connect(String token) {
    return rpc.connect(notebook.getAddress(), token, Notes.class).join();
  }

  private Notes started() {
    notebook.start();
    return connect("leader");
  }

  private static Throwable failureOf(CompletableFuture<?> answer) {
    return answer.handle((value, failure) -> failure).join();
  }

  @Test
  void callsArriveInOrder() {
    Notes notes = started();
    IntStream.range(0, 1000).forEach(notes::write);

    assertThat(notes.read().join()).isEqualTo(IntStream.range(0, 1000).boxed().toList());
    assertThat(notes.getFencingToken()).isEqualTo("leader");
  }

  @Test
  void aCallerMayWaitForOneAnswerWhileItHandlesAnother() {
    Notes notes = started();
    CompletableFuture<String> word = new CompletableFuture<>();
    CompletableFuture<List<Integer>> both = notes.echo(word).thenApply(echo -> notes.read().join());
    notes.write(1);
    notes.read().join();

    notebook.getSelfGateway(RpcServer.class).runAsync(() -> word.complete("a"));

    assertThat(both.join()).containsExactly(1);
  }

  @Test
  void failuresReachTheCallerUnwrapped() throws IOException {
    Notes notes = started();

    assertThat(failureOf(notes.refuse())).isInstanceOf(IOException.class);
    assertThat(failureOf(notes.echo(CompletableFuture.failedFuture(new EOFException()))))
        .isInstanceOf(EOFException.class);
  }

  @Test
  void onlyAnErrorOfTheJvmIsFatal() {
    Notes notes = started();
    notes.fail(new AssertionError());
    notes.fail(new OutOfMemoryError());

    assertThat(fatal.join()).isInstanceOf(OutOfMemoryError.class);
  }

  @Test
  void callsForAnotherLeaderAreRefused() {
    Notes notes = started();
    connect("former").write(1);

    assertThat(failureOf(connect("former").read())).isInstanceOf(FencingTokenException.class);
    assertThat(notes.read().join()).isEmpty();
  }

  @Test
  void anEndpointTakesCallsFromItsStartUntilItHasWoundUp() {
    Notes notes = connect("leader");
    notes.write(1);
    assertThat(failureOf(notes.read())).isInstanceOf(EndpointNotStartedException.class);

    notebook.start();
    CompletableFuture<Void> ended = notebook.closeAsync();
    notes.write(2);
    assertThat(notes.read().join()).containsExactly(2);
    assertThat(ended).isNotDone();

    notebook.woundUp.complete(null);
    ended.join();
    assertThat(failureOf(notes.read())).isInstanceOf(RecipientUnreachableException.class);
    assertThat(failureOf(rpc.connect("nobody", Notes.class)))
        .isInstanceOf(RpcConnectionException.class);
  }
}
