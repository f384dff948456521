# Without gvc, which would bring X libraries to a head node.
add_executable(rackwright-dot dot.cpp)
target_link_libraries(rackwright-dot PRIVATE PkgConfig::CGRAPH)
rackwright_configure(rackwright-dot HEADERS none)

if(RACKWRIGHT_DESKTOP)
    add_executable(rackwright-layout layout.cpp)
    target_link_libraries(rackwright-layout PRIVATE PkgConfig::GRAPHVIZ)
    rackwright_configure(rackwright-layout HEADERS none)
endif()
