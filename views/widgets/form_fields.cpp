#include "views/widgets/form_fields.h"

#include <QComboBox>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <limits>

namespace kinetake {

QComboBox* choiceBox(const char* id, const QStringList& options) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    // The default delegate ignores the style sheet.
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->addItems(options);
    return box;
}

QSpinBox* wholeNumberBox(const char* id, const QString& name, std::int64_t low, std::int64_t high,
                         std::int64_t value) {
    const auto narrow = [](std::int64_t number) {
        return static_cast<int>(std::min<std::int64_t>(number, std::numeric_limits<int>::max()));
    };
    auto* box = new QSpinBox;
    box->setObjectName(id);
    box->setAccessibleName(name);
    box->setRange(narrow(low), narrow(high));
    box->setValue(narrow(value));
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return box;
}

}  // namespace kinetake
