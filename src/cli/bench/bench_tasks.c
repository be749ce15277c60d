/* aoe bench tasks: how long it takes to make a fair task of each kind, over all detectors. */
#include "app/screens/task/kinds/task.h"
#include "cli/bench/bench.h"

enum { SEEDS = 120 };

bool bench_tasks(Bench *bench, Error *error) {
    for (TaskKind kind = 0; kind < TASK_KINDS; kind++) {
        double total_us = 0;
        double longest_us = 0;
        uint32_t count = 0;
        for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
            for (uint32_t seed = 1; seed <= SEEDS && task_suits(kind, detector); seed++) {
                const TaskSpec spec = task_spec_for((TaskChoice){kind, 1, 0}, detector, seed);
                const double start_us = running_us();
                Task *task = task_make(&spec, error);
                const double spent_us = running_us() - start_us;
                if (!task)
                    return false;
                task_free(task);
                total_us += spent_us;
                longest_us = greater(longest_us, spent_us);
                count++;
            }
        }
        if (count > 0)
            report_add(&bench->report,
                       json_pack("{ss sI sf sf}", "task", task_name(kind), "made",
                                 (json_int_t)count, "mean_ms", total_us / count / 1000,
                                 "longest_ms", longest_us / 1000));
    }
    return true;
}
