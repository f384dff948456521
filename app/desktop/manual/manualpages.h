#pragma once

#include <QString>

#include <vector>

namespace rackwright {

/// One of the Markdown files that are embedded in the program.
struct ManualPage {
    QString path; // as in the source tree, such as "docs/window.md"
    QString title;
    QString markdown;
};

/// The README, the pages in the order of its table, and then any that the table leaves out.
[[nodiscard]] std::vector<ManualPage> readManual();
/// The path that a link on a page leads to, with its #anchor. Empty for a web address.
[[nodiscard]] QString resolveManualLink(const QString& pagePath, const QString& link);
/// The anchor of a heading, as GitHub forms it.
[[nodiscard]] QString anchorOf(const QString& heading);

} // namespace rackwright
