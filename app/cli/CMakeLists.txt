add_executable(rackwright-cli
    applycommand.cpp commands.cpp connectioncommands.cpp console.cpp diffcommand.cpp metrics.cpp publisher.cpp watchcommand.cpp exportcommand.cpp exportoptions.cpp filecommands.cpp gangcommand.cpp
    invocation.cpp jsonreports.cpp main.cpp placecommand.cpp plancommands.cpp sourcecommands.cpp
    fillcommand.cpp simulatecommand.cpp simulationoptions.cpp sweepcommand.cpp)
target_link_libraries(rackwright-cli PRIVATE rackwright::common nlohmann_json::nlohmann_json)
rackwright_configure(rackwright-cli)
add_dependencies(rackwright-cli rackwright-dot)
