#include "window/files/lost_work_offer.h"

#include "export/project_folder.h"
#include "window/files/project_files.h"

#include <QDir>

namespace pr::editor {

LostWorkOffer::LostWorkOffer(ProjectFiles& files, Document& document, NoticeBar& notices,
                             const QString& folder)
    : m_files(files), m_document(document), m_notices(notices), m_recovery(document, folder) {
    connect(&m_recovery, &Recovery::failureChanged, this, &LostWorkOffer::showFailure);
}

void LostWorkOffer::showFailure(const Problems& failure) {
    if (failure.empty()) {
        m_notices.dismiss("unprotected");
        return;
    }
    m_notices.ask("unprotected",
                  "No recovery copy of your unsaved work can be kept, so a crash would lose it. "
                  "Save soon.\n" +
                      io::qt(failure.front().text()),
                  {{"OK"}});
}

void LostWorkOffer::show() {
    m_notices.dismiss("recovery");
    const std::vector<LostWork> lost = m_recovery.findLostWork();
    if (lost.empty()) {
        return;
    }
    const LostWork& work = *std::ranges::min_element(lost, {}, [this](const LostWork& each) {
        return std::pair(!each.whyUnreadable.empty(), each.projectFolder != m_document.folder());
    });
    const auto with = [&](void (LostWorkOffer::*act)(const LostWork&)) {
        return std::bind_front(act, this, work);
    };
    std::vector<NoticeBar::Choice> choices{{"Discard", with(&LostWorkOffer::discard)}, {"Later"}};
    if (!work.whyUnreadable.empty()) {
        m_notices.ask("recovery",
                      "The editor stopped with unsaved work, which cannot be read.\n" +
                          io::qt(work.whyUnreadable.front().text()),
                      choices);
        return;
    }
    QString text =
        "The editor stopped with unsaved work on " +
        (m_files.isUntitled(work.projectFolder) ? "an untitled project" : work.projectFolder) + ".";
    if (const Names newer = work.filesChangedSince(); !newer.empty()) {
        text += io::qt(
            "\nRestoring it replaces later changes to " + newer.front() +
            (newer.size() > 1 ? " and " + counted(std::ssize(newer) - 1, "more file") : "") + ".");
    }
    const bool hasMoved = isGone(work.projectFolder);
    text += hasMoved ? "\nThat folder has been moved, renamed or deleted since." : "";
    if (!work.wholeProject.empty()) {
        choices.insert(choices.begin(),
                       {"Restore as a new project", with(&LostWorkOffer::restoreAsNewProject)});
    }
    choices.insert(choices.begin(),
                   {hasMoved ? "Find it and restore…" : "Restore", with(&LostWorkOffer::restore)});
    m_notices.ask("recovery", text, choices);
}

void LostWorkOffer::restore(const LostWork& work) {
    // The offer stands for as long as the work has not been restored.
    show();
    const QString folder = isGone(work.projectFolder) ? m_files.askWhereItWent(work.projectFolder)
                                                      : work.projectFolder;
    if (folder.isEmpty()) {
        return;
    }
    if (const Project there = StoredProject(folder).project(); folder != work.projectFolder &&
                                                               !work.projectId.empty() &&
                                                               there.identity() != work.projectId) {
        throw Error(folder.toStdString(), "", "this is another project, " + inQuotes(there.title));
    }
    if (QDir(folder) != QDir(m_document.folder())) {
        if (!m_files.mayClose()) {
            return;
        }
        m_files.openFolder(folder);
    }
    m_recovery.restore(work);
    show();
}

void LostWorkOffer::restoreAsNewProject(const LostWork& work) {
    show();
    if (m_files.mayClose()) {
        m_files.openUntitled(work.wholeProject);
        // It is in the new folder, but that is no place of the user's yet.
        m_document.history().resetClean();
        m_recovery.restore({work.file});
        show();
    }
}

void LostWorkOffer::discard(const LostWork& work) {
    Recovery::discard(work);
    if (work.projectFolder != m_document.folder()) {
        m_files.leave(work.projectFolder);
    }
    show();
}

} // namespace pr::editor
