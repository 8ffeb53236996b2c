package dev.pannage.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import org.apache.flink.api.common.JobStatus;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;

/** A JobManager's REST endpoint. */
record Rest(int port) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final ObjectMapper JSON = new ObjectMapper();

  URI uri(String path) {
    return URI.create("http://127.0.0.1:" + port + path);
  }

  JsonNode get(String path) throws IOException, InterruptedException {
    return send(HttpRequest.newBuilder(uri(path)));
  }

  /** Those that are registered. A JobManager that is starting answers 404 or 503, and has none. */
  JsonNode taskManagers() throws IOException, InterruptedException {
    return send(HttpRequest.newBuilder(uri("/taskmanagers")), 200, 404, 503).path("taskmanagers");
  }

  /** Gives the jar's id. */
  String upload(Path jar) throws IOException, InterruptedException {
    String boundary = UUID.randomUUID().toString();
    String head =
        "--"
            + boundary
            + "\r\nContent-Disposition: form-data; name=\"jarfile\"; filename=\"job.jar\"\r\n\r\n";
    HttpRequest.Builder request =
        HttpRequest.newBuilder(uri("/jars/upload"))
            .header("Content-Type", "multipart/form-data; boundary=" + boundary)
            .POST(
                BodyPublishers.concat(
                    BodyPublishers.ofString(head),
                    BodyPublishers.ofFile(jar),
                    BodyPublishers.ofString("\r\n--" + boundary + "--\r\n")));
    return Path.of(send(request).required("filename").asText()).getFileName().toString();
  }

  /** Gives the job's id. */
  String run(String jar, int parallelism, String... words)
      throws IOException, InterruptedException {
    String body =
        JSON.writeValueAsString(Map.of("parallelism", parallelism, "programArgsList", words));
    return send(HttpRequest.newBuilder(uri("/jars/" + jar + "/run"))
            .POST(BodyPublishers.ofString(body)))
        .required("jobid")
        .asText();
  }

  /** Stops the job with a savepoint in the folder, and gives the savepoint's path. */
  String stop(String id, Path folder) throws IOException, InterruptedException {
    String body = JSON.writeValueAsString(Map.of("targetDirectory", "file:" + folder));
    String request =
        send(
                HttpRequest.newBuilder(uri("/jobs/" + id + "/stop"))
                    .POST(BodyPublishers.ofString(body)),
                202)
            .required("request-id")
            .asText();
    JsonNode outcome =
        Workplace.waitFor("the savepoint of " + id)
            .until(
                () -> get("/jobs/" + id + "/savepoints/" + request).path("operation"),
                JsonNode::isObject);
    assertThat(outcome.has("location")).as("%s", outcome).isTrue();
    return outcome.required("location").asText();
  }

  /** The jobs' summaries by id. Unlike their details, Flink does not cache these. */
  Map<String, JsonNode> jobs() throws IOException, InterruptedException {
    Map<String, JsonNode> jobs = new HashMap<>();
    get("/jobs/overview").path("jobs").forEach(job -> jobs.put(job.required("jid").asText(), job));
    return jobs;
  }

  /** Waits until the job's summary meets the condition, or the job has ended. */
  JsonNode await(String id, Predicate<JsonNode> condition) {
    return Workplace.waitFor("the job " + id)
        .until(
            () -> jobs().get(id),
            job -> job != null && (condition.test(job) || state(job).isGloballyTerminalState()));
  }

  JsonNode awaitSuccess(String id) throws IOException, InterruptedException {
    JsonNode job = await(id, running -> false);
    assertThat(state(job))
        .as("the job whose last failure was %s", failures(id).path(0).path("stacktrace").asText())
        .isEqualTo(JobStatus.FINISHED);
    return job;
  }

  /** What has made a job restart tasks or fail, the latest first. */
  JsonNode failures(String id) throws IOException, InterruptedException {
    return get("/jobs/" + id + "/exceptions").required("exceptionHistory").required("entries");
  }

  private static JobStatus state(JsonNode job) {
    return JobStatus.valueOf(job.required("state").asText());
  }

  /** While the JobManager starts, it answers 503 with a body that has no results. */
  private static JsonNode send(HttpRequest.Builder request)
      throws IOException, InterruptedException {
    return send(request, 200, 503);
  }

  private static JsonNode send(HttpRequest.Builder request, Integer... expected)
      throws IOException, InterruptedException {
    HttpResponse<String> response =
        HTTP.send(
            request.timeout(Workplace.PATIENCE).build(), HttpResponse.BodyHandlers.ofString());
    assertThat(response.statusCode())
        .as("the status of %s", response.body())
        .isIn(List.of(expected));
    return JSON.readTree(response.body());
  }
}
