#include "views/panels/value_editor.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QWheelEvent>

#include "model/sim/collider.h"
#include "views/panels/asset_path.h"
#include "views/widgets/clip_choice.h"
#include "views/widgets/file_choice.h"
#include "views/widgets/file_reading.h"
#include "views/widgets/icons.h"
#include "views/widgets/messages.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

const QString mixedMark = "—";

class FlagEditor : public ValueEditor {
public:
    explicit FlagEditor(EditTarget& edited) : ValueEditor(edited) {
        fillWith(box_);
        connect(box_, &QCheckBox::clicked, this, [this](bool checked) { target().set(checked); });
    }

    void display(const ShownValues& shown) override {
        box_->setCheckState(shown.mixed()          ? Qt::PartiallyChecked
                            : shown.active<bool>() ? Qt::Checked
                                                   : Qt::Unchecked);
        box_->setTristate(shown.mixed());
    }

private:
    QCheckBox* box_ = new QCheckBox;
};

class TextEditor : public ValueEditor {
public:
    explicit TextEditor(EditTarget& edited) : ValueEditor(edited) {
        fillWith(line_);
        connect(line_, &QLineEdit::editingFinished, this, [this] {
            if (!line_->isModified()) return;
            line_->setModified(false);
            target().set(line_->text().toStdString());
        });
    }

    void display(const ShownValues& shown) override {
        line_->setPlaceholderText(shown.mixed() ? mixedMark : QString());
        const QString text = shown.mixed() ? QString() : toQt(shown.active<std::string>());
        // Even the same text would move the caret and drop the selection.
        if (!line_->isModified() && line_->text() != text) line_->setText(text);
    }

private:
    QLineEdit* line_ = new QLineEdit;
};

/// Scrolling the panel must not change whatever passes under the mouse.
class NoWheelComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class ChoiceEditor : public ValueEditor {
public:
    explicit ChoiceEditor(EditTarget& edited) : ValueEditor(edited) {
        fillWith(box_);
        box_->setItemDelegate(new QStyledItemDelegate(box_));
        box_->setFocusPolicy(Qt::StrongFocus);
        box_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box_->setPlaceholderText(mixedMark);
        for (const Choice& choice : edited.descriptor().choices)
            box_->addItem(translated(choice.label), toQt(choice.name));
        connect(box_, &QComboBox::activated, this,
                [this] { target().set(box_->currentData().toString().toStdString()); });
    }

    void display(const ShownValues& shown) override {
        if (target().descriptor().kind == Kind::Reference) listObjects();
        box_->setCurrentIndex(shown.mixed() ? -1 : box_->findData(toQt(shown.active<std::string>())));
    }

private:
    void listObjects() {
        const Descriptor& descriptor = target().descriptor();
        std::vector<std::pair<std::string, const ObjectType*>> candidates;
        for (const Object* object : target().document().scene()->objects()) {
            const bool fits = object->type->mayBeNamedBy(descriptor);
            if (fits && object->id != target().activeObject().id)
                candidates.emplace_back(object->name, object->type);
        }
        if (candidates == listed_ && box_->count() > 0) return;
        listed_ = std::move(candidates);
        box_->clear();
        if (!descriptor.required) box_->addItem(QObject::tr("None"), QString(""));
        for (const auto& [name, type] : listed_) box_->addItem(typeIcon(*type), toQt(name), toQt(name));
    }

    QComboBox* box_ = new NoWheelComboBox;
    std::vector<std::pair<std::string, const ObjectType*>> listed_;
};

class ClipEditor : public ValueEditor {
public:
    explicit ClipEditor(EditTarget& edited) : ValueEditor(edited) {
        fillWith(box_);
        box_->setItemDelegate(new QStyledItemDelegate(box_));
        box_->setFocusPolicy(Qt::StrongFocus);
        box_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(box_, &QComboBox::activated, this,
                [this] { target().set(box_->currentData().toString().toStdString()); });
    }

    void display(const ShownValues& shown) override {
        const std::shared_ptr<const Rig> rig = rigOf(target().activeObject(), *target().document().assets());
        if (rig != listed_ || box_->count() == 0) {
            listClips(*box_, rig.get());
            box_->view()->setMinimumWidth(box_->view()->sizeHintForColumn(0) + listMargin);
        }
        listed_ = rig;
        // A clip that the file has lost still shows its name.
        const QString name = toQt(shown.active<std::string>());
        box_->setPlaceholderText(shown.mixed() ? mixedMark : name);
        box_->setCurrentIndex(shown.mixed() ? -1 : box_->findData(name));
    }

private:
    static constexpr int listMargin = 24;

    QComboBox* box_ = new NoWheelComboBox;
    std::shared_ptr<const Rig> listed_;
};

class ColorEditor : public ValueEditor {
public:
    explicit ColorEditor(EditTarget& edited) : ValueEditor(edited) {
        fillWith(button_);
        connect(button_, &QPushButton::clicked, this, &ColorEditor::choose);
    }

    void display(const ShownValues& shown) override {
        const Vec3f rgb = shown.active<Vec3>().as<float>();
        colour_ = QColor::fromRgbF(rgb.x, rgb.y, rgb.z);
        button_->setText(shown.mixed() ? mixedMark : colour_.name().toUpper());
        QPixmap swatch(72, 28);
        swatch.fill(Qt::transparent);
        QPainter painter(&swatch);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour_);
        painter.drawRoundedRect(0, 0, 64, 28, 6, 6);
        button_->setIconSize(swatch.size() / 2);
        button_->setIcon(swatch);
    }

private:
    void choose() {
        QColorDialog dialog(colour_, window());
        dialog.setWindowTitle(translated(target().descriptor().label));
        connect(&dialog, &QColorDialog::currentColorChanged, this, [this](const QColor& chosen) {
            target().set(Vec3{1.0 * chosen.red(), 1.0 * chosen.green(), 1.0 * chosen.blue()} / 255);
        });
        Document& document = target().document();
        document.beginGesture();
        if (dialog.exec() == QDialog::Accepted) {
            document.endGesture();
        } else {
            document.cancelGesture();
        }
    }

    QPushButton* button_ = fieldButton();
    QColor colour_;
};

QString filterFor(Kind kind) {
    if (kind == Kind::MeshPath) return meshFileFilter();
    if (kind == Kind::TextPath) return QObject::tr("Tables (*.csv *.tsv *.txt)");
    if (kind == Kind::ImagePath) return QObject::tr("Images (*.png *.jpg *.jpeg)");
    return QObject::tr("A point cache, or any frame of a sequence (*.pc2 *.obj)");
}

class PathEditor : public ValueEditor {
public:
    explicit PathEditor(EditTarget& edited) : ValueEditor(edited) {
        fillWith(button_);
        button_->setIcon(icon("open"));
        connect(button_, &QPushButton::clicked, this, [this] {
            const Descriptor& descriptor = target().descriptor();
            const std::string chosen =
                chooseFileToOpen(window(), translated(descriptor.label), filterFor(descriptor.kind))
                    .toStdString();
            if (chosen.empty()) return;
            const std::string path = assetPathOf(chosen, descriptor.kind);
            const Status read = readAhead(window(), target().document().assets(), path, descriptor.kind);
            if (!read)
                return showErrorDialog(window(), QObject::tr("That file can't be used."), read.error());
            target().set(path);
        });
    }

    void display(const ShownValues& shown) override {
        const QString path = toQt(shown.active<std::string>());
        const QString name =
            path.isEmpty() ? QObject::tr("Choose…") : escapedForMenu(QFileInfo(path).fileName());
        button_->setText(shown.mixed() ? mixedMark : name);
        button_->setToolTip(path.isEmpty() ? path : plainToolTip(path));
    }

private:
    QPushButton* button_ = fieldButton();
};

}  // namespace

ValueEditor::ValueEditor(EditTarget& target) : target_(target) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
}

void ValueEditor::fillWith(QWidget* control) {
    control->setObjectName(toQt(target_.descriptor().name));
    control->setAccessibleName(translated(target_.descriptor().label));
    control->setAccessibleDescription(translated(target_.descriptor().help));
    layout()->addWidget(control);
    setFocusProxy(control);
}

QPushButton* fieldButton() {
    auto* button = new QPushButton;
    button->setProperty("role", "field");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

ValueEditor* makeValueEditor(EditTarget& target) {
    switch (target.descriptor().kind) {
        case Kind::Flag:
            return new FlagEditor(target);
        case Kind::Integer:
        case Kind::Number:
            return makeNumberEditor(target);
        case Kind::Vector:
        case Kind::Scale:
            return makeVectorEditor(target);
        case Kind::Color:
            return new ColorEditor(target);
        case Kind::Text:
            return new TextEditor(target);
        case Kind::ClipName:
            return new ClipEditor(target);
        case Kind::Choice:
        case Kind::Reference:
            return new ChoiceEditor(target);
        case Kind::MeshPath:
        case Kind::TextPath:
        case Kind::CachePath:
        case Kind::ImagePath:
            return new PathEditor(target);
        case Kind::Vertices:
        case Kind::VertexPairs:
        case Kind::Edges:
            return makeVerticesEditor(target);
        case Kind::Points:
        case Kind::PlanePoints:
            return makePointsEditor(target);
        case Kind::Parts:
        case Kind::Materials:
            return makePartsEditor(target);
        case Kind::Bones:
            return makeBonesEditor(target);
    }
    return nullptr;
}

}  // namespace kinetake
