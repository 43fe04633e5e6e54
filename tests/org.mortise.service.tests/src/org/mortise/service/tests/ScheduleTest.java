package org.mortise.service.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mortise.model.MortiseException;
import org.mortise.service.plans.Schedule;

class ScheduleTest {
    /** Berlin skips 02:00 to 03:00 on 28 March 2027 and repeats it on 31 October, both at 01:00 UTC. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            30 2 * * *      | Europe/Berlin       | 03-27T00:00 | 03-27T01:30 03-28T01:00 03-29T00:30
            30 2 * * *      | Europe/Berlin       | 10-30T00:00 | 10-30T00:30 10-31T00:30 11-01T01:30
            30 2 * * *      | Europe/Berlin       | 10-31T01:10 | 11-01T01:30 11-02T01:30 11-03T01:30
            0,30 2,3 * * *  | Europe/Berlin       | 03-28T00:00 | 03-28T01:00 03-28T01:30 03-29T00:00
            0 3 * * *       | Europe/Berlin       | 10-30T02:00 | 10-31T02:00 11-01T02:00 11-02T02:00
            30 * * * *      | Europe/Berlin       | 10-30T23:40 | 10-31T00:30 10-31T01:30 10-31T02:30
            0 * * * *       | Europe/Berlin       | 03-27T23:40 | 03-28T00:00 03-28T01:00 03-28T02:00
            0 0 * * *       | America/Santiago    | 09-04T00:00 | 09-04T04:00 09-05T04:00 09-06T03:00
            15 2 * * *      | Australia/Lord_Howe | 10-01T00:00 | 10-01T15:45 10-02T15:30 10-03T15:15
            0 6 1 1,7,12 *  | America/New_York    | 01-01T00:00 | 01-01T11:00 07-01T10:00 12-01T11:00
            0 9 * * MON-FRI | UTC                 | 01-01T09:00 | 01-04T09:00 01-05T09:00 01-06T09:00
            0 0 13 * 5      | UTC                 | 01-02T00:00 | 01-08T00:00 01-13T00:00 01-15T00:00
            """)
    void runsEachTimeOnceAcrossChangesOfTheClock(String cron, String zone, String start, String expected) {
        Schedule schedule = Schedule.of(cron, zone);
        String times = Stream.iterate(
                        Instant.parse("2027-" + start + ":00Z"),
                        time -> schedule.after(time).orElseThrow())
                .skip(1)
                .limit(3)
                .map(time -> time.toString().substring(5, 16))
                .collect(Collectors.joining(" "));
        assertThat(times).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            30 2 * *    | UTC           | minute, hour, day of month
            61 2 * * *  | UTC           | 61
            0 0 30 2 *  | UTC           | no day has
            0 0 * * *   | Europe/Berlim | Europe/Berlin
            """)
    void refusesWhatIsNoSchedule(String cron, String zone, String message) {
        assertThatThrownBy(() -> Schedule.of(cron, zone))
                .isInstanceOf(MortiseException.class)
                .hasMessageContaining(message);
    }
}
