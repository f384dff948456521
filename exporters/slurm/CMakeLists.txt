rackwright_add_folder(
    SOURCES slurmdraft.cpp topologyconf.cpp topologyyaml.cpp
    USES exporters/writing)
