package org.mortise.service.local;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.mortise.model.MortiseException;
import org.mortise.service.Call;
import org.mortise.service.Monitor;
import org.mortise.service.plans.Plan;
import org.mortise.service.plans.Schedule;
import org.mortise.service.plans.Scheduler;
import org.mortise.staging.LockFile;
import org.mortise.store.PlanRun;
import org.mortise.store.PlanStore;

/** One thread ticks it. How far each schedule has come is in the store, so that another can take over. */
final class LocalScheduler implements Scheduler {
    /** A run that is later than this would surprise whoever chose its time. */
    private static final Duration GRACE = Duration.ofMinutes(5);

    private static final int MOST_COUNTED = 1000;

    private final PlanRunner runner;
    private final Supplier<List<Plan>> plans;
    private final Call call;
    private final ExecutorService runs = Executors.newCachedThreadPool(
            Thread.ofPlatform().name("mortise-plan-", 1).daemon().factory());
    private Optional<LockFile.Claim> duty = Optional.empty();
    private String lastNote = "";

    LocalScheduler(PlanRunner runner, Supplier<List<Plan>> plans, Call call) {
        this.runner = runner;
        this.plans = plans;
        // Nobody is there to agree to a loss of data.
        this.call = new Call(
                call.caller(),
                new Monitor() {
                    @Override
                    public void note(String message) {
                        call.monitor().note(message);
                    }
                },
                call.cancellation());
    }

    @Override
    public boolean tick() {
        try {
            List<Plan> scheduled =
                    plans.get().stream().filter(plan -> plan.cron().isPresent()).toList();
            if (scheduled.isEmpty()) {
                noteOnce("no saved load plan has a schedule");
                return duty.isPresent();
            }
            duty = duty.or(runner::claimDuty);
            if (duty.isPresent()) {
                scheduled.stream()
                        .filter(plan -> !runner.records().isSuspended(plan.fullName()))
                        .forEach(this::advance);
            }
            noteOnce(
                    duty.isPresent()
                            ? "running the load plans on their schedules"
                            : "another scheduler or designer runs the plans; this one takes over when that ends");
        } catch (MortiseException failure) {
            noteOnce("cannot run the plans for now: " + failure.getMessage());
        }
        return duty.isPresent();
    }

    private void noteOnce(String note) {
        if (!note.equals(lastNote)) {
            lastNote = note;
            call.monitor().note(note);
        }
    }

    /** Progress is stored first, so that a crash can lose a run but never repeat one. */
    private void advance(Plan plan) {
        Schedule schedule = plan.schedule().orElseThrow();
        Instant now = runner.clock().instant();
        Optional<Instant> since = runner.records()
                .progressOf(plan.fullName())
                .filter(progress -> progress.schedule().equals(schedule.toString()))
                .map(PlanStore.Progress::until);
        List<Instant> passed =
                since.map(start -> timesBetween(schedule, start, now)).orElse(List.of());
        if (since.isEmpty() || !passed.isEmpty()) {
            runner.records().setProgress(plan.fullName(), new PlanStore.Progress(schedule.toString(), now));
        }
        if (passed.isEmpty()) {
            return;
        }
        Instant earliest = passed.getFirst().isAfter(now.minus(GRACE)) ? since.get() : now.minus(GRACE);
        Optional<Instant> due = timesBetween(schedule, earliest, now).stream().reduce((_, later) -> later);
        long missed =
                passed.stream().filter(time -> !due.equals(Optional.of(time))).count();
        if (missed > 0) {
            String times = missed == 1
                    ? ""
                    : ", for " + (missed == MOST_COUNTED ? "at least " : "") + missed + " times in a row";
            report(runner.miss(plan, passed.getFirst(), "no scheduler was running" + times));
        }
        due.ifPresent(time -> start(plan, time));
    }

    private static List<Instant> timesBetween(Schedule schedule, Instant after, Instant until) {
        return Stream.iterate(
                        schedule.after(after),
                        time -> time.filter(next -> !next.isAfter(until)).isPresent(),
                        time -> time.flatMap(schedule::after))
                .limit(MOST_COUNTED)
                .map(Optional::orElseThrow)
                .toList();
    }

    private void start(Plan plan, Instant due) {
        runner.claim(plan)
                .ifPresentOrElse(
                        claim -> runs.execute(() -> {
                            try (claim) {
                                report(runner.run(call, plan, Optional.of(due)));
                            } catch (MortiseException failure) {
                                call.monitor()
                                        .note("cannot record the run of " + plan.fullName() + ": "
                                                + failure.getMessage());
                            }
                        }),
                        () -> report(runner.miss(plan, due, "the run before had not ended")));
    }

    private void report(PlanRun run) {
        call.monitor()
                .note(run.plan() + " of " + run.due().orElseThrow() + ": "
                        + run.outcome().words() + run.remark().map(": "::concat).orElse(""));
    }

    @Override
    public void close() {
        runs.close();
        duty.ifPresent(LockFile.Claim::close);
        duty = Optional.empty();
    }
}
