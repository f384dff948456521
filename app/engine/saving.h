#pragma once

#include "app/engine/project.h"

namespace rackwright {

/// The text of a project file, once it has been read back. There is none if it could not be opened again.
[[nodiscard]] Result<QByteArray> toCheckedText(const Project& project, const QString& path);

struct SavedProject {
    ProjectFile file;
    QString backupPath;       // of what was there before; empty if that was only our own last save
    bool wasDiverted = false; // someone else had changed the file, so theirs stays and ours has another name
};

/// `known` is the file as this program last read or wrote it. Blocks.
[[nodiscard]] Result<SavedProject> saveProject(const Project& project, const QString& path, const ProjectFile& known);

} // namespace rackwright
