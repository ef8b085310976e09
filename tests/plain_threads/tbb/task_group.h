#pragma once

#include <future>
#include <vector>

namespace tbb {

class task_group {
public:
    template <class Task>
    void run(const Task& task) {
        running_.push_back(std::async(std::launch::async, task));
    }

    template <class Task>
    void run_and_wait(const Task& task) {
        task();
        for (std::future<void>& other : running_) other.get();
        running_.clear();
    }

private:
    std::vector<std::future<void>> running_;
};

}  // namespace tbb
