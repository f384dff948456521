# Installs the build under an odd prefix, moves it, and uses each helper program from there.
#   cmake -DBUILD=/path/to/build -P install.cmake
set(scratch "${BUILD}/install-test")
set(prefix "${scratch}/moved to ü")
file(REMOVE_RECURSE "${scratch}")

function(run)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY LC_ALL=C.UTF-8 LANGUAGE=en
        "XDG_CONFIG_HOME=${scratch}/home" "XDG_DATA_HOME=${scratch}/home" ${ARGN}
        OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

run(${CMAKE_COMMAND} --install "${BUILD}" --prefix "${scratch}/first prefix")
file(RENAME "${scratch}/first prefix" "${prefix}")
file(CREATE_LINK "${prefix}/bin/rackwright-cli" "${scratch}/link" SYMBOLIC)

file(WRITE "${scratch}/plan.dot" [[graph { "leaf1":"swp1" -- "gpu1":"eth0"; "leaf1":"swp2" -- "gpu2":"eth0" }]])
run("${scratch}/link" inspect "${scratch}/plan.dot" --json)
string(JSON links GET "${output}" links)
if(NOT links EQUAL 2)
    message(FATAL_ERROR "The installed command line read ${links} links of a DOT file, not 2")
endif()

run("${prefix}/bin/rackwright" --demo --view fabric --screenshot "${scratch}/fabric.png")
if(NOT EXISTS "${scratch}/fabric.png")
    message(FATAL_ERROR "The installed window did not draw the fabric")
endif()

file(GLOB_RECURSE programs "${prefix}/*/rackwright-cli" "${prefix}/*/rackwright-dot")
list(FILTER programs EXCLUDE REGEX "completions")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} RESOLVED_DEPENDENCIES_VAR libraries)
list(FILTER libraries INCLUDE REGEX "Qt6Gui|libX|libxcb|libgvc|keychain|CustomPlot")
if(libraries)
    message(FATAL_ERROR "The command line needs GUI libraries: ${libraries}")
endif()
file(REMOVE_RECURSE "${scratch}")
