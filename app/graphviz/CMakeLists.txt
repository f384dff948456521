add_executable(rackwright-layout layout.cpp)
target_link_libraries(rackwright-layout PRIVATE PkgConfig::GRAPHVIZ)
rackwright_configure(rackwright-layout HEADERS none)
