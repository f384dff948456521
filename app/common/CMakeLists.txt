# What the window and the command line share, and that needs both importers and exporters.
rackwright_add_layer(common
    SOURCES profile.cpp simulation.cpp
    PUBLIC rackwright::importers rackwright::exporters)
