#pragma once

#include "core/planning/sheets.h"
#include "core/transport/files.h"
#include "importers/live/replies.h"
#include "views/widgets/drawing.h"

class QWidget;

namespace rackwright {

// Each asks where to save, writes there, and tells the user if that fails. It returns the path, or nothing.
// What is saved is made only after the question, as the cluster may change meanwhile.

/// A name without a suffix gets that of the chosen filter.
QString askAndSave(QWidget* parent, const QString& title, const QString& usualName, const QStringList& filters,
                   const std::function<Result<QString>(const QString& path)>& write);
QString askAndSavePicture(QWidget* parent, const QString& baseName, const std::function<Drawing()>& draw);
QString askAndSaveReplies(QWidget* parent, const Replies& replies);
QString askAndSaveSheet(QWidget* parent, const QString& baseName, const std::function<Sheet()>& make);

} // namespace rackwright
