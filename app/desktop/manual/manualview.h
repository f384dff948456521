#pragma once

#include "app/desktop/manual/manualpages.h"
#include "views/widgets/theme.h"

#include <QTextBrowser>

namespace rackwright {

/// One page of the manual, set for reading: a column of limited width, with pictures that fit it.
class ManualView : public QTextBrowser {
public:
    ManualView();

    /// False if the page has no such heading.
    bool present(const ManualPage& page, const QString& anchor = {});
    /// Selects the next match on this page, and brings it to the middle.
    bool showNext(const QString& text, QTextDocument::FindFlags flags = {});
    /// Tints every place where the text stands.
    void highlight(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] Theme theme() const;
    void typeset();
    void fitPictures();

    ManualPage m_page;
    QString m_highlighted;
    bool m_isDark = false;
};

} // namespace rackwright
