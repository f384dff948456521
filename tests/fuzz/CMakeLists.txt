# The targets are a library, so that the ordinary tests replay what the fuzzer has found.
rackwright_add_layer(fuzzing SOURCES targets.cpp PUBLIC rackwright::app_engine)

option(RACKWRIGHT_FUZZ "Build rackwright-fuzz, which needs clang's libFuzzer; see the preset fuzz" OFF)
if(RACKWRIGHT_FUZZ)
    add_executable(rackwright-fuzz main.cpp)
    target_link_libraries(rackwright-fuzz PRIVATE rackwright::fuzzing)
    target_link_options(rackwright-fuzz PRIVATE -fsanitize=fuzzer)
    rackwright_configure(rackwright-fuzz HEADERS none)
endif()
