# What `cmake --install` puts where, in two components: cli, and desktop, which needs cli.
set(made "${CMAKE_CURRENT_BINARY_DIR}")
set(data "${CMAKE_INSTALL_DATADIR}")
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# The command line prints its own man page and completions, so they cannot fall behind it.
add_custom_command(OUTPUT rackwright-cli.1.gz rackwright-cli.bash _rackwright-cli rackwright-cli.fish
    COMMAND rackwright-cli manual > rackwright-cli.1
    COMMAND gzip -9nf rackwright-cli.1
    COMMAND rackwright-cli completion bash > rackwright-cli.bash
    COMMAND rackwright-cli completion zsh > _rackwright-cli
    COMMAND rackwright-cli completion fish > rackwright-cli.fish
    DEPENDS rackwright-cli)
add_custom_command(OUTPUT rackwright.1.gz
    COMMAND gzip -9nc "${CMAKE_CURRENT_SOURCE_DIR}/desktop/rackwright.1" > rackwright.1.gz
    DEPENDS desktop/rackwright.1)
add_custom_target(installable ALL DEPENDS rackwright-cli.1.gz rackwright.1.gz)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cli)
install(TARGETS rackwright-cli)
install(TARGETS rackwright-dot DESTINATION "${RACKWRIGHT_HELPER_DIR}")
install(PROGRAMS systemd/rackwright-trigger TYPE BIN)
install(PROGRAMS ../resources/slurm-snapshot.sh DESTINATION "${data}/rackwright")
install(FILES systemd/rackwright-watch@.service DESTINATION lib/systemd/system)
install(FILES "${made}/rackwright-cli.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${made}/rackwright-cli.bash" DESTINATION "${data}/bash-completion/completions" RENAME rackwright-cli)
install(FILES "${made}/_rackwright-cli" DESTINATION "${data}/zsh/vendor-completions")
install(FILES "${made}/rackwright-cli.fish" DESTINATION "${data}/fish/vendor_completions.d")
install(FILES ../README.md ../CHANGELOG.md DESTINATION "${data}/doc/rackwright-cli")
install(DIRECTORY ../docs DESTINATION "${data}/doc/rackwright-cli" FILES_MATCHING PATTERN *.md PATTERN *.png)
install(FILES ../docs/licences.md DESTINATION "${data}/doc/rackwright-cli" RENAME copyright)

if(RACKWRIGHT_DESKTOP)
    add_dependencies(installable rackwright)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME desktop)
    install(TARGETS rackwright)
    install(TARGETS rackwright-keychain DESTINATION "${RACKWRIGHT_HELPER_DIR}")
    install(FILES "${made}/rackwright.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    install(FILES desktop/org.rackwright.Rackwright.desktop DESTINATION "${data}/applications")
    install(FILES desktop/org.rackwright.Rackwright.metainfo.xml DESTINATION "${data}/metainfo")
    install(FILES desktop/org.rackwright.Rackwright.xml DESTINATION "${data}/mime/packages")
    install(FILES ../resources/icons/rackwright.svg DESTINATION "${data}/icons/hicolor/scalable/apps"
        RENAME org.rackwright.Rackwright.svg)
    install(FILES ../docs/licences.md DESTINATION "${data}/doc/rackwright" RENAME copyright)
endif()

include(packaging.cmake)
