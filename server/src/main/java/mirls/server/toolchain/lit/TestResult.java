package mirls.server.toolchain.lit;

import java.time.Duration;
import java.util.List;

/**
 * What came of running a test.
 *
 * @param failures at least one if the status is a failure, and otherwise none
 * @param notes what the user should know of how it ran, or why it did not
 * @param log lit's own account
 */
public record TestResult(
    TestStatus status,
    List<TestFailure> failures,
    List<String> notes,
    String log,
    Duration elapsed) {}
