package dev.pannage.flink;

import org.apache.flink.runtime.jobgraph.OperatorID;
import org.apache.flink.runtime.operators.coordination.OperatorCoordinator;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.AbstractStreamOperatorFactory;
import org.apache.flink.streaming.api.operators.CoordinatedOperatorFactory;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperatorFactory;
import org.apache.flink.streaming.api.operators.StreamOperator;
import org.apache.flink.streaming.api.operators.StreamOperatorParameters;
import org.apache.flink.streaming.api.operators.collect.CollectCoordinationResponse;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.SerializedValue;

/** Hands a DUMP's lines to its {@link Postbox}, and prints them itself once the client has gone. */
final class Poster extends AbstractStreamOperatorFactory<Void>
    implements OneInputStreamOperatorFactory<byte[], Void>, CoordinatedOperatorFactory<Void> {
  private static final long serialVersionUID = 1L;
  private static final long WAIT_MILLIS = 20;

  @Override
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Flink's signature.
  public <T extends StreamOperator<Void>> T createStreamOperator(
      StreamOperatorParameters<Void> parameters) {
    return (T) new Operator(parameters);
  }

  @Override
  public Class<? extends StreamOperator<Void>> getStreamOperatorClass(ClassLoader classLoader) {
    return Operator.class;
  }

  @Override
  public OperatorCoordinator.Provider getCoordinatorProvider(String name, OperatorID operator) {
    return new Postbox.Provider(operator);
  }

  private static final class Operator extends AbstractStreamOperator<Void>
      implements OneInputStreamOperator<byte[], Void> {
    private static final long serialVersionUID = 1L;

    Operator(StreamOperatorParameters<Void> parameters) {
      super(parameters);
    }

    @Override
    public void processElement(StreamRecord<byte[]> piece) throws Exception {
      offer(piece.getValue());
    }

    /** No checkpoint covers a row that has not been printed. */
    @Override
    public void prepareSnapshotPreBarrier(long checkpoint) throws Exception {
      offer(new byte[0]);
    }

    @Override
    public void finish() throws Exception {
      offer(new byte[0]);
    }

    private void offer(byte[] piece) throws Exception {
      CollectCoordinationResponse answer = ask(piece);
      for (;
          Postbox.Verdict.valueOf(answer.getVersion()) == Postbox.Verdict.WAIT;
          answer = ask(piece)) {
        Thread.sleep(WAIT_MILLIS);
      }
      if (Postbox.Verdict.valueOf(answer.getVersion()) == Postbox.Verdict.NO_CLIENT) {
        Postbox.piecesOf(answer).forEach(System.out::writeBytes);
        System.out.writeBytes(piece);
        System.out.flush();
      }
    }

    private CollectCoordinationResponse ask(byte[] piece) throws Exception {
      return (CollectCoordinationResponse)
          getContainingTask()
              .getEnvironment()
              .getOperatorCoordinatorEventGateway()
              .sendRequestToCoordinator(
                  getOperatorID(), new SerializedValue<>(new Postbox.Offer(piece)))
              .get();
    }
  }
}
