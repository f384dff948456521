# A library, so that tests drive the same window that users get.
rackwright_add_layer(desktop
    HEADERS widgets
    SOURCES actions.cpp activitybar.cpp autorefresh.cpp autosave.cpp document.cpp faultcommands.cpp filecommands.cpp
        kubecommands.cpp kubelogins.cpp languages.cpp mainwindow.cpp opener.cpp plancommands.cpp recentfiles.cpp
        recoverynotice.cpp reportcommands.cpp restart.cpp scenariocommands.cpp scenariolist.cpp sitecommands.cpp
        sourcecommands.cpp toolbar.cpp welcomepage.cpp workspace.cpp
        manual/manualpages.cpp manual/manualview.cpp manual/manualwindow.cpp dialogs/applydialog.cpp
        dialogs/cablesdialog.cpp dialogs/comparedialog.cpp dialogs/connectdialog.cpp dialogs/columnsdialog.cpp dialogs/connectionform.cpp dialogs/contextform.cpp
        dialogs/designdialog.cpp dialogs/dialog.cpp dialogs/exportdialog.cpp dialogs/exportform.cpp
        dialogs/formdialog.cpp dialogs/gangform.cpp dialogs/help.cpp dialogs/historydialog.cpp dialogs/profiledialog.cpp dialogs/jobdialog.cpp dialogs/jobform.cpp
        dialogs/kubernetesform.cpp dialogs/manifestdialog.cpp dialogs/movesdialog.cpp dialogs/patterndialog.cpp
        dialogs/resiliencedialog.cpp dialogs/saving.cpp dialogs/topologytable.cpp dialogs/validatedialog.cpp
        simulation/advisortab.cpp simulation/mixdialog.cpp simulation/packingtab.cpp
        simulation/simulatepage.cpp simulation/simulationform.cpp simulation/workbutton.cpp
    PUBLIC rackwright::views rackwright::common
    PRIVATE rackwright_manual)

add_executable(rackwright main.cpp)
target_link_libraries(rackwright PRIVATE rackwright::desktop)
rackwright_configure(rackwright HEADERS none)
add_dependencies(rackwright rackwright-dot rackwright-layout)
