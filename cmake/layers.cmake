set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Where the programs that users never call are installed, and the way there from those that they do call.
set(RACKWRIGHT_HELPER_DIR "${CMAKE_INSTALL_LIBEXECDIR}/rackwright")
file(RELATIVE_PATH RACKWRIGHT_WAY_TO_HELPERS "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}/rackwright")

# Qt 6.4's moc stumbles over libstdc++'s <concepts> and <compare>; their include guards skip them.
set(RACKWRIGHT_MOC_OPTIONS -D_GLIBCXX_CONCEPTS -D_COMPARE)

# Settings that every target of ours shares. HEADERS names the precompiled set: core (the default), widgets or none.
function(rackwright_configure target)
    cmake_parse_arguments(ARG "" "HEADERS" "" ${ARGN})
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_compile_definitions(${target} PRIVATE
        QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_KEYWORDS RACKWRIGHT_VERSION="${PROJECT_VERSION}")
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            -Wold-style-cast -Wnon-virtual-dtor -Wno-missing-field-initializers)
    endif()
    if(RACKWRIGHT_WARNINGS_AS_ERRORS)
        set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ON)
    endif()
    if(NOT ARG_HEADERS STREQUAL "none")
        target_precompile_headers(${target} PRIVATE
            <QCoreApplication> <QDateTime> <QHash> <QSet> <QStringList> <algorithm> <functional> <map> <memory>
            <optional> <ranges> <span> <stop_token> <vector>)
    endif()
    if(ARG_HEADERS STREQUAL "widgets")
        target_precompile_headers(${target} PRIVATE <QApplication> <QBoxLayout> <QLabel> <QPainter> <QWidget>)
        set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS "${RACKWRIGHT_MOC_OPTIONS}")
    endif()
endfunction()

function(rackwright_add_layer name)
    cmake_parse_arguments(ARG "" "HEADERS" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    add_library(rackwright_${name} STATIC ${ARG_SOURCES})
    add_library(rackwright::${name} ALIAS rackwright_${name})
    target_link_libraries(rackwright_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    rackwright_configure(rackwright_${name} HEADERS "${ARG_HEADERS}")
endfunction()

# Makes the present folder a library, such as rackwright::core_base, or else the named PROGRAM. USES lists the folders
# that it includes.
function(rackwright_add_folder)
    cmake_parse_arguments(ARG "" "HEADERS;PROGRAM" "SOURCES;USES;PUBLIC;PRIVATE" ${ARGN})
    list(TRANSFORM ARG_USES REPLACE "(.*)/" "rackwright::\\1_")
    if(ARG_PROGRAM)
        add_executable(${ARG_PROGRAM} ${ARG_SOURCES})
        target_link_libraries(${ARG_PROGRAM} PRIVATE ${ARG_USES})
        rackwright_configure(${ARG_PROGRAM})
    else()
        file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
        string(REPLACE "/" "_" name ${folder})
        rackwright_add_layer(${name} HEADERS ${ARG_HEADERS} SOURCES ${ARG_SOURCES}
            PUBLIC ${ARG_USES} ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    endif()
endfunction()

# Embeds files in every program that links the library. The arguments after the name are qt_add_resources's.
function(rackwright_add_resources name)
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(${name} STATIC "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
    target_link_libraries(${name} PRIVATE Qt6::Core)
    qt_add_resources(${name} ${name} ${ARGN})
endfunction()
