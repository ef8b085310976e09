#pragma once

#include <QAbstractItemModelTester>
#include <string>
#include <utility>
#include <vector>

namespace kinetake::test {

using ModelEvents = std::vector<std::string>;

/// Has Qt's tester check a model at every signal, and writes the signals down, such as "insert 2-3".
class ModelWatcher : public QObject {
public:
    explicit ModelWatcher(QAbstractItemModel& model)
        : tester_(&model, QAbstractItemModelTester::FailureReportingMode::Fatal) {
        using Model = QAbstractItemModel;
        const auto noteRows = [this](const char* verb) {
            return [this, verb](const QModelIndex&, int first, int last) { note(verb, first, last); };
        };
        connect(&model, &Model::rowsInserted, this, noteRows("insert"));
        connect(&model, &Model::rowsRemoved, this, noteRows("remove"));
        connect(&model, &Model::rowsMoved, this, noteRows("move"));
        connect(&model, &Model::dataChanged, this, [this](const QModelIndex& first, const QModelIndex& last) {
            note("change", first.row(), last.row());
        });
        connect(&model, &Model::modelReset, this, [this] { events_.emplace_back("reset"); });
        connect(&model, &Model::layoutChanged, this, [this] { events_.emplace_back("layout"); });
    }

    /// Since the last call.
    ModelEvents events() { return std::exchange(events_, {}); }
    /// The same without changes to data.
    ModelEvents structuralEvents() {
        std::erase_if(events_, [](const std::string& event) { return event.starts_with("change"); });
        return events();
    }

private:
    void note(const std::string& verb, int first, int last) {
        events_.push_back(verb + ' ' + std::to_string(first) +
                          (last > first ? '-' + std::to_string(last) : ""));
    }

    QAbstractItemModelTester tester_;
    ModelEvents events_;
};

}  // namespace kinetake::test
