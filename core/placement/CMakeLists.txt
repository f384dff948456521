rackwright_add_folder(
    SOURCES blockcount.cpp blockpolicy.cpp blocksearch.cpp flatpolicy.cpp gangreasons.cpp gangscheduler.cpp
        kaisearch.cpp kueuesearch.cpp packpolicy.cpp policies.cpp scheduler.cpp slurmpolicy.cpp treepolicy.cpp
        treesearch.cpp
    USES core/kubernetes)
