#pragma once

#include <QTimer>

#include "model/core/result.h"
#include "model/playback/row_list_model.h"
#include "model/playback/take_summary.h"

namespace kinetake {

class Document;
class SimulationModel;

/// All that the list shows of a take.
struct TakeRow {
    TakeSummary take;
    QString figures;     ///< Its length and size.
    QString difference;  ///< From the current take.
    /// Where it branches and ends, as fractions of the timeline or the longest take.
    double forkFraction = 0, endFraction = 0;
    bool isCurrent = false, isGhost = false;

    TakeId id() const { return take.id; }
    friend bool operator==(const TakeRow&, const TakeRow&) = default;
};

/// A project's takes, oldest first. A take keeps its row until it goes; only another project resets the
/// model.
class TakeListModel : public RowListModel<TakeRow> {
    Q_OBJECT

public:
    /// Whether it is the ghost. This and the name can be set.
    static constexpr int ghostRole = Qt::UserRole;

    TakeListModel(const Document& document, SimulationModel& simulation, QObject* parent = nullptr);

    /// Invalid if there is no such take.
    QModelIndex indexOf(TakeId id) const;
    /// Whether the rows also follow edits and the growing recording, a few times a second. That looks at
    /// every take's file, so it is off until a view is shown.
    void setLive(bool live);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

Q_SIGNALS:
    /// After the last change to the rows that one change to the takes brings.
    void refreshed();
    void renameFailed(const kinetake::Error& error);

private:
    void refresh();
    std::vector<TakeRow> presentRows() const;
    QString stateOfCurrent(const TakeSummary& take) const;
    static QString differenceBetween(const Scene& take, const Scene& current);

    const Document& document_;
    SimulationModel& simulation_;
    QTimer throttle_;
    bool live_ = false;
};

}  // namespace kinetake
