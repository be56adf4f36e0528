#include "window/files/folder_dialog.h"

#include "export/project_folder.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace pr::editor {
namespace {

class FolderDialog : public QDialog {
public:
    FolderDialog(const QString& suggested, QWidget* parent)
        : QDialog(parent), m_suggested(suggested) {
        setObjectName("projectFolder");
        setWindowTitle("Save the project");
        m_path->setObjectName("fileNameEdit");
        m_path->setMinimumWidth(440);
        m_hint->setTextFormat(Qt::PlainText);
        m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* browse = new QPushButton("&Browse…");
        browse->setAutoDefault(false);
        auto* row = new QHBoxLayout;
        row->addWidget(m_path, 1);
        row->addWidget(browse);
        auto* column = new QVBoxLayout(this);
        column->addWidget(new QLabel("A project is a folder. Name a new one, or an empty one."));
        column->addLayout(row);
        column->addWidget(m_hint);
        column->addWidget(m_buttons);
        connect(browse, &QPushButton::clicked, this, &FolderDialog::browse);
        connect(m_path, &QLineEdit::textChanged, this, &FolderDialog::refresh);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_path->setText(QDir::toNativeSeparators(suggested));
        m_path->selectAll();
    }

    /// A bare name lies beside the suggested folder. Windows copies a path with quotes around it.
    QString folder() const {
        QString typed = QDir::fromNativeSeparators(m_path->text().trimmed());
        if (typed.startsWith('"') && typed.endsWith('"')) {
            typed = typed.mid(1, typed.size() - 2);
        }
        if (typed.startsWith("~/")) {
            typed.replace(0, 1, QDir::homePath());
        }
        return typed.isEmpty() ? typed : QDir::cleanPath(m_suggested.dir().filePath(typed));
    }

private:
    /// A folder that holds something gets the project as a new folder inside it.
    void browse() {
        const QString name = QFileInfo(folder()).fileName();
        const QString chosen = QFileDialog::getExistingDirectory(
            this, "Choose an empty folder, or one to put the project's folder in",
            QFileInfo(folder()).path());
        if (!chosen.isEmpty()) {
            m_path->setText(QDir::toNativeSeparators(
                isFreeForProject(chosen) ? chosen : QDir(chosen).filePath(name)));
        }
    }

    void refresh() {
        const bool isFree = !folder().isEmpty() && isFreeForProject(folder());
        const QString path = QDir::toNativeSeparators(folder());
        m_hint->setText(folder().isEmpty() ? QString()
                        : !isFree          ? "There is something here already. Choose another name."
                        : QFileInfo::exists(folder()) ? "This empty folder will be used: " + path
                                                      : "This folder will be made: " + path);
        m_buttons->button(QDialogButtonBox::Save)->setEnabled(isFree);
    }

    QFileInfo m_suggested;
    QLineEdit* m_path = new QLineEdit;
    QLabel* m_hint = new QLabel;
    QDialogButtonBox* m_buttons =
        new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
};

} // namespace

QString askForProjectFolder(const QString& suggested, QWidget* parent) {
    FolderDialog dialog(suggested, parent);
    return dialog.exec() == QDialog::Accepted ? dialog.folder() : QString();
}

} // namespace pr::editor
