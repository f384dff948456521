rackwright_add_resources(rackwright_data PREFIX / FILES catalogue.json demo.json slurm-snapshot.sh)

file(GLOB icons CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" icons/*.svg)
rackwright_add_resources(rackwright_icons PREFIX / FILES style.qss ${icons})
