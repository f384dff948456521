rackwright_add_folder(
    SOURCES fragment.cpp jobrequest.cpp kubernetes.cpp origin.cpp scenario.cpp slurmtopology.cpp topology.cpp
    USES core/base)
