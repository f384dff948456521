# Each folder includes only those before it.
add_subdirectory(writing)
add_subdirectory(slurm)
add_subdirectory(kubernetes)
add_subdirectory(tables)
add_subdirectory(graphs)
