# The command, with a manual page and completions that are written from its own table of commands.
add_executable(ladder_describe)
ladder_configure(ladder_describe)
ladder_precompile(ladder_describe)
ladder_cold(ladder_describe)
ladder_add_folders(ladder_describe describe)
target_include_directories(ladder_describe PRIVATE ${PROJECT_SOURCE_DIR}/apps/ladder)
# It is the command with another main().
target_link_libraries(ladder_describe PRIVATE
  "$<FILTER:$<TARGET_OBJECTS:ladder_app>,EXCLUDE,/main\\.cpp\\.[a-z]+$>")
ladder_link_command(ladder_describe)
add_dependencies(ladder_describe ladder_app)

set(made ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(
  OUTPUT ladder.1 ladder.1.gz ladder.bash _ladder
  COMMAND ladder_describe ${PROJECT_VERSION} ladder.1 ladder.bash _ladder
  COMMAND gzip -9 --no-name --keep --force ladder.1
  DEPENDS ladder_describe
  COMMENT "Writing the manual page and the completions")
add_custom_target(ladder_manual ALL DEPENDS ladder.1.gz ladder.bash _ladder)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME command)
install(TARGETS ladder_app RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
install(FILES ${made}/ladder.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/ladder.bash RENAME ladder
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${made}/_ladder DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions
        COMPONENT not_debian)
# Under /usr, Debian's zsh looks only here.
install(FILES ${made}/_ladder DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions
        COMPONENT debian EXCLUDE_FROM_ALL)
