#include "models/run/parallel_work.h"

#include <QThreadPool>

#include <algorithm>
#include <atomic>
#include <future>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <vector>

namespace lab {

namespace {

/// Cancels the work when it is destroyed.
class ParallelWork {
public:
    explicit ParallelWork(std::size_t count) : fractions_(count) {}
    ~ParallelWork() { isCancelled_ = true; }
    ParallelWork(const ParallelWork&) = delete;
    ParallelWork& operator=(const ParallelWork&) = delete;

    void start(std::size_t index, const std::function<void(std::size_t, const Progress&)>& work) {
        const auto task = std::make_shared<std::packaged_task<void()>>([this, index, &work] {
            const Progress progress = [this, index](double done) {
                fractions_[index] = done;
                if (isCancelled_) {
                    throw std::runtime_error("cancelled");
                }
            };
            progress(0);
            work(index, progress);
            progress(1);
        });
        results_.push_back(task->get_future());
        pool_.start([task] { (*task)(); });
    }

    void finish(const Progress& progress) {
        constexpr int kReportEveryMs = 50;
        while (!pool_.waitForDone(kReportEveryMs)) {
            progress(std::accumulate(fractions_.begin(), fractions_.end(), 0.0) /
                     static_cast<double>(fractions_.size()));
        }
        progress(1);
        std::ranges::for_each(results_, &std::future<void>::get);
    }

private:
    std::vector<std::atomic<double>> fractions_;
    std::atomic<bool> isCancelled_ = false;
    std::vector<std::future<void>> results_;
    /// Declared last, because its destructor waits for the tasks that use the other members.
    QThreadPool pool_;
};

} // namespace

void doInParallel(std::size_t count,
                  const std::function<void(std::size_t index, const Progress& progress)>& work,
                  const Progress& progress) {
    ParallelWork tasks(count);
    for (std::size_t index = 0; index < count; ++index) {
        tasks.start(index, work);
    }
    tasks.finish(progress);
}

} // namespace lab
