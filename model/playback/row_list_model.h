#pragma once

#include <QAbstractListModel>
#include <QScopedValueRollback>
#include <algorithm>
#include <functional>
#include <vector>

namespace kinetake {

/// A list model over a vector of rows, which tells its views only of the rows that differ when it gets
/// another.
template <class Row>
class RowListModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : size(); }
    const std::vector<Row>& rows() const { return rows_; }
    /// Null for an invalid index.
    const Row* rowAt(const QModelIndex& index) const {
        return index.isValid() && index.row() < size() ? &rows_[index.row()] : nullptr;
    }

protected:
    bool isUpdating() const { return updating_; }

    void resetRows(std::vector<Row> rows) {
        const QScopedValueRollback guard(updating_, true);
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }

    /// Rows with the same key are the same row.
    template <class KeyOf>
    void updateRows(const std::vector<Row>& wanted, KeyOf keyOf) {
        const QScopedValueRollback guard(updating_, true);
        const auto find = [&](const std::vector<Row>& rows, int from, const Row& row) {
            return std::ranges::find(rows.begin() + from, rows.end(), std::invoke(keyOf, row), keyOf);
        };
        for (int row = size() - 1; row >= 0; --row) {
            if (find(wanted, 0, rows_[row]) == wanted.end()) removeAt(row);
        }
        for (int row = 0; row < std::ssize(wanted); ++row) {
            const auto old = find(rows_, row, wanted[row]);
            if (old == rows_.end()) {
                beginInsertRows({}, row, row);
                rows_.insert(rows_.begin() + row, wanted[row]);
                endInsertRows();
            } else if (const auto oldRow = static_cast<int>(old - rows_.begin()); oldRow != row) {
                beginMoveRows({}, oldRow, oldRow, {}, row);
                std::rotate(rows_.begin() + row, rows_.begin() + oldRow, rows_.begin() + oldRow + 1);
                endMoveRows();
            }
            if (rows_[row] == wanted[row]) continue;
            rows_[row] = wanted[row];
            Q_EMIT dataChanged(index(row), index(row));
        }
        // Only if a key was there twice.
        while (rows_.size() > wanted.size()) removeAt(size() - 1);
    }

private:
    int size() const { return static_cast<int>(rows_.size()); }

    void removeAt(int row) {
        beginRemoveRows({}, row, row);
        rows_.erase(rows_.begin() + row);
        endRemoveRows();
    }

    std::vector<Row> rows_;
    bool updating_ = false;
};

}  // namespace kinetake
