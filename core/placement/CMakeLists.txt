rackwright_add_folder(
    SOURCES blockcount.cpp blockplugin.cpp blocksearch.cpp flatplugin.cpp gangreasons.cpp gangscheduler.cpp
        kaisearch.cpp kueuesearch.cpp packpolicy.cpp pluginmodel.cpp policies.cpp scheduler.cpp treeplugin.cpp
        treesearch.cpp
    USES core/kubernetes)
