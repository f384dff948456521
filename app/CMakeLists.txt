add_subdirectory(graphviz)
add_subdirectory(common)
add_subdirectory(cli)
add_subdirectory(desktop)
