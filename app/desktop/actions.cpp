#include "app/desktop/actions.h"

#include "core/model/tr.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QUndoStack>

namespace rackwright {

Actions::Actions(QMenuBar& menus, QUndoStack& history)
{
    QMenu* menu = nullptr;
    const auto adopt = [&](QAction* action, const QKeySequence& shortcut, const QString& icon) {
        action->setShortcut(shortcut);
        action->setData(icon);
        action->setIconVisibleInMenu(false);
        menu->addAction(action);
        all.push_back(action);
        return action;
    };
    const auto add = [&](const QString& text, const QKeySequence& shortcut = {}, const QString& icon = {}) {
        return adopt(new QAction(text, menu), shortcut, icon);
    };

    menu = menus.addMenu(Tr::tr("&File"));
    open = add(Tr::tr("&Open..."), QKeySequence::Open, u"open"_s);
    open->setWhatsThis(Tr::tr("An ibnetdiscover dump, Slurm's or Topograph's files, or a project."));
    addSource = add(Tr::tr("&Add a source..."), Qt::CTRL | Qt::SHIFT | Qt::Key_O, u"add"_s);
    connect = add(Tr::tr("&Connect..."), Qt::CTRL | Qt::Key_K, u"connect"_s);
    connect->setWhatsThis(Tr::tr("A running Slurm, here or over ssh, or a file on a web server."));
    refresh = add(Tr::tr("&Refresh Slurm's files and state"), Qt::Key_F5, u"refresh"_s);
    design = add(Tr::tr("&Design a cluster..."), QKeySequence::New, u"design"_s);
    design->setWhatsThis(Tr::tr("Racks, NVLink domains and fabric from the hardware catalogue."));
    demo = add(Tr::tr("Open the de&mo"), {}, u"demo"_s);
    demo->setWhatsThis(Tr::tr("A busy GB200 cluster, with jobs waiting to be placed."));
    menu->addSeparator();
    save = add(Tr::tr("&Save project"), QKeySequence::Save);
    saveAs = add(Tr::tr("Save &project as..."), Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    validate = add(Tr::tr("&Validate a topology file..."));
    exportTopology = add(Tr::tr("&Export..."), Qt::CTRL | Qt::Key_E, u"export"_s);
    menu->addSeparator();
    quit = add(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q);

    menu = menus.addMenu(Tr::tr("&Edit"));
    undo = adopt(history.createUndoAction(menu), QKeySequence::Undo, u"undo"_s);
    redo = adopt(history.createRedoAction(menu), {}, u"redo"_s);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addSeparator();
    copyHosts = add(Tr::tr("&Copy host list"), QKeySequence::Copy);
    search = add(Tr::tr("&Search"), QKeySequence::Find, u"search"_s);
    deselect = add(Tr::tr("Select &nothing"), Qt::Key_Escape);

    menu = menus.addMenu(Tr::tr("&View"));
    views = {add(Tr::tr("&Racks"), Qt::CTRL | Qt::Key_1, u"racks"_s),
             add(Tr::tr("&NVLink domains"), Qt::CTRL | Qt::Key_2, u"domains"_s),
             add(Tr::tr("&Fabric"), Qt::CTRL | Qt::Key_3, u"fabric"_s)};
    auto* oneView = new QActionGroup(menu);
    for (QAction* view : views) {
        oneView->addAction(view)->setCheckable(true);
    }
    menu->addSeparator();
    zoomIn = add(Tr::tr("Zoom &in"));
    zoomIn->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    zoomOut = add(Tr::tr("Zoom &out"), Qt::CTRL | Qt::Key_Minus);
    fit = add(Tr::tr("Fit to &window"), Qt::CTRL | Qt::Key_0, u"fit"_s);
    zoomToSelection = add(Tr::tr("Zoom to &selection"), Qt::CTRL | Qt::Key_Period);
    menu->addSeparator();
    darkTheme = add(Tr::tr("&Dark theme"), {}, u"theme"_s);
    darkTheme->setCheckable(true);

    menu = menus.addMenu(Tr::tr("&Plan"));
    addJob = add(Tr::tr("&Add a job..."), Qt::CTRL | Qt::Key_J, u"add"_s);
    placeJob = add(Tr::tr("&Place job"), Qt::CTRL | Qt::Key_Return);
    editJob = add(Tr::tr("&Edit job..."), Qt::Key_F2);
    requeueJob = add(Tr::tr("Re&queue job"));
    removeJob = add(Tr::tr("&Remove job"), QKeySequence::Delete);
    menu->addSeparator();
    markDown = add(Tr::tr("Mark nodes &down"));
    markBusy = add(Tr::tr("Mark nodes &busy"));
    markFree = add(Tr::tr("Mark nodes &free"));
    clearMarks = add(Tr::tr("&Clear marks"));
    menu->addSeparator();
    groupByName = add(Tr::tr("&Group by host name..."));
    previewAsExported = add(Tr::tr("Preview with the &topology to export"));
    previewAsExported->setCheckable(true);

    menu = menus.addMenu(Tr::tr("&Help"));
    controls = add(Tr::tr("&Mouse and keys"), QKeySequence::HelpContents);
    about = add(Tr::tr("&About Rackwright"));
}

void Actions::tint(const Theme& theme) const
{
    for (QAction* action : all) {
        if (const QString icon = action->data().toString(); !icon.isEmpty()) {
            action->setIcon(tintedIcon(icon, theme.text));
        }
    }
}

} // namespace rackwright
