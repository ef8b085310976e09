#include "views/widgets/file_reading.h"

#include <QFileInfo>

#include "views/widgets/progress.h"
#include "views/widgets/text.h"

namespace kinetake {

Status readAhead(QWidget* parent, const std::shared_ptr<Assets>& assets, const std::string& path, Kind kind) {
    return runDetachable(parent, QObject::tr("Reading %1…").arg(QFileInfo(toQt(path)).fileName()),
                         [assets, path, kind](JobControl& /*job*/) { return assets->check(kind, path); });
}

}  // namespace kinetake
