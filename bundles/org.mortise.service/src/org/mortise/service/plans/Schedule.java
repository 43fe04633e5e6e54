package org.mortise.service.plans;

import com.cronutils.model.Cron;
import com.cronutils.model.CronType;
import com.cronutils.model.definition.CronDefinitionBuilder;
import com.cronutils.model.time.ExecutionTime;
import com.cronutils.parser.CronParser;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Optional;
import org.mortise.model.MortiseException;
import org.mortise.model.Suggestions;

/**
 * The times of a cron expression in a time zone. Where clocks change, a schedule that names its hours runs once for
 * each: at the change if the hour is skipped, and the first time if it is repeated. Others follow real time.
 */
public final class Schedule {
    private static final int LONGEST = 500;

    private final String cron;
    private final ZoneId zone;
    private final ExecutionTime times;
    private final boolean namesHours;

    private Schedule(String cron, ZoneId zone, Cron parsed) {
        this.cron = cron;
        this.zone = zone;
        times = ExecutionTime.forCron(parsed);
        namesHours = !cron.split(" ")[1].matches("\\*(/1)?|0-23");
    }

    /** @throws MortiseException if either is wrong, or the schedule never comes */
    public static Schedule of(String cron, String zone) {
        String fields = String.join(" ", cron.strip().split("\\s+"));
        String form = "a schedule has minute, hour, day of month, month and day of week, as in '30 2 * * *'";
        if (fields.length() > LONGEST || fields.split(" ").length != 5) {
            throw new MortiseException(form);
        }
        Schedule schedule;
        try {
            schedule = new Schedule(
                    fields,
                    zoneOf(zone),
                    new CronParser(CronDefinitionBuilder.instanceDefinitionFor(CronType.UNIX)).parse(fields));
        } catch (IllegalArgumentException wrong) {
            throw new MortiseException(form + " (" + wrong.getMessage() + ")", wrong);
        }
        if (schedule.after(Instant.EPOCH).isEmpty()) {
            throw new MortiseException("no day has the schedule '" + fields + "'");
        }
        return schedule;
    }

    private static ZoneId zoneOf(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException unknown) {
            throw new MortiseException(
                    "there is no time zone '" + name + "'" + Suggestions.didYouMean(name, ZoneId.getAvailableZoneIds()),
                    unknown);
        }
    }

    public ZoneId zone() {
        return zone;
    }

    /** The first time after an instant. The library is asked about wall clocks only, one offset at a time. */
    public Optional<Instant> after(Instant instant) {
        ZoneRules rules = zone.getRules();
        Instant from = instant;
        ZoneOffset offset = rules.getOffset(from);
        ZoneOffsetTransition change = rules.nextTransition(from);
        while (true) {
            Optional<LocalDateTime> next = times.nextExecution(
                            LocalDateTime.ofInstant(from, offset).atZone(ZoneOffset.UTC))
                    .map(ZonedDateTime::toLocalDateTime);
            if (next.isEmpty()) {
                return Optional.empty();
            }
            Instant due = next.get().toInstant(offset);
            if (change == null || due.isBefore(change.getInstant())) {
                if (!namesHours
                        || offset.equals(rules.getValidOffsets(next.get()).getFirst())) {
                    return Optional.of(due);
                }
                from = due;
            } else if (namesHours && next.get().isBefore(change.getDateTimeAfter())) {
                return Optional.of(change.getInstant());
            } else {
                from = change.getInstant().minusSeconds(1);
                offset = change.getOffsetAfter();
                change = rules.nextTransition(change.getInstant());
            }
        }
    }

    @Override
    public String toString() {
        return cron + " " + zone;
    }
}
