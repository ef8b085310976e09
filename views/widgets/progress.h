#pragma once

#include <QString>
#include <atomic>
#include <functional>

#include "model/core/result.h"

class QWidget;

namespace kinetake {

/// What a long job and its dialog share.
struct JobControl {
    std::atomic<double> share{-1};  ///< From 0 to 1; negative while it is unknown.
    std::atomic<bool> stop{false};  ///< The job looks now and then, and returns `cancelled()`.
};

/// Runs the job on another thread and waits for it. If it is slow, a modal dialog shows its progress
/// and offers Cancel.
Status runWithProgress(QWidget* parent, const QString& title, const std::function<Status(JobControl&)>& job);

}  // namespace kinetake
