#pragma once

#include "document/recovery.h"
#include "window/widgets/notice_bar.h"

namespace pr::editor {

class ProjectFiles;

/// Offers back the work that an earlier editor left unsaved, and warns while this one's is not
/// being kept.
class LostWorkOffer : public QObject {
public:
    /// `folder` holds the recovery files.
    LostWorkOffer(ProjectFiles& files, Document& document, NoticeBar& notices,
                  const QString& folder);

    /// Shows the next piece of work, if there is any.
    void show();

private:
    void showFailure(const Problems& failure);
    void restore(const LostWork& work);
    void restoreAsNewProject(const LostWork& work);
    void discard(const LostWork& work);

    ProjectFiles& m_files;
    Document& m_document;
    NoticeBar& m_notices;
    Recovery m_recovery;
};

} // namespace pr::editor
