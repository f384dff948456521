add_subdirectory(graphviz)
add_subdirectory(cli)
