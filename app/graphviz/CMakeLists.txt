# Without gvc, which would bring X libraries to a head node.
add_executable(rackwright-dot dot.cpp)
target_link_libraries(rackwright-dot PRIVATE PkgConfig::CGRAPH)
rackwright_configure(rackwright-dot HEADERS none)
