#include "views/widgets/file_reading.h"

#include <QFileInfo>

#include "views/widgets/progress.h"
#include "views/widgets/text.h"

namespace kinetake {

Status readAhead(QWidget* parent, const std::shared_ptr<Assets>& assets, const std::string& path, Kind kind) {
    return runDetachable(parent, QObject::tr("Reading %1…").arg(QFileInfo(toQt(path)).fileName()),
                         [assets, path, kind](JobControl& /*job*/) -> Status {
                             if (kind == Kind::MeshPath) {
                                 KT_TRY(assets->mesh(path));
                             } else {
                                 KT_TRY(assets->text(path));
                             }
                             return {};
                         });
}

}  // namespace kinetake
