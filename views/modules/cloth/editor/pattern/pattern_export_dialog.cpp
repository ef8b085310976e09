#include <QBuffer>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMainWindow>
#include <QPainter>
#include <QPdfWriter>
#include <QPushButton>
#include <QSvgRenderer>

#include "model/io/pattern/pattern_file.h"
#include "model/platform/atomic_file.h"
#include "views/modules/cloth/editor/pattern/pattern_dialogs.h"
#include "views/widgets/file_choice.h"
#include "views/widgets/form_fields.h"
#include "views/widgets/number_field.h"
#include "views/widgets/text.h"
#include "views/widgets/workbench.h"

namespace kinetake {

Status exportPatternAsPdf(const Object& garment, double seamAllowance, const QString& path) {
    constexpr double millimetresPerInch = 25.4;
    KT_ASSIGN(const Pattern pattern, exportablePattern(garment));
    QSvgRenderer drawing(QByteArray::fromStdString(patternAsSvg(pattern, seamAllowance)));
    const QSizeF millimetres = drawing.viewBoxF().size();
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setTitle(toQt(garment.name));
    pdf.setPageSize(QPageSize(millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    // The page is rounded to whole points, so the scale comes from the resolution.
    drawing.render(&painter, QRectF({}, millimetres * (pdf.resolution() / millimetresPerInch)));
    painter.end();
    return writeFileAtomically(path.toStdString(), bytes.data().toStdString());
}

void exportPatternWithDialog(Workbench& bench, const Object& garment) {
    QDialog dialog(&bench.window());
    dialog.setObjectName("pattern_export");
    dialog.setWindowTitle(QObject::tr("Export the Pattern of %1").arg(toQt(garment.name)));
    QComboBox* format = choiceBox("format");
    format->addItem(QObject::tr("PDF, to print"), "pdf");
    format->addItem(QObject::tr("SVG, to edit or project"), "svg");
    format->addItem(QObject::tr("DXF-AAMA, for pattern software"), "dxf");
    auto* allowance = new NumberField({.unit = "mm", .hardRange = {0, 200}, .softRange = {0, 30}});
    allowance->setObjectName("seam_allowance");
    allowance->setValue(10);
    QLabel* note =
        plainLabel(QObject::tr("All panels are laid on one sheet, at true scale. Print it at 100%."), "hint");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(QObject::tr("Export…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->setVerticalSpacing(10);
    form->addRow(QObject::tr("Format"), format);
    form->addRow(QObject::tr("Seam allowance"), allowance);
    form->addRow(note);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted) return;

    const QString extension = format->currentData().toString();
    const QString path = chooseFileToSave(&bench.window(), dialog.windowTitle(),
                                          extension.toUpper() + " (*." + extension + ')',
                                          toQt(garment.name).replace('/', '_') + '.' + extension);
    if (path.isEmpty()) return;
    const double metres = allowance->value() / 1000;
    const Status written = path.endsWith(".pdf", Qt::CaseInsensitive)
                               ? exportPatternAsPdf(garment, metres, path)
                               : exportPattern(garment, metres, path.toStdString());
    if (!written) return bench.showError(QObject::tr("The pattern could not be exported."), written.error());
    bench.notify(QObject::tr("Exported %1").arg(path));
}

}  // namespace kinetake
