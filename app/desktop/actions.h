#pragma once

#include "views/theme.h"

#include <QAction>

class QMenuBar;
class QUndoStack;

namespace rackwright {

/// Every command of the window, with its text, icon and shortcut, set out in the menu bar. It connects none of them.
struct Actions {
    Actions(QMenuBar& menus, QUndoStack& history);

    void tint(const Theme& theme) const;

    QAction* open = nullptr;
    QAction* addSource = nullptr;
    QAction* connect = nullptr;
    QAction* refresh = nullptr;
    QAction* validate = nullptr;
    QAction* design = nullptr;
    QAction* demo = nullptr;
    QAction* save = nullptr;
    QAction* saveAs = nullptr;
    QAction* exportTopology = nullptr;
    QAction* quit = nullptr;

    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* copyHosts = nullptr;
    QAction* search = nullptr;
    QAction* deselect = nullptr;

    std::array<QAction*, 3> views{}; // by ViewKind
    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* fit = nullptr;
    QAction* zoomToSelection = nullptr;
    QAction* darkTheme = nullptr;

    QAction* addJob = nullptr;
    QAction* placeJob = nullptr;
    QAction* editJob = nullptr;
    QAction* requeueJob = nullptr;
    QAction* removeJob = nullptr;
    QAction* markDown = nullptr;
    QAction* markBusy = nullptr;
    QAction* markFree = nullptr;
    QAction* clearMarks = nullptr;
    QAction* groupByName = nullptr;
    QAction* previewAsExported = nullptr;

    QAction* controls = nullptr;
    QAction* about = nullptr;

    QList<QAction*> all;
};

} // namespace rackwright
