#pragma once

#include <QString>
#include <atomic>
#include <functional>
#include <memory>

#include "model/core/result.h"

class QWidget;

namespace kinetake {

/// What a long job and its dialog share.
struct JobControl {
    std::atomic<double> progress{-1};  ///< From 0 to 1; negative while it is unknown.
    std::atomic<bool> stop{false};     ///< The job looks now and then, and returns `cancelled()`.
};

/// Runs the job on another thread and waits for it. If it is slow, a modal dialog shows its progress
/// and offers Cancel.
Status runWithProgress(QWidget* parent, const QString& title, const std::function<Status(JobControl&)>& job);

/// The same, but Cancel returns at once and leaves the job to end by itself. So the job must own all that it
/// uses, and write no file.
Status runDetachable(QWidget* parent, const QString& title, std::function<Status(JobControl&)> job);

/// For such a job that gives a value.
template <class T>
Result<T> readWithProgress(QWidget* parent, const QString& title,
                           std::function<Result<T>(JobControl&)> read) {
    const auto value = std::make_shared<T>();
    KT_TRY(runDetachable(parent, title, [value, read = std::move(read)](JobControl& control) -> Status {
        KT_ASSIGN(*value, read(control));
        return {};
    }));
    return std::move(*value);
}

}  // namespace kinetake
