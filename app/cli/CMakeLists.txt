add_executable(rackwright-cli
    applycommand.cpp commands.cpp completion.cpp connectioncommands.cpp console.cpp diffcommand.cpp exportcommand.cpp
    exportoptions.cpp filecommands.cpp fillcommand.cpp gangcommand.cpp invocation.cpp jsonreports.cpp main.cpp manual.cpp
    metrics.cpp numbers.cpp placecommand.cpp plancommands.cpp publisher.cpp simulatecommand.cpp simulationoptions.cpp
    sourcecommands.cpp sweepcommand.cpp tables.cpp watchcommand.cpp)
target_link_libraries(rackwright-cli PRIVATE rackwright::common nlohmann_json::nlohmann_json)
rackwright_configure(rackwright-cli)
add_dependencies(rackwright-cli rackwright-dot)
