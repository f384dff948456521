rackwright_add_resources(rackwright_data PREFIX / FILES catalogue.json demo.json slurm-snapshot.sh)

file(GLOB icons CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" icons/*.svg)
rackwright_add_resources(rackwright_icons PREFIX / FILES style.qss ${icons})

file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/images/*.png")
rackwright_add_resources(rackwright_manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}"
    FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CHANGELOG.md" ${manual})
